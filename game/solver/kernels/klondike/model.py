"""Klondike as masks of cards.

A card is *dealt* (in the talon, or in a column and on no card that it was built on), *loose*
(built on a column, or a king moved to a gap) or *home*. *Twins* have the same rank and colour.
Which twin a run lies on is not kept, since it can hop to the other whenever that is free. So a
card may come *down* onto a column if the pair above it shows more cards than it carries, and
go *up* to its foundation if the same is true of its own pair.

Each rank has four bits, twins side by side. The colours change places from rank to rank, so the
pair that a card builds on is four bits higher.
"""

from typing import Final, NamedTuple, final

from librt.vecs import vec
from mypy_extensions import i64

from game.engine.cards import RANKS, Card, make_card, make_pack
from game.engine.piles import STOCK, WASTE
from game.engine.position import Position
from game.rulesets.games.klondike import Klondike
from game.solver.kernels.common.masks import SLOTS, card_table, size

RANK_BITS: Final = 4
PACK: Final = (1 << 52) - 1
ACES: Final = 0xF
KINGS: Final = ACES << 48
FIRST_TWINS: Final = 0x5555555555555
FIRST_PAIRS: Final = 0x3333333333333
# Shifting right by this turns a negative number into all ones, and any other into 0.
SIGN_SHIFT: Final = 63

# `heights` has four bits for each foundation.
HEIGHT_BITS: Final = 16
HEIGHT_MASK: Final = 0xF
ALL_HOME: Final = 0xDDDD
# A position's `code` identifies its set of dealt cards, in the bits above the heights. Real play
# needs 8! * 2**24 values. The number of redeals made, or *laps*, is stored above those.
CODE_BITS: Final = 40
LAP_SHIFT: Final = HEIGHT_BITS + CODE_BITS


class KlondikeStep(NamedTuple):
    """A move that cannot be undone: a dealt card leaves its place."""

    heights: i64
    """The heights of the foundations just before the step."""
    card: i64
    up: bool


def bit_of(card: Card) -> i64:
    pair = (card.rank + int(card.red)) % 2
    return 1 << (RANK_BITS * (card.rank - 1) + 2 * pair + card.suit // 2)


def _height_units() -> vec[i64]:
    units = card_table()
    for card in make_pack():
        units[bit_of(card) % SLOTS] = 1 << (RANK_BITS * card.suit)
    return units


def _homes(first_suit: int) -> vec[i64]:
    """The cards at home for each byte of `heights`, which holds two suits."""
    homes = vec[i64]([0] * 256)
    for byte in range(256):
        for rank in RANKS:
            if rank <= byte & HEIGHT_MASK:
                homes[byte] |= bit_of(make_card(rank, first_suit))
            if rank <= byte >> RANK_BITS:
                homes[byte] |= bit_of(make_card(rank, first_suit + 1))
    return homes


_UNITS: Final = _height_units()
_LOW_HOMES: Final = _homes(0)
_HIGH_HOMES: Final = _homes(2)


def unit(card: i64) -> i64:
    """What the card adds to `heights` when it goes up."""
    return _UNITS[card % SLOTS]


def at_home(heights: i64) -> i64:
    return _LOW_HOMES[heights & 0xFF] | _HIGH_HOMES[heights >> 8]


def _other_pair(cards: i64) -> i64:
    return (cards & FIRST_PAIRS) << 2 | (cards >> 2 & FIRST_PAIRS)


def with_twins(cards: i64) -> i64:
    return ((cards | cards >> 1) & FIRST_TWINS) * 3


def next_up(home: i64) -> i64:
    return (_other_pair(home) << RANK_BITS | ACES) & ~home & PACK


def foundation_tops(home: i64) -> i64:
    return home & ~(_other_pair(home) >> RANK_BITS)


def safe(home: i64) -> i64:
    """The cards that are safe to send up.

    For each, the other colour is home to two ranks below it, and its own colour to three below.
    """
    settled = (home & (home << RANK_BITS | ACES)) << 2 * RANK_BITS | 0xFF
    return _other_pair((settled & settled >> 1 & FIRST_TWINS) * 3)


def spare_pairs(tops: i64, loose: i64) -> i64:
    """The pairs of twins of which at least one lies uncovered in a column, with both bits set."""
    shown, carried = tops | loose, loose << RANK_BITS
    one = (shown | shown >> 1) & ~(carried | carried >> 1)
    two = shown & shown >> 1 & ~(carried & carried >> 1)
    return ((one | two) & FIRST_TWINS) * 3


@final
class Deal:
    """The start of a search, and what never changes during it."""

    def __init__(self, rules: Klondike, position: Position) -> None:
        assert rules.talon is not None
        self.draw: i64 = rules.talon.draw
        self.endless = not rules.talon.passes
        self.redeals: i64 = 0 if self.endless else rules.talon.passes - position.pass_number
        self.columns: i64 = len(rules.tableau)
        self.faithful = self.redeals >= 0
        """False if the masks cannot represent the position, which never happens in real play."""

        self.under = card_table()
        self.depth = card_table()
        self.before = card_table()
        """For a talon card, those that are drawn earlier."""
        self.weight = card_table()
        """What the card adds to `code` when it leaves its place."""
        self.dealt: i64 = 0
        self.tops: i64 = 0
        """The uppermost dealt card of each column."""
        self.floor: i64 = 0
        """The lowest dealt card of each column."""
        self.talon: i64 = 0
        self.waste: i64 = 0
        self.heights: i64 = 0
        self.order = vec[i64]([bit_of(card) for card in position[WASTE] + position[STOCK][::-1]])

        for name in rules.foundations:
            for card in position[name]:
                self.heights += unit(bit_of(card))
        for card in position[WASTE]:
            self.waste |= bit_of(card)
        self._number_cards(rules, position)

    def _number_cards(self, rules: Klondike, position: Position) -> None:
        groups = [[bit] for bit in self.order]
        for bit in self.order:
            self.before[bit % SLOTS] = self.talon
            self.talon |= bit
        for name in rules.tableau:
            column = position[name]
            if column:
                dealt = column[: len(column) - rules.run_length(column) + 1]
                if not all(card.down for card in dealt[:-1]):
                    self.faithful = False
                groups.append([bit_of(card) for card in dealt])
                self._stack(groups[-1])
        codes = 1
        for group in groups:
            if codes * (len(group) + 1) > 1 << CODE_BITS:
                self.faithful = False
                return
            for bit in group:
                self.weight[bit % SLOTS] = codes << HEIGHT_BITS
                self.dealt |= bit
            codes *= len(group) + 1

    def _stack(self, column: list[i64]) -> None:
        self.floor |= column[0]
        self.tops |= column[-1]
        for depth in range(1, len(column)):
            self.under[column[depth] % SLOTS] = column[depth - 1]
            self.depth[column[depth] % SLOTS] = depth

    def uncovered(self, tops: i64, card: i64) -> i64:
        """`tops` once a dealt card has left."""
        return tops & ~card | self.under[card % SLOTS]

    def downs(self, dealt: i64, loose: i64, spare: i64) -> i64:
        """The cards for which some column has a place."""
        taken = dealt & self.floor | loose & KINGS
        return spare >> RANK_BITS | (KINGS if size(taken) < self.columns else 0)

    def in_reach(self, dealt: i64, waste: i64) -> i64:
        """The talon cards that can be on top of the waste before the next redeal."""
        reach: i64 = 0
        drawn: i64 = 0
        stock = dealt & ~waste
        # This loop is branch-free, because mispredictions would cost more than the extra
        # operations.
        for card in self.order:
            present = -(card & stock) >> SIGN_SHIFT
            drawn -= present
            shown = (self.draw - 1 - drawn) >> SIGN_SHIFT
            reach |= card & shown
            drawn &= ~shown
        return reach | self._last_of(dealt & waste) | self._last_of(dealt & self.talon)

    def _last_of(self, cards: i64) -> i64:
        last: i64 = 0
        while cards != 0:
            last = cards & -cards
            cards &= ~(self.before[last % SLOTS] | last)
        return last
