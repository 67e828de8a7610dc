"""Solves a position with the best search available, and replays a kernel's win to check it."""

import logging
from enum import StrEnum
from typing import Final

from game.engine.position import Position
from game.engine.ruleset import Ruleset, wins
from game.solver.accelerators import arrived_kernel, kernel_for
from game.solver.budget import Budget
from game.solver.outcome import Outcome, Verdict
from game.solver.search import search

GENERAL_HUNT_NODES: Final = 2_000

log = logging.getLogger(__name__)


class Shortage(StrEnum):
    TIME = "time"
    MEMORY = "memory"


def solve(rules: Ruleset, position: Position, budget: Budget) -> Outcome:
    if rules.won(position):
        return Outcome(Verdict.WIN)
    kernel = kernel_for(rules)
    outcome = kernel.solve(rules, position, budget) if kernel else None
    if (
        outcome is not None
        and outcome.verdict is Verdict.WIN
        and not wins(rules, position, outcome.line)
    ):
        log.error(
            "the %s kernel's line does not replay from %r: %s", rules.id, position, outcome.line
        )
        outcome = None
    return search(rules, position, budget) if outcome is None else outcome


def shortage(outcome: Outcome, budget: Budget) -> Shortage | None:
    """What an undecided search ran out of: its budget, or else space in its table."""
    if outcome.verdict is not Verdict.UNKNOWN:
        return None
    return Shortage.TIME if budget.exhausted else Shortage.MEMORY


def can_hunt(rules: Ruleset) -> bool:
    """Whether a winnable deal can be found in reasonable time."""
    return rules.general_search_copes or bool(kernel_for(rules) or arrived_kernel(rules))


def try_seed(rules: Ruleset, seed: int, budget: Budget) -> Outcome:
    """Try one deal in the *hunt*, the search for a winnable deal.

    Easy wins are common, so the node limit is low and a hard deal is soon skipped.
    """
    kernel = kernel_for(rules)
    nodes = kernel.hunt_nodes(rules) if kernel else GENERAL_HUNT_NODES
    return solve(rules, rules.deal(seed), budget.share(nodes))
