"""Proves Yukon lost by exhausting a relaxed, or looser, game with far fewer positions.

A card's *hosts* are the two cards that it may be built on. The looser game forgets which of them a
moved card lies on. A position is then the foundations and the set of cards still *fixed* where they
started; the other cards in the columns are *loose*. Every real move is a move of this game or
changes nothing in it, so a loss here is a real loss. A win here proves nothing.
"""

from typing import Final, final

from librt.vecs import append, pop, vec
from mypy_extensions import i64

from game.solver.kernels.columns.exhaustive import Exhaustive
from game.solver.kernels.columns.game import ACES, IN_ALTERNATE_COLOURS, ONE_OF_EACH_SUIT, has
from game.solver.kernels.columns.nodes import COLUMN, Node
from game.solver.kernels.columns.yukon_masks import (
    KINGS,
    PACK,
    both,
    either,
    other_colour,
    twins,
)
from game.solver.kernels.common.masks import size
from game.solver.kernels.common.memo import Memo
from game.solver.kernels.common.meter import Meter

# The powers of two in a word leave different remainders when divided by 67, so `bit % SLOTS` turns
# a card's bit into an index.
SLOTS: Final = 67
BYTES_PER_POSITION: Final = 32


@final
class LooseProof(Exhaustive):
    """A depth-first search.

    A position is one word. It has a bit for each fixed card, and one for the top card of each
    foundation, which is always the lowest bit that is set in its suit.
    """

    def __init__(self, meter: Meter, start: Node, table_bytes: i64) -> None:
        super().__init__()
        self._meter = meter
        self._memo = Memo(meter.budget, table_bytes // BYTES_PER_POSITION)
        self._columns = len(start.piles)
        self._under = vec[i64]([0] * SLOTS)
        self._over = vec[i64]([0] * SLOTS)
        self._hidden: i64 = 0
        self._on_floor: i64 = 0
        one: i64 = 1
        fixed: i64 = 0
        for top in start.piles:
            while top.height:
                card, under = one << top.card, top.under
                if top.down:
                    self._hidden |= card
                if under.card == COLUMN:
                    self._on_floor |= card
                    fixed |= card & ~KINGS
                elif under.down or not has(IN_ALTERNATE_COLOURS[under.card], top.card):
                    fixed |= card
                    self._under[card % SLOTS] = one << under.card
                    self._over[(one << under.card) % SLOTS] = card
                top = under
        self._waiting = vec[i64]()
        self._reach(fixed, start.home)

    def advance(self, nodes: i64) -> None:
        while nodes > 0 and self.open and self._meter.count():
            nodes -= 1
            self._waiting, position = pop(self._waiting)
            self._expand(position)
            if self._memo.stopped:
                self.open = False
            if self.open and len(self._waiting) == 0:
                self.open, self.lost = False, True

    def _reach(self, fixed: i64, home: i64) -> None:
        if home == PACK:
            self.open = False
        position = fixed | (home | ONE_OF_EACH_SUIT) & ~(home >> 1)
        if self._memo.get(position) == 0:
            self._memo.put(position, 1)
            self._waiting = append(self._waiting, position)

    def _expand(self, position: i64) -> None:
        fixed = position & position - ONE_OF_EACH_SUIT
        home_tops = position ^ fixed
        home = (home_tops << 1) - ONE_OF_EACH_SUIT & PACK
        loose = PACK & ~home & ~fixed
        if not self._stands(fixed, loose):
            return
        covered: i64 = 0
        rest = fixed
        while rest:
            card = rest & -rest
            rest ^= card
            covered |= self._under[card % SLOTS]
        hosts = PACK & ~home & ~covered

        # A card can be put down if its rank and colour have more hosts than loose cards.
        places = other_colour(hosts) >> 1 & PACK
        can_move = either(places) & ~either(loose) | both(places) & ~both(loose)
        if size(fixed & self._on_floor | loose & KINGS) < self._columns:
            can_move |= KINGS
        homeward = hosts & home_tops << 1 & (other_colour(can_move) << 1 | ACES)

        # The rule of `YukonKernel.is_safe`, whose argument holds in this game too.
        gone = home | ONE_OF_EACH_SUIT
        safe = both(other_colour(gone)) << 1 & (twins(gone) << 2 | ACES)
        if forced := homeward & safe:
            card = forced & -forced
            self._reach(fixed & ~card, home | card)
            return
        rest = home_tops & can_move & ~safe
        while rest:
            card = rest & -rest
            rest ^= card
            self._reach(fixed, home ^ card)
        rest = fixed & can_move & ~(self._hidden & covered)
        while rest:
            card = rest & -rest
            rest ^= card
            self._reach(fixed ^ card, home)
        while homeward:
            card = homeward & -homeward
            homeward ^= card
            self._reach(fixed & ~card, home | card)

    def _stands(self, fixed: i64, loose: i64) -> bool:
        """Whether a chain of hosts leads from every loose card down to the table.

        That holds in every real position, since no card is ever put on a card that it carries.
        """
        floating = loose & ~KINGS
        bases = fixed & self._on_floor | loose & KINGS
        tops: i64 = 0
        while bases:
            while bases:
                card = bases & -bases
                bases ^= card
                while over := self._over[card % SLOTS] & fixed:
                    card = over
                tops |= card
            bases = floating & either(other_colour(tops) >> 1)
            floating ^= bases
        return floating == 0
