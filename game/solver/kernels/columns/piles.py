"""Numbers every distinct pile that a proof meets, so that a position is a few words."""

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
# Half of the numbers, which leaves plenty for the position in hand.
MOST_PILES: Final = 1 << NUMBER_BITS - 1
FLOORS: Final = vec[Stack]([COLUMN_FLOOR, CELL_FLOOR, WASTE_FLOOR, RESERVE_FLOOR])

# A pile is its top card on a shorter pile. Those on the same shorter pile form a list.
TOP_CARD: Final = 0
UNDER: Final = 1
FIRST_ABOVE: Final = 2
NEXT_BESIDE: Final = 3
FIELDS: Final = 4

# Only so many are kept as objects: more would take too long to free after a Cancel.
RECENT: Final = 1 << 13

_serials: Final = count(1)


@final
class PileNumbers:
    def __init__(self, game: ColumnGame) -> None:
        self._game = game
        self._serial: i64 = next(_serials)
        """Tells its marks on stacks from those of another numbering."""
        self._fields = vec[i32]([0] * (FIELDS * len(FLOORS)))
        self._recent = vec[Stack]([COLUMN_FLOOR] * RECENT)

    def full(self) -> bool:
        return len(self._fields) > FIELDS * MOST_PILES

    def number(self, top: Stack) -> i64:
        """Equal for two piles only if every card is."""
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
