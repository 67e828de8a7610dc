"""What a best-first search has yet to try, and what it has met."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from game.solver.budget import Budget

ENTRY_BITS: Final = 42
ENTRY_MASK: Final = (1 << ENTRY_BITS) - 1
KEYS_PER_NODE: Final = 8
NODES_A_REPORT: Final = 256


@final
class Frontier:
    """Non-negative entries, taken cheapest first. It may forget a key, and so proves nothing."""

    def __init__(self, nodes: i64, budget: Budget) -> None:
        self.taken: i64 = 0
        """How many nodes have been counted."""
        self._budget = budget
        self._heap = vec[i64]()
        self._size: i64 = 0
        slots: i64 = NODES_A_REPORT
        while slots < nodes * KEYS_PER_NODE:
            slots *= 2
        self._keys = vec[i64]([0] * slots)

    def count(self) -> bool:
        """Count a node, and say whether the search may go on."""
        self.taken += 1
        return self.taken % NODES_A_REPORT != 0 or self._budget.spend(NODES_A_REPORT)

    def is_new(self, key: i64) -> bool:
        slot = key >> 8 & len(self._keys) - 1
        if self._keys[slot] == key:
            return False
        self._keys[slot] = key
        return True

    def add(self, cost: i64, entry: i64) -> None:
        place = self._size
        if place == len(self._heap):
            self._heap = append(self._heap, 0)
        self._size = place + 1
        heap, word = self._heap, cost << ENTRY_BITS | entry
        while place > 0 and heap[place - 1 >> 1] > word:
            heap[place] = heap[place - 1 >> 1]
            place = place - 1 >> 1
        heap[place] = word

    def pop(self) -> i64:
        """The cheapest entry, or -1."""
        if self._size == 0:
            return -1
        self._size -= 1
        heap, size = self._heap, self._size
        first, word = heap[0], heap[size]
        place: i64 = 0
        while (child := 2 * place + 1) < size:
            if heap[child + 1] < heap[child]:
                child += 1
            if heap[child] >= word:
                break
            heap[place] = heap[child]
            place = child
        heap[place] = word
        return first & ENTRY_MASK
