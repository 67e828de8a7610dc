"""What a kiosk's tiles say about each game and variant, to someone who knows none of the names."""

from collections.abc import Sequence
from operator import le

from game.engine.options import Value
from game.engine.ruleset import Ruleset
from game.engine.wording import variant_words
from game.scenes.modern.panels.challenge_tiles import DIFFICULTY
from game.translation import _


def about(rules: Ruleset) -> str:
    return _(rules.caption or rules.family.title)


def variant(rules: Ruleset, offered: Sequence[Ruleset]) -> list[str]:
    """What sets these rules apart from the usual game, and from its other variants on offer."""
    if not _options_are_described(rules):
        return list(filter(None, [variant_words(rules)]))
    parts = []
    for option in rules.known_options:
        name, value = option.name, rules.options[option.name]
        differs = any(other.options[name] != value for other in _siblings(rules, offered))
        # Of the usual rules only the game's main one is named, and only beside another variant.
        if value != option.default or (differs and option is rules.known_options[0]):
            parts.append(_(option.phrases.get(value, "")))
    return list(filter(None, parts))


def rating(rules: Ruleset, offered: Sequence[Ruleset]) -> str:
    """How hard the game is. Where variants are offered, it is compared with those instead."""
    usual, difficulty = type(rules)(), _(DIFFICULTY[rules.difficulty - 1])
    if not _options_are_described(rules):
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


def _options_are_described(rules: Ruleset) -> bool:
    """An add-on need not say what its options do."""
    return all(any(option.phrases.values()) for option in rules.known_options)


def _siblings(rules: Ruleset, offered: Sequence[Ruleset]) -> list[Ruleset]:
    return [other for other in offered if other.id == rules.id]


def _value(rules: Ruleset, name: str) -> Value:
    """An option's value. Passes are counted as they are played, since Vegas limits them too."""
    return (rules.pass_limit or 0) if name == "passes" else rules.options[name]


def _hardness(rules: Ruleset) -> tuple[int, ...]:
    """A rank for each option that makes the game easier or harder."""
    ranked = (option for option in rules.known_options if option.easiest_first)
    return tuple(option.easiest_first.index(_value(rules, option.name)) for option in ranked)
