"""Goals of a few moves with every card in view, whose best line is found exactly."""

from dataclasses import replace
from random import Random
from typing import Final, NamedTuple

from game.engine.cards import Card
from game.engine.goals import Goal, Kind
from game.engine.position import Position
from game.engine.ruleset import Ruleset
from game.solver.budget import Budget
from game.solver.goal_search import Line, Pursuit, opening, search_goal
from game.solver.outcome import Outcome, Verdict

_NODES: Final = 120
_CHAIN_NODES: Final = 1_500
_MOST_DETOURS: Final = 2
"""How many moves a line may take beyond those that can be counted off the table."""


class Found(NamedTuple):
    goal: Goal
    proof: Line
    success: float


def search(rules: Ruleset, goal: Goal, start: Position, nodes: int = _CHAIN_NODES) -> Outcome:
    return search_goal(Pursuit(rules, goal, start), opening(rules, start), Budget(nodes))


def least_moves(rules: Ruleset, goal: Goal, start: Position) -> int:
    return Pursuit(rules, goal, start).distance(start).least


def cards_to_dig(rules: Ruleset, start: Position, moves: range, chance: Random) -> Goal | None:
    """One card, or several of a rank, that need at least about so many moves to go home."""
    out = [card for name in rules.tableau for card in start[name]]
    groups: list[tuple[Card, ...]] = [(card,) for card in out]
    for rank in {card.rank for card in out}:
        alike = tuple(sorted(card for card in out if card.rank == rank))
        groups += [alike, alike[:2], alike[-2:]] * (len(alike) > 1)
    chance.shuffle(groups)
    goals = (Goal(Kind.CARDS, group) for group in groups)
    return next((goal for goal in goals if least_moves(rules, goal, start) in moves), None)


def shortest(rules: Ruleset, goal: Goal, start: Position, most: int) -> Line | None:
    """The shortest line, if it has at most so many moves and is proved the shortest cheaply."""
    least = least_moves(rules, goal, start)
    for within in range(least, min(most, least + _MOST_DETOURS) + 1):
        outcome = search(rules, replace(goal, within=within), start, _NODES)
        if outcome.verdict is not Verdict.LOSS:
            return outcome.line or None
    return None


def longest_chain(rules: Ruleset, start: Position) -> Line | None:
    """The longest chain of a position that has no stock, if it is proved the longest cheaply."""
    line: Line = ()
    while True:
        outcome = search(rules, Goal(Kind.CHAIN, amount=len(line) + 1), start)
        if outcome.verdict is not Verdict.WIN:
            return line if outcome.verdict is Verdict.LOSS else None
        line = outcome.line
