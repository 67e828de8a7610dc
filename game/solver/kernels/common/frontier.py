"""The open list and the transposition table of a best-first search."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from game.solver.budget import Budget
from game.solver.kernels.common.heap import Heap
from game.solver.kernels.common.meter import Meter

ENTRY_BITS: Final = 42
ENTRY_MASK: Final = (1 << ENTRY_BITS) - 1
KEYS_PER_NODE: Final = 8
FEWEST_SLOTS: Final = 256
BATCH: Final = 256


@final
class Frontier:
    """Non-negative entries, taken cheapest first.

    The table compares only hashes and overwrites on a collision, so it cannot support a proof.
    """

    def __init__(self, nodes: i64, budget: Budget) -> None:
        self.meter = Meter(budget, BATCH)
        self._heap = Heap()
        slots: i64 = FEWEST_SLOTS
        while slots < nodes * KEYS_PER_NODE:
            slots *= 2
        self._keys = vec[i64]([0] * slots)

    def is_new(self, key: i64) -> bool:
        slot = key >> 8 & len(self._keys) - 1
        if self._keys[slot] == key:
            return False
        self._keys[slot] = key
        return True

    def add(self, cost: i64, entry: i64) -> None:
        self._heap.push(cost << ENTRY_BITS | entry)

    def pop(self) -> i64:
        """The cheapest entry, or -1 if there is none."""
        if self._heap.size == 0:
            return -1
        return self._heap.pop() & ENTRY_MASK
