"""Interns the piles that a proof meets, so that a position can be stored as a few numbers."""

from itertools import count
from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i32, i64

from game.engine.cards import DOWN_BIT
from game.solver.kernels.columns.game import ColumnGame
from game.solver.kernels.columns.nodes import (
    CELL_FLOOR,
    COLUMN_FLOOR,
    RESERVE_FLOOR,
    SUIT_LANE,
    WASTE_FLOOR,
    Stack,
)

NUMBER_BITS: Final = 21
NUMBER_MASK: Final = (1 << NUMBER_BITS) - 1
# Only half of the numbers are used, so that they cannot run out in the middle of an expansion.
MOST_PILES: Final = 1 << NUMBER_BITS - 1
FLOORS: Final = vec[Stack]([COLUMN_FLOOR, CELL_FLOOR, WASTE_FLOOR, RESERVE_FLOOR])

# The piles form a trie: each is a top card and a shorter pile under it. Piles with the same shorter
# pile are siblings in a linked list.
TOP_CARD: Final = 0
UNDER: Final = 1
FIRST_ABOVE: Final = 2
NEXT_BESIDE: Final = 3
FIELDS: Final = 4

# The size of the cache of `Stack` objects. A larger one would take too long to free on a cancel.
RECENT: Final = 1 << 13

_serials: Final = count(1)


@final
class PileNumbers:
    def __init__(self, game: ColumnGame) -> None:
        self._game = game
        self._serial: i64 = next(_serials)
        """Distinguishes this table's `Stack.mark` values from those that another table left."""
        self._fields = vec[i32]([0] * (FIELDS * len(FLOORS)))
        self._recent = vec[Stack]([COLUMN_FLOOR] * RECENT)

    def full(self) -> bool:
        return len(self._fields) > FIELDS * MOST_PILES

    def number(self, top: Stack) -> i64:
        """The pile's number. Two piles share a number only if they are the same card for card."""
        if top.mark >> NUMBER_BITS == self._serial:
            return top.mark & NUMBER_MASK
        if top.height == 0:
            return top.card // SUIT_LANE
        under = self.number(top.under)
        card = top.card | DOWN_BIT if top.down else top.card
        number = self._field(under, FIRST_ABOVE)
        while number and self._field(number, TOP_CARD) != card:
            number = self._field(number, NEXT_BESIDE)
        if number == 0:
            number = self._add(card, under)
        self._keep(top, number)
        return number

    def stack(self, number: i64) -> Stack:
        if number < len(FLOORS):
            return FLOORS[number]
        top = self._recent[number & RECENT - 1]
        if top.mark != self._serial << NUMBER_BITS | number:
            card, under = self._field(number, TOP_CARD), self.stack(self._field(number, UNDER))
            top = self._game.stacked(card & ~DOWN_BIT, under, card & DOWN_BIT != 0)
            self._keep(top, number)
        return top

    def _keep(self, top: Stack, number: i64) -> None:
        top.mark = self._serial << NUMBER_BITS | number
        self._recent[number & RECENT - 1] = top

    def _field(self, number: i64, field: i64) -> i64:
        return i64(self._fields[number * FIELDS + field])

    def _add(self, card: i64, under: i64) -> i64:
        fields = self._fields
        number: i64 = len(fields) // FIELDS
        fields = append(append(fields, i32(card)), i32(under))
        fields = append(append(fields, 0), fields[under * FIELDS + FIRST_ABOVE])
        fields[under * FIELDS + FIRST_ABOVE] = i32(number)
        self._fields = fields
        return number
