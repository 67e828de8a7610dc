"""Counts nodes and charges them to a budget in batches, since a charge costs as much as a node."""

from typing import Final, final

from mypy_extensions import i64

from game.solver.budget import Budget

BATCH: Final = 128
POLLS_PER_CHECK: Final = 512


@final
class Meter:
    def __init__(self, budget: Budget, batch: i64 = BATCH) -> None:
        self.refused = False
        self.nodes: i64 = 0
        self.budget = budget
        self.charges = True
        """If false, nodes are free, but a deadline or a cancel still stops the search."""
        self._batch = batch
        self._paid: i64 = 0
        self._polls: i64 = 0

    def count(self, nodes: i64 = 1) -> bool:
        """Count expanded positions, and say whether the search may go on."""
        self.nodes += nodes
        if self.nodes - self._paid >= self._batch:
            self.pay()
        return not self.refused

    def poll(self) -> bool:
        """Say whether the search may go on, during work that is not counted as nodes."""
        self._polls += 1
        if self._polls % POLLS_PER_CHECK == 0 and not self.budget.spend(0):
            self.refused = True
        return not self.refused

    def pay(self) -> None:
        """Charge the budget now for the nodes counted since the last charge."""
        if not self.budget.spend(self.nodes - self._paid if self.charges else 0):
            self.refused = True
        self._paid = self.nodes
