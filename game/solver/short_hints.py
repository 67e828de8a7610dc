"""A hint in the few words that the table shows. `Hint.reason` has the whole of it."""

from collections.abc import Sequence

from game.engine.actions import Action
from game.engine.position import Position
from game.engine.ruleset import Ruleset
from game.engine.wording import action_words
from game.solver.hints import Hint, Kind
from game.solver.outcome import Verdict
from game.solver.reasons import has_hidden_cards, purpose
from game.translation import _


def short_words(rules: Ruleset, position: Position, hint: Hint, line: Sequence[Action]) -> str:
    """`line` is the plan that the hint came from."""
    if hint.kind is Kind.WON:
        return _("The game is won.")
    lost = hint.verdict is Verdict.LOSS
    if hint.move is None:
        return _("No win is left, and no move helps.") if lost else _("No useful move was found.")
    move = f"{action_words(rules, position, hint.move)}."
    if lost:
        return " ".join((_("No win is left."), move))
    if hint.verdict is Verdict.UNKNOWN and hint.kind is not Kind.FAIR:
        return " ".join((_("No win was found."), move))
    # A fair line was played on a guess, so what it does with unseen cards says nothing.
    if not line or (hint.kind is Kind.FAIR and has_hidden_cards(rules, position)):
        return move
    return f"{move} {purpose(rules, position, line, briefly=True)}".rstrip()
