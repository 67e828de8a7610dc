"""The transposition table of a depth-first search."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from game.solver.budget import Budget
from game.solver.kernels.common.meter import Meter
from game.solver.outcome import Verdict

# The table is in shards that grow one at a time, so that no growth delays a cancel.
SHARD_BITS: Final = 8
SHARDS: Final = 1 << SHARD_BITS
FIRST_SLOTS: Final = 8
# 256 shards of 32,768 slots of 16 bytes are 128 MB, and stay under four-fifths full.
MOST_SLOTS: Final = 1 << 15
MOST_ENTRIES: Final = 6_000_000
BATCH: Final = 1024
# Growing a shard of this many words takes long enough to check for a cancel afterwards.
LARGE_SHARD: Final = 1024

# Both products stay below 2**62, so the hash never overflows.
LOW_BITS: Final = 31
LOW_MASK: Final = (1 << LOW_BITS) - 1
LOW_FACTOR: Final = 0x61C88647
HIGH_FACTOR: Final = 0x2545F491


def _scrambled(key: i64) -> i64:
    mixed = (key & LOW_MASK) * LOW_FACTOR + (key >> LOW_BITS) * HIGH_FACTOR
    return ((mixed ^ mixed >> LOW_BITS) & LOW_MASK) * LOW_FACTOR >> 16


def _place(shard: vec[i64], key: i64, scrambled: i64) -> i64:
    """The index at which the key is or would go, by linear probing. Keys and values alternate."""
    last = len(shard) - 2
    place = scrambled >> SHARD_BITS & last
    while shard[place + 1] != 0 and shard[place] != key:
        place = (place + 2) & last
    return place


@final
class Memo:
    """An exact map from non-negative keys to values other than 0, and the search's node meter."""

    def __init__(self, budget: Budget, capacity: i64 = MOST_ENTRIES) -> None:
        self.meter = Meter(budget, BATCH)
        self.capacity = capacity
        self.full = False
        self.shards = vec[vec[i64]]([vec[i64]([0] * (2 * FIRST_SLOTS)) for _ in range(SHARDS)])
        self.sizes = vec[i64]([0] * SHARDS)

    @property
    def stopped(self) -> bool:
        """Whether the budget or the table has run out. A search that fails now proves nothing."""
        return self.full or self.meter.refused

    def verdict(self, won: bool) -> Verdict:
        """The verdict of a search that has ended.

        Work after this only improves the line. It is bounded, and is not charged as nodes, so that
        a win found at the end of a node budget gets as good a line as any other.
        """
        verdict = Verdict.WIN if won else Verdict.UNKNOWN if self.stopped else Verdict.LOSS
        if not won:
            self.meter.pay()
        self.meter.charges = False
        return verdict

    def get(self, key: i64) -> i64:
        """The key's value, or 0 if it was never put."""
        scrambled = _scrambled(key)
        shard = self.shards[scrambled & (SHARDS - 1)]
        return shard[_place(shard, key, scrambled) + 1]

    def put(self, key: i64, value: i64) -> None:
        scrambled = _scrambled(key)
        number = scrambled & (SHARDS - 1)
        shard = self.shards[number]
        place = _place(shard, key, scrambled)
        if shard[place + 1] == 0:
            slots = len(shard) >> 1
            crowded = 5 * self.sizes[number] >= 4 * slots
            if self.capacity == 0 or (crowded and slots == MOST_SLOTS):
                self.full = True
                return
            if 2 * self.sizes[number] >= slots and slots < MOST_SLOTS:
                shard = self._grown(number)
                place = _place(shard, key, scrambled)
            self.sizes[number] += 1
            self.capacity -= 1
            shard[place] = key
        shard[place + 1] = value

    def _grown(self, number: i64) -> vec[i64]:
        old = self.shards[number]
        new = vec[i64]([0] * (2 * len(old)))
        for place in range(i64(0), len(old), 2):
            if old[place + 1] != 0:
                to = _place(new, old[place], _scrambled(old[place]))
                new[to] = old[place]
                new[to + 1] = old[place + 1]
        self.shards[number] = new
        if len(new) >= LARGE_SHARD:
            self.meter.pay()
        return new
