"""An *orbit*: the Klondike positions that differ only by loose cards going up and coming back."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i32, i64

from game.solver.kernels.klondike.model import (
    ALL_HOME,
    PACK,
    Deal,
    at_home,
    foundation_tops,
    next_up,
    safe,
    spare_pairs,
    unit,
)

EVERY_MEMBER: Final = ALL_HOME


@final
class Orbit:
    """Lists an orbit's members breadth first. Each `explore` overwrites the last one's lists."""

    def __init__(self, deal: Deal) -> None:
        self.deal = deal
        self.heights = vec[i64]([0])
        self.parent = vec[i64]([0])
        self.spare = vec[i64]([0])
        self.downs = vec[i64]([0])
        """For each member, the cards that some column would take, whether or not they can move."""
        self.ups = vec[i64]([0])
        """For each member, the cards that are next for a foundation and not covered by a run."""
        self.met = vec[i32]([0] * (ALL_HOME + 1))
        self.turn: i32 = 0

    def explore(self, dealt: i64, tops: i64, start: i64, most: i64) -> i64:
        """List up to `most` members, and return how many there are."""
        deal = self.deal
        self.turn += 1
        self.met[start] = self.turn
        self.heights[0] = start
        count: i64 = 1
        member: i64 = 0
        while member < count:
            heights = self.heights[member]
            home = at_home(heights)
            loose = PACK & ~dealt & ~home
            spare = spare_pairs(tops, loose)
            downs = deal.downs(dealt, loose, spare)
            ups = next_up(home) & (spare | deal.talon & dealt)
            self.spare[member] = spare
            self.downs[member] = downs
            self.ups[member] = ups
            # Sound: a safe card never needs to come back (Blake and Gent).
            movers = ups & loose | downs & foundation_tops(home) & ~safe(home)
            while movers != 0 and count < most:
                card = movers & -movers
                movers ^= card
                other = heights + unit(card) if card & loose != 0 else heights - unit(card)
                if self.met[other] != self.turn:
                    self.met[other] = self.turn
                    if count == len(self.heights):
                        self._grow()
                    self.heights[count] = other
                    self.parent[count] = member
                    count += 1
            member += 1
        return count

    def _grow(self) -> None:
        self.heights = append(self.heights, 0)
        self.parent = append(self.parent, 0)
        self.spare = append(self.spare, 0)
        self.downs = append(self.downs, 0)
        self.ups = append(self.ups, 0)
