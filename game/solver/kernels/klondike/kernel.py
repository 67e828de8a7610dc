"""Klondike: an exhaustive search for the verdict, then a beam for a short line."""

from typing import Final

from game.engine.position import Position
from game.engine.ruleset import Ruleset
from game.rulesets.games.klondike import Klondike
from game.solver.budget import Budget
from game.solver.kernels.common.masks import size
from game.solver.kernels.common.memo import MOST_ENTRIES, Memo
from game.solver.kernels.klondike.line import actions_for
from game.solver.kernels.klondike.model import Deal
from game.solver.kernels.klondike.orbit import Orbit
from game.solver.kernels.klondike.proof import Proof
from game.solver.kernels.klondike.short import Shortener
from game.solver.outcome import Outcome, Verdict

HUNT_NODES: Final = 3_000
FIRST_WIDTH: Final = 4
WIDTH: Final = 80


def hunt_nodes(rules: Ruleset) -> int:
    return HUNT_NODES


def solve(
    rules: Ruleset, position: Position, budget: Budget, capacity: int = MOST_ENTRIES
) -> Outcome | None:
    assert isinstance(rules, Klondike)
    deal = Deal(rules, position)
    if not deal.faithful:
        return None
    memo = Memo(budget, capacity)
    proof = Proof(Orbit(deal), memo, eased=False)
    # A narrow beam wins the easy deals, and gives something to suggest in the lost ones.
    steps = Shortener(proof).search(FIRST_WIDTH)
    if len(steps) == size(deal.dealt):
        proof.won, proof.steps = True, steps[::-1]
    else:
        proof.decide()
    verdict = memo.verdict(proof.won)
    if verdict is Verdict.WIN:
        steps = Shortener(proof).search(WIDTH)
    else:
        # There is no win to show, so end the line at its last step that sends a card up or turns
        # one.
        while steps and not steps[-1].up and steps[-1].card & (deal.talon | deal.floor):
            steps.pop()
    return Outcome(verdict, actions_for(rules, position, proof.orbit, steps))
