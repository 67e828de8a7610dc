"""The queues and counters with which a beam ranks its positions."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from game.solver.kernels.columns.game import NEVER
from game.solver.kernels.columns.nodes import Node, mix
from game.solver.kernels.common.heap import Heap

BUCKETS: Final = 2048

# The fields that `Families` keeps for each family.
FAMILY: Final = 0
LAST_LEVEL: Final = 1
MEMBERS: Final = 2
EARLIER_LEVELS: Final = 3
FAMILY_WORDS: Final = 4

INDEX_BITS: Final = 24
INDEX_MASK: Final = (1 << INDEX_BITS) - 1


@final
class Buckets:
    """A bucket queue of non-negative entries, filled and then emptied cheapest first."""

    def __init__(self) -> None:
        # Each bucket is a linked list. A word holds an entry and the next word's index, or 0.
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
        """Put back the entry just popped, as if it cost `delay` more."""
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
    """Keeps the `size` cheapest positions offered so far."""

    def __init__(self, size: i64) -> None:
        self.bar: i64 = NEVER
        """The cost that a position must be below to get in."""
        self._size = size
        self._nodes = vec[Node]()
        # Words are negated, so that the heap's least is the dearest position, the next to go.
        self._heap = Heap()

    def offer(self, node: Node, cost: i64) -> None:
        if cost >= self.bar:
            return
        heap = self._heap
        if heap.size < self._size:
            self._nodes = append(self._nodes, node)
            heap.push(-(cost << INDEX_BITS | heap.size))
        else:
            slot = -heap.least() & INDEX_MASK
            self._nodes[slot] = node
            heap.replace_least(-(cost << INDEX_BITS | slot))
        if heap.size == self._size:
            self.bar = -heap.least() >> INDEX_BITS

    def best_first(self) -> vec[Node]:
        """Take out all the positions, cheapest first. Nothing may be offered afterwards."""
        ranked = self._nodes[:]
        while self._heap.size:
            slot = -self._heap.pop() & INDEX_MASK
            ranked[self._heap.size] = self._nodes[slot]
        return ranked


@final
class Families:
    """Counts positions by `Node.family`, so that near copies of one cannot fill the beam."""

    def __init__(self, slots: i64) -> None:
        self._words = vec[i64]([0] * (slots * FAMILY_WORDS))
        self._mask = slots - 1
        self._level: i64 = 0

    def next_level(self) -> None:
        self._level += 1

    def meet(self, family: i64, member_cost: i64, level_cost: i64) -> i64:
        """Count a position, and return its penalty for the family's earlier members and levels."""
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
