"""What a beam ranks its positions with."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from game.solver.kernels.columns.game import NEVER
from game.solver.kernels.columns.nodes import Node, mix

BUCKETS: Final = 2048

# The words that `Families` keeps for each.
FAMILY: Final = 0
LAST_LEVEL: Final = 1
MEMBERS: Final = 2
EARLIER_LEVELS: Final = 3
FAMILY_WORDS: Final = 4

INDEX_BITS: Final = 24
INDEX_MASK: Final = (1 << INDEX_BITS) - 1


@final
class Buckets:
    """Non-negative entries, filled and then emptied cheapest first: a counting sort."""

    def __init__(self) -> None:
        # Each word holds an entry and the index of the next in its bucket; index 0 ends it.
        self._words = vec[i64]([0] * BUCKETS)
        self._heads = vec[i64]([0] * BUCKETS)
        self._used: i64 = 1
        self._base: i64 = 0
        self._low: i64 = BUCKETS
        self._high: i64 = -1

    def clear(self, usual_cost: i64) -> None:
        for bucket in range(self._low, self._high + 1):
            self._heads[bucket] = 0
        self._used, self._low, self._high = 1, BUCKETS, -1
        self._base = usual_cost - BUCKETS // 4

    def add(self, cost: i64, entry: i64) -> None:
        bucket = cost - self._base
        if bucket < 0:
            bucket = 0
        elif bucket >= BUCKETS:
            bucket = BUCKETS - 1
        used = self._used
        word = entry << INDEX_BITS | self._heads[bucket]
        if used == len(self._words):
            self._words = append(self._words, word)
        else:
            self._words[used] = word
        self._heads[bucket] = used
        self._used = used + 1
        if bucket < self._low:
            self._low = bucket
        if bucket > self._high:
            self._high = bucket

    def defer(self, delay: i64, entry: i64) -> None:
        """Put back the entry just popped, as if it cost that much more."""
        self.add(self._base + self._low + delay, entry)

    def pop(self) -> i64:
        """The cheapest entry, or -1."""
        while self._low <= self._high:
            bucket = self._low
            index = self._heads[bucket]
            if index:
                word = self._words[index]
                self._heads[bucket] = word & INDEX_MASK
                return word >> INDEX_BITS
            self._low = bucket + 1
        return -1


@final
class Shortlist:
    """The cheapest positions offered so far, in a heap with the dearest on top."""

    def __init__(self, size: i64) -> None:
        self.bar: i64 = NEVER
        """What a position must beat."""
        self._size = size
        self._nodes = vec[Node]()
        self._heap = vec[i64]()

    def offer(self, node: Node, cost: i64) -> None:
        if cost >= self.bar:
            return
        count = len(self._heap)
        if count < self._size:
            self._nodes = append(self._nodes, node)
            self._heap = append(self._heap, cost << INDEX_BITS | count)
            if count + 1 < self._size:
                return
            self._order()
        else:
            slot = self._heap[0] & INDEX_MASK
            self._nodes[slot] = node
            self._sink(0, cost << INDEX_BITS | slot, count)
        self.bar = self._heap[0] >> INDEX_BITS

    def best_first(self) -> vec[Node]:
        """Its positions, in order. Nothing more may be offered."""
        self._order()
        heap = self._heap
        count = len(heap)
        while count > 1:
            count -= 1
            last = heap[count]
            heap[count] = heap[0]
            self._sink(0, last, count)
        return vec[Node]([self._nodes[word & INDEX_MASK] for word in heap])

    def _order(self) -> None:
        count = len(self._heap)
        for place in range(count // 2 - 1, -1, -1):
            self._sink(place, self._heap[place], count)

    def _sink(self, place: i64, word: i64, count: i64) -> None:
        heap = self._heap
        while (child := 2 * place + 1) < count:
            if child + 1 < count and heap[child + 1] > heap[child]:
                child += 1
            if heap[child] <= word:
                break
            heap[place] = heap[child]
            place = child
        heap[place] = word


@final
class Families:
    """Counts positions by family, so that variations on one idea cannot crowd out the others."""

    def __init__(self, slots: i64) -> None:
        self._words = vec[i64]([0] * (slots * FAMILY_WORDS))
        self._mask = slots - 1
        self._level: i64 = 0

    def next_level(self) -> None:
        self._level += 1

    def meet(self, family: i64, member_cost: i64, level_cost: i64) -> i64:
        """Count a position, and say how far those before it set it back."""
        words = self._words
        at = (mix(family) & self._mask) * FAMILY_WORDS
        if words[at + FAMILY] != family or words[at + LAST_LEVEL] != self._level:
            known = words[at + FAMILY] == family
            words[at + EARLIER_LEVELS] = words[at + EARLIER_LEVELS] + 1 if known else 0
            words[at + FAMILY] = family
            words[at + LAST_LEVEL] = self._level
            words[at + MEMBERS] = 0
        members = words[at + MEMBERS]
        words[at + MEMBERS] = members + 1
        return members * member_cost + words[at + EARLIER_LEVELS] * level_cost
