"""The way to the next unseen card in any game, chosen by the ruleset's `progress`."""

from heapq import heappop, heappush
from typing import Final

from game.engine.actions import Action
from game.engine.position import Position
from game.engine.ruleset import Ruleset
from game.solver.budget import Budget
from game.solver.fair.sight import reveals
from game.solver.search import PROGRESS_WEIGHT

# In units of `progress`: what a card uncovered on the table is worth beyond a draw.
UNCOVERING: Final = 12

Line = tuple[Action, ...]


def best_reveal(rules: Ruleset, guess: Position, unseen: frozenset[int], budget: Budget) -> Line:
    """The best line found that wins or ends by showing a card. A node is one action tried."""
    best: Line = ()
    best_cost = 0
    met = {rules.key(guess)}
    waiting: list[tuple[int, int, Position, Line]] = [
        (-PROGRESS_WEIGHT * rules.progress(guess), 0, guess, ())
    ]
    while waiting:
        cost_here, _, position, way = heappop(waiting)
        actions = rules.search_moves(position)
        for action in actions:
            child, line = rules.apply(position, action), (*way, action)
            if rules.won(child):
                return line
            key = rules.key(child)
            if key in met:
                continue
            cost = len(line) - PROGRESS_WEIGHT * rules.progress(child)
            if not reveals(rules, unseen, position, child):
                met.add(key)
                heappush(waiting, (cost, len(met), child, line))
                continue
            # The card that a draw brings is luck, so a draw is judged by the position before it.
            cost = cost - PROGRESS_WEIGHT * UNCOVERING if action.source else cost_here
            if not best or cost < best_cost:
                best, best_cost = line, cost
        if not budget.spend(len(actions)):
            break
    return best
