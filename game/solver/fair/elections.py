"""Builds a line to the next unseen card, for fair players that choose one move at a time."""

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
    """`elect` picks among the candidates. Its last argument numbers the line's choices, from 1."""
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
