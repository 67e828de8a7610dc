"""Monte Carlo playouts of TriPeaks and Golf, with a greedy policy that sees no hidden card."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from game.solver.kernels.clearing.overlaps import RANK_SLOTS, Overlaps
from game.solver.kernels.common.masks import SLOTS

# Stands for a card when the move is a draw.
DRAWING: Final = 0

# A playout's score. A lost game scores `NEAR_MISS`, halved for each card left.
WIN: Final = 1000
SPARE_DRAW: Final = 8
NEAR_MISS: Final = 300

# What the policy scores for each card of a chain of plays. These were tuned by playing TriPeaks.
ANY_CARD: Final = 102
PER_ROW: Final = 85
TURNS_CARD: Final = 107
TURNS_CARD_PER_ROW: Final = 217
LOOSENS_CARD: Final = 39
LEAVES_ONE_FREE_COVER: Final = 81
LEAVES_TWIN: Final = 91
LEAVES_NEIGHBOUR: Final = -85
# These two are multiplied by the fraction of the unseen cards that are of that kind.
UNSEEN_NEIGHBOURS: Final = -1336
UNSEEN_TWINS: Final = 776
# For the whole chain. `HURRY` is divided among the draws that are left.
ANY_CHAIN: Final = 63
HURRY: Final = 1490
# For the position after the chain: the chance that a draw starts another chain, whether a card was
# turned, and the chance that the turned card continues this chain.
UNSEEN_STARTERS: Final = 1028
ANY_TURNED: Final = 57
TURNED_GOES_ON: Final = 896
SHARE_BITS: Final = 12
LOWEST: Final = -(1 << 40)


@final
class Playouts:
    """Playouts from one position. `guess` fills in the unseen cards, and `score` plays a game."""

    def __init__(
        self, layout: Overlaps, hidden: int, rank: int, draws: int, unseen: list[int], wrap: bool
    ) -> None:
        self.over: vec[i64] = layout.over
        self.under: vec[i64] = layout.under
        self.rank: vec[i64] = layout.rank
        self.left: i64 = layout.cards
        self.free: i64 = layout.free_among(layout.cards, layout.cards)
        self.hidden: i64 = hidden
        self.top: i64 = rank
        self.stock = vec[i64]([0] * draws)
        last = RANK_SLOTS - 2
        below = [0, last if wrap else 0, *range(1, last), 0]
        above = [0, *range(2, last + 1), 1 if wrap else 0, 0]
        self.below, self.above = vec[i64](below), vec[i64](above)
        self.unseen = vec[i64]([unseen.count(each) for each in range(RANK_SLOTS)])
        self.row = vec[i64]([0] * SLOTS)
        """How many rows lie beneath a card, where any is hidden."""
        for card in layout.piles if hidden else ():
            under = self.under[card % SLOTS]
            self.row[card % SLOTS] = self.row[(under & -under) % SLOTS] + 1 if under else 0

        self._of_rank = vec[i64]([0] * RANK_SLOTS)
        self._fits = vec[i64]([0] * RANK_SLOTS)
        self._counts = vec[i64]([0] * RANK_SLOTS)
        self._share: i64 = 0
        self._best: i64 = 0
        self._best_score: i64 = 0

    def guess(self, ranks: list[int], first: i64) -> None:
        """Assign `ranks` to the unseen cards, starting at index `first` and wrapping round."""
        count: i64 = len(ranks)
        for rank in range(i64(RANK_SLOTS)):
            self._of_rank[rank] = 0
        cards = self.left
        while cards != 0:
            card = cards & -cards
            cards ^= card
            if card & self.hidden:
                self.rank[card % SLOTS] = ranks[first % count]
                first += 1
            self._of_rank[self.rank[card % SLOTS]] |= card
        for place in range(len(self.stock)):
            self.stock[place] = ranks[(first + place) % count]
        for rank in range(i64(RANK_SLOTS)):
            self._fits[rank] = self._of_rank[self.below[rank]] | self._of_rank[self.above[rank]]

    def score(self, card: i64) -> i64:
        """The score of a playout that begins by playing this card, or by `DRAWING`."""
        left, free, top, counts = self.left, self.free, self.top, self._counts
        draws: i64 = len(self.stock)
        unseen: i64 = 0
        for rank in range(i64(RANK_SLOTS)):
            counts[rank] = self.unseen[rank]
            unseen += counts[rank]
        while card != DRAWING or draws:
            if card == DRAWING:
                draws -= 1
                top = self.stock[draws]
                counts[top] -= 1
                unseen -= 1
            else:
                left ^= card
                if left == 0:
                    return WIN + SPARE_DRAW * draws
                freed = self._freed(card, left)
                free, top = free ^ card | freed, self.rank[card % SLOTS]
                turned = freed & self.hidden
                while turned != 0:
                    counts[self.rank[(turned & -turned) % SLOTS]] -= 1
                    unseen -= 1
                    turned &= turned - 1
            card = self._choice(left, free, top, draws, unseen)
        score: i64 = NEAR_MISS
        while left != 0:
            left &= left - 1
            score >>= 1
        return score

    def _freed(self, card: i64, left: i64) -> i64:
        freed: i64 = 0
        under = self.under[card % SLOTS] & left
        while under != 0:
            if self.over[(under & -under) % SLOTS] & left == 0:
                freed |= under & -under
            under &= under - 1
        return freed

    def _choice(self, left: i64, free: i64, top: i64, draws: i64, unseen: i64) -> i64:
        """The first card of the best chain among known cards."""
        if free & self._fits[top] == 0:
            return DRAWING
        self._share = (1 << SHARE_BITS) // (unseen + 1)
        self._best = DRAWING
        self._best_score = self._starters(free) if draws else i64(LOWEST)
        self._extend(left, free, top, ANY_CHAIN + HURRY // (draws + 1), DRAWING, False)
        return self._best

    def _starters(self, free: i64) -> i64:
        starters: i64 = 0
        for rank in range(i64(RANK_SLOTS)):
            # The mask is all ones if a free card fits this rank. A branch here would be
            # mispredicted.
            starters += self._counts[rank] & -(free & self._fits[rank]) >> 63
        return UNSEEN_STARTERS * starters * self._share >> SHARE_BITS

    def _extend(self, left: i64, free: i64, top: i64, score: i64, first: i64, turned: bool) -> None:
        counts = self._counts
        cards = free & self._fits[top]
        while cards != 0:
            card = cards & -cards
            cards ^= card
            rank, rest, others = self.rank[card % SLOTS], left ^ card, free ^ card
            total = score + ANY_CARD + PER_ROW * self.row[card % SLOTS]
            turns = turned
            under = self.under[card % SLOTS] & rest
            while under != 0:
                lower = under & -under
                under ^= lower
                covers = self.over[lower % SLOTS] & rest
                if covers != 0:
                    total += LOOSENS_CARD
                    if covers & others:
                        total += LEAVES_ONE_FREE_COVER
                    continue
                total += TURNS_CARD + TURNS_CARD_PER_ROW * self.row[lower % SLOTS]
                if lower & self.hidden:
                    turns = True
                else:
                    others |= lower
            neighbours = (counts[self.below[rank]] + counts[self.above[rank]]) * self._share
            twins = counts[rank] * self._share
            total += UNSEEN_NEIGHBOURS * neighbours + UNSEEN_TWINS * twins >> SHARE_BITS
            if others & self._of_rank[rank]:
                total += LEAVES_TWIN
            if others & self._fits[rank]:
                total += LEAVES_NEIGHBOUR
            ending = total + self._starters(others)
            if turns:
                ending += ANY_TURNED + (TURNED_GOES_ON * neighbours >> SHARE_BITS)
            lead = first if first else card
            if ending > self._best_score:
                self._best, self._best_score = lead, ending
            self._extend(rest, others, rank, total, lead, turns)
