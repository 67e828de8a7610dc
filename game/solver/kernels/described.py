"""The kernel of every game whose rules are a description."""

from typing import Final

from game.engine.piles import STOCK, WASTE
from game.engine.position import Position
from game.engine.ruleset import Ruleset
from game.rulesets.description import Description
from game.rulesets.talon import Talon
from game.solver.budget import Budget
from game.solver.described_costs import Costs, costs_for
from game.solver.descriptions import described_as
from game.solver.kernels.described_game import DescribedKernel
from game.solver.kernels.described_lines import decide
from game.solver.kernels.described_talons import LONGEST_ENDLESS_TALON, EndlessTalon, FewPasses
from game.solver.outcome import Outcome

UNDESCRIBED: Final = "this kernel is only for games that have a description"


def kernel(rules: Ruleset, described: Description, costs: Costs) -> DescribedKernel:
    stock = described.stock
    if not isinstance(stock, Talon):
        return DescribedKernel(rules, described, costs)
    if stock.passes:
        return FewPasses(rules, described, costs, stock)
    return EndlessTalon(rules, described, costs, stock)


def solve(rules: Ruleset, position: Position, budget: Budget) -> Outcome | None:
    described = described_as(rules)
    assert described is not None, UNDESCRIBED
    stock = described.stock
    endless = isinstance(stock, Talon) and not stock.passes
    if endless and len(position[STOCK] + position[WASTE]) > LONGEST_ENDLESS_TALON:
        return None
    return decide(kernel(rules, described, costs_for(described)), position, budget)


def hunt_nodes(rules: Ruleset) -> int:
    described = described_as(rules)
    assert described is not None, UNDESCRIBED
    return costs_for(described).hunt_nodes
