"""The positions that a proof has yet to expand."""

from typing import Final, final

from librt.vecs import append, pop, vec
from mypy_extensions import i64

RECORD_BITS: Final = 32
RECORD_MASK: Final = (1 << RECORD_BITS) - 1


@final
class Waiting:
    """A heap for each size of the stock. They take turns, since a deal always adds to the cost."""

    def __init__(self, stock: i64) -> None:
        self.count: i64 = 0
        self.cost: i64 = 0
        """Of the record last taken."""
        self._heaps = vec[vec[i64]]([vec[i64]() for _ in range(stock + 1)])
        self._turn: i64 = 0

    def add(self, record: i64, stock: i64, cost: i64) -> None:
        word = cost << RECORD_BITS | record
        heap = append(self._heaps[stock], word)
        self._heaps[stock] = heap
        place = len(heap) - 1
        while place and heap[place - 1 >> 1] > word:
            heap[place] = heap[place - 1 >> 1]
            place = place - 1 >> 1
        heap[place] = word
        self.count += 1

    def take(self) -> i64:
        """The cheapest record of the next heap that has any."""
        while True:
            self._turn = (self._turn or len(self._heaps)) - 1
            if len(self._heaps[self._turn]):
                break
        first = self._heaps[self._turn][0]
        heap, word = pop(self._heaps[self._turn])
        self._heaps[self._turn] = heap
        place: i64 = 0
        while (child := 2 * place + 1) < len(heap):
            if child + 1 < len(heap) and heap[child + 1] < heap[child]:
                child += 1
            if heap[child] >= word:
                break
            heap[place] = heap[child]
            place = child
        if len(heap):
            heap[place] = word
        self.count -= 1
        self.cost = first >> RECORD_BITS
        return first & RECORD_MASK
