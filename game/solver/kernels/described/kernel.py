"""The kernel of every game whose rules are a description."""

from dataclasses import replace
from typing import Final

from game.engine.actions import REDEAL, Action
from game.engine.piles import STOCK, WASTE
from game.engine.position import Position
from game.engine.ruleset import Ruleset
from game.rulesets.description import Description
from game.rulesets.talon import Talon
from game.solver.budget import Budget
from game.solver.kernels.described.costs import Costs, costs_for
from game.solver.kernels.described.descriptions import described_as
from game.solver.kernels.described.game import DescribedKernel
from game.solver.kernels.described.lines import decide
from game.solver.kernels.described.talons import LONGEST_ENDLESS_TALON, EndlessTalon, FewPasses
from game.solver.outcome import Outcome, Verdict

SHORTENING_NODES: Final = 15_000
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
    if not isinstance(stock, Talon) or stock.passes:
        return _decide(rules, described, position, budget)
    if len(position[STOCK] + position[WASTE]) > LONGEST_ENDLESS_TALON:
        return None
    outcome = _decide(rules, described, position, budget)
    redeals = stock.draw + 1
    if outcome.verdict is not Verdict.WIN or outcome.line.count(REDEAL) < redeals:
        return outcome
    # With unlimited passes the search treats draws as nearly free, so its line can be very long.
    # Look for a shorter win with the passes limited.
    limited = replace(described, stock=Talon(stock.draw, position.pass_number + redeals))
    uncharged = Budget(SHORTENING_NODES, None, lambda: not budget.spend(0))
    second = _decide(rules, limited, position, uncharged)
    shorter = second.verdict is Verdict.WIN and len(second.line) < len(outcome.line)
    return second if shorter and not _goes_round(rules, position, second.line) else outcome


def _goes_round(rules: Ruleset, position: Position, line: tuple[Action, ...]) -> bool:
    """Whether the line repeats a position.

    The search with limited passes may go through the stock without playing a card, since the pass
    number makes that a new position there.
    """
    keys = {rules.key(position)}
    for action in line:
        position = rules.apply(position, action)
        keys.add(rules.key(position))
    return len(keys) <= len(line)


def _decide(rules: Ruleset, described: Description, position: Position, budget: Budget) -> Outcome:
    return decide(kernel(rules, described, costs_for(described)), position, budget)


def hunt_nodes(rules: Ruleset) -> int:
    described = described_as(rules)
    assert described is not None, UNDESCRIBED
    return costs_for(described).hunt_nodes
