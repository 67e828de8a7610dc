"""Improves a winning line, by searching again from positions along it and just beside it."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import reduce
from heapq import nlargest
from typing import Final

from game.engine.actions import DRAW_ONE, REDEAL, Action
from game.engine.position import Position
from game.engine.ruleset import Ruleset
from game.rulesets.described import description_of
from game.rulesets.talon import Talon
from game.solver.budget import Budget
from game.solver.outcome import Verdict
from game.solver.solve import solve

Line = tuple[Action, ...]

_POINTS: Final = 36
_NODES_A_SEARCH: Final = 4_000
_NODES_FOR_FEWER_PASSES: Final = 40_000
_MOST_PASSES_TRIED: Final = 3


def improved(
    rules: Ruleset,
    start: Position,
    line: Line,
    cost: Callable[[Line], int],
    budget: Budget,
    breadth: int = 1,
) -> Line:
    """A winning line that costs no more than this one. Every limit is in nodes, so it repeats.

    At points along the line it plays each of the `breadth` most promising other moves instead.
    """
    line = min((line, *_in_fewer_passes(rules, start, line, budget)), key=cost)
    lowest = cost(line)
    for point in range(_POINTS):
        kept = line[: len(line) * point // _POINTS]
        position = reduce(rules.apply, kept, start)
        others = [a for a in rules.search_moves(position) if a not in (line[len(kept)], DRAW_ONE)]
        tries = [(action, rules.apply(position, action)) for action in others]
        for other, after in nlargest(breadth, tries, key=lambda one: rules.progress(one[1])):
            outcome = solve(rules, after, budget.share(_NODES_A_SEARCH))
            found = (*kept, other, *outcome.line)
            if outcome.verdict is Verdict.WIN and (its_cost := cost(found)) < lowest:
                line, lowest = found, its_cost
    return line


def _in_fewer_passes(rules: Ruleset, start: Position, line: Line, budget: Budget) -> Iterator[Line]:
    """Where passes are free, the search hardly minds how often it goes through the stock.

    A win of the same game with few passes is a win of this one, with far fewer draws.
    """
    described = description_of(rules)
    if described is None or not isinstance(stock := described.stock, Talon) or stock.passes:
        return
    for passes in range(2, min(line.count(REDEAL), _MOST_PASSES_TRIED * stock.draw) + 1):
        limited = {"description": replace(described, stock=Talon(stock.draw, passes))}
        stricter = type(type(rules).__name__, (type(rules),), limited)(rules.options)
        outcome = solve(stricter, start, budget.share(_NODES_FOR_FEWER_PASSES))
        if outcome.verdict is Verdict.WIN:
            yield outcome.line
            return
