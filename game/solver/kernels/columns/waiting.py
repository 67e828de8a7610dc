"""The open list of a proof: the positions that it has yet to expand."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from game.solver.kernels.common.heap import Heap

RECORD_BITS: Final = 32
RECORD_MASK: Final = (1 << RECORD_BITS) - 1


@final
class Waiting:
    """One heap for each size of the stock, taken from in turn.

    Dealing always raises a position's cost, so in a single heap no dealt position would come up.
    """

    def __init__(self, stock: i64) -> None:
        self.count: i64 = 0
        self.cost: i64 = 0
        """The cost of the record that `take` last returned."""
        self._heaps = vec[Heap]([Heap() for _ in range(stock + 1)])
        self._turn: i64 = 0

    def add(self, record: i64, stock: i64, cost: i64) -> None:
        self._heaps[stock].push(cost << RECORD_BITS | record)
        self.count += 1

    def take(self) -> i64:
        """The cheapest record of the next heap that has any."""
        while True:
            self._turn = (self._turn or len(self._heaps)) - 1
            if self._heaps[self._turn].size:
                break
        word = self._heaps[self._turn].pop()
        self.count -= 1
        self.cost = word >> RECORD_BITS
        return word & RECORD_MASK
