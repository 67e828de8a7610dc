"""The tableau of Golf, TriPeaks or Pyramid as masks: which cards lie on which."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from game.engine.cards import KING
from game.engine.position import Position
from game.rulesets.clearing import ClearingGame
from game.solver.kernels.common.masks import SLOTS, card_table

# Tables indexed by rank have a spare entry at each end, for the neighbours of ace and king.
RANK_SLOTS: Final = KING + 2


@final
class Overlaps:
    """Each card has a bit, from the first pile's bottom card upwards."""

    def __init__(self, rules: ClearingGame, position: Position) -> None:
        self.cards: i64 = 0
        self.rank = card_table()
        self.of_rank = vec[i64]([0] * RANK_SLOTS)
        self.over = card_table()
        """For each card, the set of cards that must be removed before it."""
        self.under = card_table()
        self.piles: dict[int, str] = {}

        held: dict[str, int] = {}
        for name in rules.tableau:
            held[name] = 0
            for card in position[name]:
                bit = self.cards + 1
                self.cards |= bit
                self.rank[bit % SLOTS] = card.rank
                self.of_rank[card.rank] |= bit
                self.piles[bit] = name
                held[name] |= bit
        for lower, name in self.piles.items():
            over = held[name] & -(2 * lower)
            for other in rules.covered_by[name]:
                over |= held[other]
            self._cover(lower, over)

    def _cover(self, card: i64, over: i64) -> None:
        self.over[card % SLOTS] = over
        while over != 0:
            self.under[(over & -over) % SLOTS] |= card
            over &= over - 1

    def free_among(self, cards: i64, left: i64) -> i64:
        free: i64 = 0
        while cards != 0:
            card = cards & -cards
            cards ^= card
            if self.over[card % SLOTS] & left == 0:
                free |= card
        return free

    def freed(self, free: i64, card: i64, left: i64) -> i64:
        """The free cards once `card` has gone and `left` remain."""
        return (free & left) | self.free_among(self.under[card % SLOTS] & left, left)
