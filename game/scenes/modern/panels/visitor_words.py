"""What a kiosk's tiles say about each game and variant, to someone who knows none of the names."""

from collections.abc import Mapping, Sequence
from operator import le
from typing import Final

from game.engine.options import Value
from game.engine.ruleset import Ruleset
from game.engine.wording import variant_words
from game.rulesets.games.klondike import Klondike
from game.scenes.modern.panels.challenge_tiles import DIFFICULTY
from game.translation import N_, _

ABOUT: Final = {
    # Translators: this and the next lines lie under a game's name on a small tile. Keep each to
    # about 45 letters.
    "klondike": N_("The familiar game, also called Klondike"),
    "freecell": N_("Plan ahead, with every card face up"),
    "spider": N_("Build runs from king to ace"),
    "forty_thieves": N_("Two decks, moved one card at a time"),
    "yukon": N_("Like Solitaire, but move any face-up card"),
    "golf": N_("Play a card one higher or one lower"),
    "tripeaks": N_("Clear three peaks, one higher or lower"),
    "pyramid": N_("Remove pairs that add up to 13"),
    "canfield": N_("Like Solitaire, with an extra pile to clear"),
    "easthaven": N_("Like Solitaire, dealt a row at a time"),
    "double_klondike": N_("Solitaire with two decks"),
    "king_albert": N_("Like Solitaire, with every card face up"),
    "normandy": N_("Two decks, dealt a row at a time"),
    "russian": N_("Move any face-up card, but follow suit"),
    "grandfather": N_("Follow suit, and deal again twice"),
    "scorpion": N_("Sort each suit from king to ace"),
    "spiderette": N_("Spider with one deck"),
    "simple_simon": N_("Like Spider, with every card face up"),
    "bakers_game": N_("Like FreeCell, but follow suit"),
    "eight_off": N_("Like FreeCell, with eight free cells"),
    "seahaven_towers": N_("Like FreeCell, with ten short columns"),
    "penguin": N_("Like FreeCell, with seven free cells"),
    "bakers_dozen": N_("Thirteen columns, all face up"),
    "beleaguered_castle": N_("All face up, with little room to move"),
    "fan": N_("Follow suit in eighteen small fans"),
    "grandfathers_clock": N_("Build a clock face out of cards"),
    "forty_and_eight": N_("Two decks, in eight columns"),
    "black_hole": N_("Play every card onto one pile"),
    "aces_up": N_("Remove cards until only aces are left"),
    "mod3": N_("Build piles that count up in threes"),
}

VARIANTS: Final[Mapping[str, Mapping[Value, str]]] = {
    # Translators: this and the next lines tell one variant of a game from another, on a small tile.
    "draw": {1: N_("Draw one card at a time"), 3: N_("Draw three cards at a time")},
    "suits": {1: N_("With one suit"), 2: N_("With two suits"), 4: N_("With four suits")},
    "cells": {
        4: N_("With four free cells"),
        3: N_("With three free cells"),
        2: N_("With two free cells"),
        1: N_("With one free cell"),
    },
    "wrap": {True: N_("Aces and kings connect"), False: N_("Aces and kings don't connect")},
    "gaps": {"any": N_("Any card fills an empty column"), "king": ""},
    "deal_into_gaps": {
        True: N_("Deal even with an empty column"),
        False: N_("Fill every column before you deal"),
    },
    "stock_top_playable": {True: "", False: N_("The stock is face down")},
    "relaxed": {True: N_("Overlapping cards can pair"), False: ""},
    "passes": {
        0: N_("Go through the stock again and again"),
        3: N_("Go through the stock three times"),
        1: N_("Go through the stock once"),
    },
    "scoring": {"vegas": N_("Pretend dollars, limited passes"), "none": N_("No score")},
    "timed": {True: N_("Play against the clock")},
    "turn": {"manual": N_("Turn cards up yourself")},
}
"""The words for each value of each option. The easiest comes first. Some defaults need none."""
_SAME_DIFFICULTY: Final = ("scoring", "timed", "turn")
"""These options make no game harder, except through the limit that Vegas puts on passes."""


def plain_title(rules: Ruleset) -> str:
    """Most people know Klondike only as Solitaire."""
    return _("Solitaire") if rules.id == Klondike.id else _(rules.title)


def about(rules: Ruleset) -> str:
    """An add-on has no line of its own here, so it is described by its family."""
    return _(ABOUT.get(rules.id, rules.family.title))


def variant(rules: Ruleset, offered: Sequence[Ruleset]) -> list[str]:
    """What sets these rules apart from the usual game, and from its other variants on offer."""
    if rules.id not in ABOUT:
        return list(filter(None, [variant_words(rules)]))
    parts = []
    for option in rules.known_options:
        name, value = option.name, rules.options[option.name]
        differs = any(other.options[name] != value for other in _siblings(rules, offered))
        # Of the usual rules only the game's main one is named, and only beside another variant.
        if value != option.default or (differs and option is rules.known_options[0]):
            parts.append(_(VARIANTS[name][value]))
    return parts


def rating(rules: Ruleset, offered: Sequence[Ruleset]) -> str:
    """How hard the game is. Where variants are offered, it is compared with those instead."""
    usual, difficulty = type(rules)(), _(DIFFICULTY[rules.difficulty - 1])
    if rules.id not in ABOUT:  # Nothing is known of what an add-on's options do.
        return difficulty if rules.options == usual.options else ""
    own = _hardness(rules)
    others = {_hardness(other) for other in _siblings(rules, offered)} - {own}
    if not others:
        return difficulty if own == _hardness(usual) else ""
    harder = [other for other in others if all(map(le, own, other))]
    easier = [other for other in others if all(map(le, other, own))]
    if len(harder) + len(easier) < len(others):
        return ""  # One rule helps and another hinders.
    # Translators: on a variant of a game, compared with the variant beside it.
    return _("Easier") if not easier else _("Harder") if not harder else _(DIFFICULTY[1])


def _siblings(rules: Ruleset, offered: Sequence[Ruleset]) -> list[Ruleset]:
    return [other for other in offered if other.id == rules.id]


def _value(rules: Ruleset, name: str) -> Value:
    """An option's value. Passes are counted as they are played, since Vegas limits them too."""
    return (rules.pass_limit or 0) if name == "passes" else rules.options[name]


def _hardness(rules: Ruleset) -> tuple[int, ...]:
    """A rank for each option that makes the game easier or harder."""
    names = (name for name in rules.options if name not in _SAME_DIFFICULTY)
    return tuple(list(VARIANTS[name]).index(_value(rules, name)) for name in names)
