"""Piles, positions and moves as the kernels of the column games hold them."""

from __future__ import annotations

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from game.engine.cards import DOWN_BIT, KING, RANK_MASK, SUIT_SHIFT

# A *face* is a card's rank and suit as an integer below 64, so that a set of faces fits one word.
FACES: Final = 64
SUIT_LANE: Final = 1 << SUIT_SHIFT
ALL_RANKS: Final = (1 << KING + 1) - 2

# Every pile rests on a *floor*, a sentinel whose face belongs to no card and tells the pile's kind.
COLUMN: Final = 0
CELL: Final = SUIT_LANE
WASTE_PILE: Final = 2 * SUIT_LANE
RESERVE: Final = 3 * SUIT_LANE

# A move is one word: source, target and number of cards. Piles count from 0, and `HOME` and `DEAL`
# are numbers that no pile has.
PILE_BITS: Final = 6
PILE_MASK: Final = (1 << PILE_BITS) - 1
MOVE_BITS: Final = 2 * PILE_BITS + 7
MOVE_MASK: Final = (1 << MOVE_BITS) - 1
HOME: Final = 56  # As a source, HOME + suit.
DEAL: Final = PILE_MASK
NO_MOVE: Final = 0

PILE_FACTOR: Final = 0x2545F4914F6CDD1D
MIX_FACTOR: Final = 0x1F3D5B79A4C3E297

RANK_COUNTS: Final = vec[i64]([ranks.bit_count() for ranks in range(ALL_RANKS + 1)])


def pack_move(source: i64, target: i64, size: i64) -> i64:
    return source | target << PILE_BITS | size << 2 * PILE_BITS


def source_of(move: i64) -> i64:
    return move & PILE_MASK


def target_of(move: i64) -> i64:
    return move >> PILE_BITS & PILE_MASK


def size_of(move: i64) -> i64:
    return move >> 2 * PILE_BITS


def mix(value: i64) -> i64:
    value = (value ^ value >> 31) * MIX_FACTOR
    return value ^ value >> 29


def lower_ranks(card: i64, faces: i64) -> i64:
    """How many ranks below `card`'s are among `faces`."""
    faces |= faces >> 2 * SUIT_LANE
    return lower_in_suit(card & RANK_MASK, faces | faces >> SUIT_LANE)


def lower_in_suit(card: i64, faces: i64) -> i64:
    """How many of `faces` must go home before `card`."""
    one: i64 = 1
    return RANK_COUNTS[faces >> (card & ~RANK_MASK) & (one << (card & RANK_MASK)) - 1]


# Not `acyclic`: mypyc 2.5 corrupts memory when it frees a long chain of such objects.
@final
class Stack:
    """A pile as an immutable linked list: the top card, and the stack under it.

    Positions share stacks, so a move copies only the cards that it lifts.
    """

    def __init__(self, card: i64, under: Stack | None, down: bool = False) -> None:
        self.card = card
        self.down = down
        self.floor = card
        self.height: i64 = 0
        self.faces: i64 = 0
        self.key: i64 = card + 1
        self.run: i64 = 0
        """How many cards, from this one down, can be moved together."""
        self.tangle: i64 = 0
        """A hash of the column's disorder: the cards that lie where no move could put them."""
        self.cost: i64 = 0
        self.bare_cost: i64 = 0
        """The cost once this card is on top, and so face up."""
        self.mark: i64 = 0
        """The number that `PileNumbers` gave this pile, cached."""
        if under is None:
            self.under: Stack = self
        else:
            one: i64 = 1
            self.floor = under.floor
            self.height = under.height + 1
            self.faces = under.faces | one << card
            self.key = under.key * PILE_FACTOR + card + (DOWN_BIT if down else 0)
            self.under = under


COLUMN_FLOOR: Final = Stack(COLUMN, None)
CELL_FLOOR: Final = Stack(CELL, None)
WASTE_FLOOR: Final = Stack(WASTE_PILE, None)
RESERVE_FLOOR: Final = Stack(RESERVE, None)


def beneath(top: Stack, cards: i64) -> Stack:
    for _ in range(cards):
        top = top.under
    return top


@final
class Node:
    """A position, and the move that led to it."""

    def __init__(self, piles: vec[Stack], parent: Node | None, move: i64) -> None:
        self.piles = piles
        self.parent = parent
        self.move = move
        self.home: i64 = 0
        """The set of faces on the foundations. `home_twice` has those with both copies there."""
        self.home_twice: i64 = 0
        self.stock: i64 = 0
        self.talon: i64 = 0
        """The set of cards left in the talon. This and `waste` are used only if `keeps_talon`."""
        self.waste: i64 = 0
        self.left: i64 = 0
        """Cards not yet home."""
        self.cost: i64 = 0
        self.key: i64 = 0
        """A hash that is equal for equivalent positions. No proof of a loss relies on it."""
        self.family: i64 = 0
        """The sum of the piles' tangles. Positions that differ only in built cards share it."""

    def child(self, move: i64) -> Node:
        child = Node(self.piles[:], self, move)
        child.home = self.home
        child.home_twice = self.home_twice
        child.stock = self.stock
        child.talon = self.talon
        child.waste = self.waste
        child.left = self.left
        child.cost = self.cost
        child.key = self.key
        child.family = self.family
        return child
