"""A line to the next new card, for players that vote on each move in turn."""

from collections.abc import Callable

from game.engine.actions import Action
from game.engine.position import Position
from game.engine.ruleset import Ruleset
from game.solver.fair.sight import Sight


def elected_line(
    rules: Ruleset,
    sight: Sight,
    candidates: Callable[[Position], list[Action]],
    elect: Callable[[Sight, list[Action], int], Action],
) -> tuple[Action, ...]:
    """`elect` is also told which of the line's choices this is, from 1."""
    line: list[Action] = []
    unseen, choices = sight.unseen, 0
    while sight.unseen == unseen and not rules.won(sight.position):
        moves = candidates(sight.position)
        if not moves:
            break
        choices += len(moves) > 1
        line.append(elect(sight, moves, choices) if len(moves) > 1 else moves[0])
        sight = sight.after(rules, line[-1])
    return tuple(line)
