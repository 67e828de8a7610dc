"""The short form of a hint, which the table shows. `Hint.reason` is the long form."""

from collections.abc import Sequence

from game.advice.hints import Hint, HintKind
from game.advice.reasons import purpose
from game.engine.actions import Action
from game.engine.position import Position
from game.engine.ruleset import Ruleset
from game.engine.wording import action_sentence, sentences
from game.solver.outcome import Verdict
from game.translation import _


def short_words(
    rules: Ruleset,
    position: Position,
    hint: Hint,
    line: Sequence[Action],
    played: Sequence[Action] = (),
) -> str:
    """`line` is the plan that the hint came from, and `played` the game's actions so far."""
    if hint.kind is HintKind.WON:
        return _("The game is won.")
    lost = hint.verdict is Verdict.LOSS
    if hint.move is None:
        return (
            _("You can't win from here, and no move will help.")
            if lost
            else _("No useful move was found.")
        )
    move = action_sentence(rules, position, hint.move)
    if lost:
        return sentences(_("You can't win from here, but you can play on."), move)
    fair = hint.kind is HintKind.FAIR
    outlook = (
        _("The solver found no way to win.") if hint.verdict is Verdict.UNKNOWN and not fair else ""
    )
    follows_line = hint.kind is not HintKind.TURN_STOCK and hint.move in line[:1]
    why = purpose(rules, position, line, fair, played) if follows_line else ""
    return sentences(outlook, move, why)
