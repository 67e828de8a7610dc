"""Spends a budget in batches, since asking it costs as much as a node."""

from typing import Final, final

from mypy_extensions import i64

from game.solver.budget import Budget

BATCH: Final = 128


@final
class Meter:
    def __init__(self, budget: Budget) -> None:
        self.refused = False
        self.nodes: i64 = 0
        self.budget = budget
        self._paid: i64 = 0
        self._polls: i64 = 0

    def count(self) -> bool:
        """Count one expanded position, and say whether the search may go on."""
        self.nodes += 1
        if self.nodes - self._paid >= BATCH:
            self.pay()
        return not self.refused

    def poll(self) -> bool:
        """The same, for work that is not counted."""
        self._polls += 1
        if self._polls % (4 * BATCH) == 0 and not self.budget.spend(0):
            self.refused = True
        return not self.refused

    def pay(self) -> None:
        if not self.budget.spend(self.nodes - self._paid):
            self.refused = True
        self._paid = self.nodes
