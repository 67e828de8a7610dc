"""The sentence that states the rule behind a kind of move. It is empty if none can be derived."""

import re
from collections.abc import Callable, Mapping
from typing import Final

from game.engine.actions import Action
from game.engine.cards import ACE, KING, Card
from game.engine.piles import STOCK, Role
from game.engine.position import Position
from game.engine.ruleset import Ruleset
from game.engine.wording import is_pairing, sentences
from game.play.coach.lesson.kinds import MoveKind
from game.play.coach.lesson.trials import Suits, Trials
from game.translation import N_, _, ngettext

GOAL: Final = "goal"

_ALWAYS: Final = {
    MoveKind.TURN: N_("You can turn up a face-down card once nothing covers it."),
    MoveKind.CELL: N_("A free cell holds any one card, to keep it out of the way."),
    MoveKind.WRAP: N_("You can play an ace on a king, and a king on an ace."),
    MoveKind.CHAIN: N_("Cards played with no draw between them make a chain, which scores more."),
    MoveKind.FROM_WASTE: N_("You can play the top card of the waste."),
    MoveKind.FROM_STOCK: N_("You can play the top card of the stock too."),
    MoveKind.FROM_CELL: N_("A card can leave its free cell whenever it has somewhere to go."),
    MoveKind.FROM_HOME: N_("You can take back the top card of a foundation when you need it."),
    MoveKind.FROM_OTHER: N_("You can play the top card of that pile too."),
    MoveKind.UNCOVER: N_("A face-down card turns up as soon as nothing covers it."),
    MoveKind.FREE: N_("That uncovers another card, and only uncovered cards can be played."),
}
_BUILDS_DOWN: Final = {
    Suits.ONLY_ONE: N_("Build down, one rank at a time."),
    Suits.ANY: N_("Build down one rank at a time, in any suit."),
    Suits.SAME: N_("Build down one rank at a time, in the same suit."),
    Suits.OTHER_COLOUR: N_("Build down, red on black and black on red."),
}
_BUILDS_UP: Final = {Suits.SAME: N_("Build each foundation up in suit, one rank at a time.")}
_RUNS: Final = {
    Suits.ONLY_ONE: N_("Cards in order make a run, and move together."),
    Suits.ANY: N_("Cards in order make a run and move together, whatever their suits."),
    Suits.SAME: N_("Cards move together only if they're in order and all of one suit."),
    Suits.OTHER_COLOUR: N_("Cards in order and in alternating colours move together as a run."),
}
_RUNS_WITH_EMPTY_PLACES: Final = N_(
    "A run moves together if you have enough empty free cells and columns to move it card by card."
)


def goal(rules: Ruleset, position: Position) -> str:
    """The game's goal: the ruleset's own words for it, or else the first sentence of its rules."""
    first = re.split(r"(?<=\.) |(?<=。)", _(rules.rules_text[0]))[0]
    return rules.lesson_words(GOAL, position) or first


def rule(rules: Ruleset, position: Position, action: Action, kind: MoveKind) -> str:
    trials = Trials(rules, position, action)
    words = rules.lesson_words(kind.value, position) or (
        _(_ALWAYS[kind]) if kind in _ALWAYS else _DERIVED[kind](trials)
    )
    return sentences(words, _wrapping(trials))


def _wrapping(trials: Trials) -> str:
    """Explain a move that joins a king and an ace, whichever rule the step is about."""
    rules, position, action = trials.rules, trials.position, trials.action
    if not (action.target and position[action.target]) or rules.piles[action.target].out_of_play:
        return ""
    if is_pairing(position, action, rules.apply(position, action)):
        return ""
    ranks = position[action.source][-action.size].rank, _under(trials).rank
    if action.target in rules.tableau and ranks == (KING, ACE):
        return _("In this game, a king can go on an ace.")
    if action.target in rules.foundations and ranks == (ACE, KING):
        return _("After the king, a foundation carries on with the ace.")
    return ""


def _under(trials: Trials) -> Card:
    return trials.position[trials.action.target][-1]


def _by_suits(trials: Trials, rise: int, wordings: Mapping[Suits, str]) -> str:
    pattern = trials.pattern(trials.fitting(), _under(trials))
    if pattern and pattern[0] == {rise} and pattern[1] in wordings:
        return _(wordings[pattern[1]])
    return trials.refusal()


def _takes_only(trials: Trials, rank: int) -> bool:
    return trials.fitting() == {card for card in trials.pack if card.rank == rank}


def _start(trials: Trials) -> str:
    if _takes_only(trials, ACE):
        return _("Each foundation starts with an ace.")
    return trials.refusal()


def _gap(trials: Trials) -> str:
    columns = trials.rules.has_columns
    if trials.fitting() == trials.pack:
        # Translators: a space is where a pile was, in a game whose piles are not columns.
        return (
            _("Any card can fill an empty column.") if columns else _("Any card can fill a space.")
        )
    if _takes_only(trials, KING):
        if columns:
            return _("Only a king can fill an empty column.")
        return _("Only a king can fill a space.")
    return trials.refusal()


def _discard(trials: Trials) -> str:
    if _takes_only(trials, KING):
        return _("Only a king can be removed on its own.")
    return trials.refusal()


def _pair(trials: Trials) -> str:
    under = _under(trials).rank
    if _takes_only(trials, under):
        return _("Remove two cards of the same rank.")
    if _takes_only(trials, KING - under):
        return _("Remove two cards that add up to 13. An ace is 1, a jack 11 and a queen 12.")
    return trials.refusal()


def _onto_waste(trials: Trials, sentence: str) -> str:
    pattern = trials.pattern(trials.fitting(), _under(trials))
    if pattern and pattern[0] <= {1, -1} and pattern[1] is Suits.ANY:
        return sentence
    return trials.refusal()


def _up(trials: Trials) -> str:
    return _onto_waste(trials, _("A card one rank higher can go on the waste, whatever its suit."))


def _down(trials: Trials) -> str:
    return _onto_waste(trials, _("A card one rank lower can go on the waste, whatever its suit."))


def _run(trials: Trials) -> str:
    carried = trials.carried()
    if carried == trials.pack:
        return _("You can move any face-up card. The cards on it go with it, in order or not.")
    if trials.needs_empty_places():
        return _(_RUNS_WITH_EMPTY_PLACES)
    pattern = trials.pattern(carried, trials.position[trials.action.source][-trials.action.size])
    return _(_RUNS[pattern[1]]) if pattern and pattern[0] == {-1} else ""


def _complete(trials: Trials) -> str:
    before, after = trials.position, trials.rules.apply(trials.position, trials.action)
    gone = [card for name in trials.rules.foundations for card in after[name][len(before[name]) :]]
    if len({card.rank for card in gone}) == KING and len({card.suit for card in gone}) == 1:
        return _("That completes a suit from king down to ace, so it's removed for you.")
    return ""


def _refill(trials: Trials) -> str:
    before, after = trials.position, trials.rules.apply(trials.position, trials.action)
    if any(before[name] != after[name] for name in trials.rules.named(Role.RESERVE)):
        return _("When you empty a column, the top card of the reserve fills it for you.")
    if STOCK in trials.rules.piles and before[STOCK] != after[STOCK]:
        return _("The stock fills the space that this leaves, as long as it has cards.")
    return ""


def _passes(trials: Trials) -> str:
    passes = trials.rules.pass_limit
    if passes is None:
        return _("You can go through the stock as often as you like.")
    if passes == 1:
        return _("You can go through the stock only once.")
    return ngettext(
        "You can go through the stock {passes} time in all.",
        "You can go through the stock {passes} times in all.",
        passes,
    ).format(passes=passes)


def _draw(trials: Trials) -> str:
    if trials.rules.pass_limit == 1:
        return _passes(trials)
    return _("You can draw whenever you want more cards to play.")


def _redeal(trials: Trials) -> str:
    return _passes(trials) if trials.rules.named(Role.WASTE) else ""


def _deal(trials: Trials) -> str:
    if trials.deals_into_gaps():
        return _("The new cards cover the ones already there, whether they fit or not.")
    return _("You can deal at any time, as long as no column is empty.")


_DERIVED: Final[dict[MoveKind, Callable[[Trials], str]]] = {
    MoveKind.DRAW: _draw,
    MoveKind.DEAL: _deal,
    MoveKind.REDEAL: _redeal,
    MoveKind.START: _start,
    MoveKind.HOME: lambda trials: _by_suits(trials, 1, _BUILDS_UP),
    MoveKind.DISCARD: _discard,
    MoveKind.PAIR: _pair,
    MoveKind.BUILD: lambda trials: _by_suits(trials, -1, _BUILDS_DOWN),
    MoveKind.GAP: _gap,
    MoveKind.UP: _up,
    MoveKind.DOWN: _down,
    MoveKind.RUN: _run,
    MoveKind.COMPLETE: _complete,
    MoveKind.REFILL: _refill,
}
