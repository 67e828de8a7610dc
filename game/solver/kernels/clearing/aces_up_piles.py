"""Aces Up's piles as linked cards, and the table of the piles' tops that are known to lose."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from game.engine.cards import ACE, RANK_MASK

PILES: Final = 4
# A *spot* is a card and where it lies. That is either the floor or what it was dealt on, since a
# card can only move to a gap. The spot of a card on the floor is the card itself.
FLOOR: Final = 0
RAISED: Final = 64
CARD_MASK: Final = RAISED - 1
SPOTS: Final = 2 * RAISED
# A *table* is the four top spots in one word.
SPOT_BITS: Final = 7
SPOT_MASK: Final = SPOTS - 1

# A trie node is one word: its label, its next sibling and its first child. Node 0 stands for none.
LINK_BITS: Final = 25
LINK_MASK: Final = (1 << LINK_BITS) - 1
CHILD_SHIFT: Final = SPOT_BITS + LINK_BITS
# The label that ends a pile's cards. Among siblings it always comes first.
END: Final = RAISED
# Nodes are kept in blocks, so that growth copies nothing and never delays a cancel.
BLOCK_BITS: Final = 12
BLOCK: Final = 1 << BLOCK_BITS
# At 8 bytes each, these are 160 MB.
MOST_NODES: Final = 20_000_000


def top_of(table: i64, pile: i64) -> i64:
    return table >> SPOT_BITS * pile & SPOT_MASK


def with_top(table: i64, pile: i64, spot: i64) -> i64:
    return table ^ (top_of(table, pile) ^ spot) << SPOT_BITS * pile


@final
class Piles:
    """What lies under each spot, and how high the spot is. The floor's height is 0."""

    def __init__(self) -> None:
        self.under = vec[i64]([FLOOR] * SPOTS)
        self.height = vec[i64]([0] + [1] * (SPOTS - 1))
        self.raised_aces = vec[i64]([0] * SPOTS)
        """How many aces, from each spot down, are not on the floor."""

    def put(self, card: i64, under: i64) -> i64:
        """Deal a card onto a spot, and return the card's spot."""
        if under == FLOOR:
            return card
        spot = card + RAISED
        self.under[spot] = under
        self.height[spot] = self.height[under] + 1
        self.raised_aces[spot] = self.raised_aces[under] + (1 if card & RANK_MASK == ACE else 0)
        return spot


@final
class Failures:
    """For each row, a trie of the top cards on which dealing that row loses, whatever is beneath.

    A path spells some of the first pile from the top down, then `END`, and so on for each pile.
    """

    def __init__(self, piles: Piles, rows: i64, capacity: i64) -> None:
        self.full = False
        self.lowest = vec[i64]([0] * PILES)
        """For each pile, the lowest height that the failure just found, or to be added, reads."""
        self._piles = piles
        self._capacity = capacity
        self._blocks = vec[vec[i64]]([vec[i64]([0] * BLOCK)])
        # The root of a row's trie is the node after the row's number.
        self._size = rows + 1

    def refute(self, row: i64, table: i64) -> bool:
        return self._matches(self._word(row + 1), table, 0)

    def add(self, row: i64, table: i64) -> None:
        piles = self._piles
        node = row + 1
        for pile in range(i64(PILES)):
            spot = top_of(table, pile)
            for _ in range(self.lowest[pile], piles.height[spot] + 1):
                node = self._child(node, spot & CARD_MASK)
                spot = piles.under[spot]
            node = self._child(node, END)
        self.full = self._size >= self._capacity

    def _matches(self, word: i64, table: i64, pile: i64) -> bool:
        if pile == PILES:
            return True
        spot = top_of(table, pile)
        height = self._piles.height[spot]
        while word >> CHILD_SHIFT != 0:
            word = self._word(word >> CHILD_SHIFT)
            if word & SPOT_MASK == END and self._matches(word, table, pile + 1):
                self.lowest[pile] = height + 1
                return True
            while word & SPOT_MASK != spot & CARD_MASK:
                sibling = word >> SPOT_BITS & LINK_MASK
                if sibling == 0:
                    return False
                word = self._word(sibling)
            spot = self._piles.under[spot]
            height -= 1
        return False

    def _child(self, parent: i64, label: i64) -> i64:
        """The parent's child with this label, which is made if there is none."""
        first = node = self._word(parent) >> CHILD_SHIFT
        while node != 0:
            word = self._word(node)
            if word & SPOT_MASK == label:
                return node
            node = word >> SPOT_BITS & LINK_MASK
        node = self._size
        self._size += 1
        if node & BLOCK - 1 == 0:
            self._blocks = append(self._blocks, vec[i64]([0] * BLOCK))
        if first != 0 and self._word(first) & SPOT_MASK == END:
            following = self._relink(first, SPOT_BITS, node)
        else:
            following = self._relink(parent, CHILD_SHIFT, node)
        self._blocks[node >> BLOCK_BITS][node & BLOCK - 1] = label | following << SPOT_BITS
        return node

    def _relink(self, node: i64, shift: i64, to: i64) -> i64:
        """Change one of a node's links, and return where it led before."""
        word = self._word(node)
        before = word >> shift & LINK_MASK
        self._blocks[node >> BLOCK_BITS][node & BLOCK - 1] = word ^ (before ^ to) << shift
        return before

    def _word(self, node: i64) -> i64:
        return self._blocks[node >> BLOCK_BITS][node & BLOCK - 1]
