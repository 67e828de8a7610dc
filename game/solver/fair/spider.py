"""Spider's way to the next face-down card, or to the next row."""

from typing import Final

from game.rulesets.games.spider import Spider
from game.solver.budget import Budget
from game.solver.fair.search import Line
from game.solver.fair.sight import Sight
from game.solver.kernels.unseen.spider_reveal import best_line

# The node limit for each unit of effort.
NODES: Final = 400


def best_reveal(rules: Spider, sight: Sight, effort: int, budget: Budget) -> Line:
    return tuple(best_line(rules, sight.position, NODES * effort, budget))
