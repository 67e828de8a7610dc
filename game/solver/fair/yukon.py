"""Yukon's way to the next face-down card."""

from typing import Final

from game.rulesets.games.yukon import Yukon
from game.solver.budget import Budget
from game.solver.fair.search import Line
from game.solver.fair.sight import Sight
from game.solver.kernels.unseen.yukon_reveal import best_line

# The node limit for each unit of effort. A longer search was not found to win more games.
NODES: Final = 16


def best_reveal(rules: Yukon, sight: Sight, effort: int, budget: Budget) -> Line:
    return tuple(best_line(rules, sight.position, NODES * effort, budget))
