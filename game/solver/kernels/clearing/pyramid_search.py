"""The Pyramid search: depth first, with draws folded into the pair that follows them.

Kings are left out, and discarded as they appear when the line is played. Sound: a king pairs with
nothing, so it can only be in the way. Whether the stock's top card is playable then matters only
to a pair of waste and stock: any other use of it leaves the same talon as drawing it first.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from game.engine.cards import KING, Card
from game.engine.piles import WASTE
from game.engine.position import Position
from game.rulesets.games.pyramid import Pyramid
from game.solver.kernels.clearing.overlaps import RANK_SLOTS, Overlaps
from game.solver.kernels.common.masks import SLOTS, card_table, size
from game.solver.kernels.common.memo import Memo

# The talon's cards have the bits above the pyramid's, in the order in which they are drawn.
PYRAMID_BITS: Final = 28
PYRAMID: Final = (1 << PYRAMID_BITS) - 1
MOST_TALON: Final = 24
MOST_PAIRS: Final = 24
# A *time* is a point in the passes through the stock: the number of redeals made in its high bits,
# and the size of the waste in its low ones.
WASTE_BITS: Final = 5
WASTE_MASK: Final = (1 << WASTE_BITS) - 1
# A useful pass removes at least one pair, so this many redeals are the same as no limit.
ENDLESS: Final = MOST_PAIRS + 1
NEVER: Final = (ENDLESS + 1) << WASTE_BITS

# `counts` has three bits for each rank in the talon, from the ace up.
COUNT_BITS: Final = 3
COUNT_MASK: Final = (1 << COUNT_BITS) - 1
# Cards leave in pairs, so the counts above the six follow from the pyramid and the lower counts,
# and a key can leave them out.
LOW_COUNTS: Final = (1 << COUNT_BITS * 6) - 1
EASED_KEY: Final = 1 << (PYRAMID_BITS + MOST_TALON)
HOPEFUL: Final = 1
HOPELESS: Final = 2


def _counted(rank: i64) -> i64:
    return 1 << COUNT_BITS * (rank - 1)


@final
class Search:
    def __init__(self, rules: Pyramid, position: Position, talon: list[Card], memo: Memo) -> None:
        self.memo = memo
        self.layout = Overlaps(rules, position)
        self.pairs_in_talon = rules.stock_top_playable
        self.relaxed = bool(rules.options["relaxed"])
        self.waste: i64 = sum(card.rank != KING for card in position[WASTE])
        self.talon: i64 = 0
        self.counts: i64 = 0
        self.rank = card_table()
        for place, card in enumerate(talon):
            bit: i64 = 1 << (PYRAMID_BITS + place)
            self.talon |= bit
            self.counts += _counted(card.rank)
            self.rank[bit % SLOTS] = card.rank
        self.partners = vec[i64]([0] * RANK_SLOTS)
        """The pyramid cards that pair with each rank."""
        for rank in range(1, KING):
            self.partners[rank] = self.layout.of_rank[KING - rank]

        self.runs: i64 = 0
        self.last_pass: i64 = 0
        self.node_limit: i64 = 0
        self.prunes = True
        self.pairs = vec[i64]([0] * (MOST_PAIRS + 1))
        self.deepest: i64 = 0
        self.best: list[int] = []
        """The pairs of the line that took most from the pyramid, each a mask of two cards."""
        self.redeals_made: i64 = 0

    def run(self, redeals: i64, node_limit: i64, prunes: bool) -> bool:
        self.runs += 1
        self.last_pass = redeals << WASTE_BITS
        self.node_limit = node_limit
        self.prunes = prunes
        cards = self.layout.cards
        free = self.layout.free_among(cards, cards)
        return self._visit(cards | self.talon, free, self.counts, self.waste, 0)

    def _without_kings(self, left: i64, free: i64) -> tuple[i64, i64]:
        while (kings := free & self.layout.of_rank[KING]) != 0:
            left ^= kings & -kings
            free = self.layout.freed(free, kings & -kings, left)
        return left, free

    def _visit(self, left: i64, free: i64, counts: i64, time: i64, depth: i64) -> bool:
        left, free = self._without_kings(left, free)
        taken = size(self.layout.cards & ~left)
        won = left & PYRAMID == 0
        if won or taken > self.deepest:
            self.deepest = taken
            self.best = [self.pairs[place] for place in range(depth)]
            self.redeals_made = time >> WASTE_BITS
            if won:
                return True
        if self.memo.stopped or self.node_limit == 0:
            return False
        # Sound, by dominance: the same cards at an earlier time can reach any later time by
        # drawing. So the table holds the earliest time at which they were tried, and a new run
        # outranks old entries.
        earliness = self.runs * NEVER - time
        if self.memo.get(left) >= earliness:
            return False
        if self.prunes and not self._hopeful(left & PYRAMID, free, counts):
            return False
        self.memo.put(left, earliness)
        self.memo.meter.count(1)
        self.node_limit -= 1

        cards = free
        while cards != 0:
            card = cards & -cards
            cards ^= card
            others = self._mates(card, cards, left)
            if self._pair_each(left, free, counts, time, depth, card, others):
                return True
        return self._use_talon(left, free, counts, time, depth)

    def _mates(self, card: i64, free: i64, left: i64) -> i64:
        """Partners for `card`: among the free cards and, if relaxed, those it alone covers."""
        if self.relaxed:
            free = self.layout.freed(free, card, left ^ card)
        return free & self.partners[self.layout.rank[card % SLOTS]]

    def _use_talon(self, left: i64, free: i64, counts: i64, time: i64, depth: i64) -> bool:
        """Try each talon card at its first chance, the soonest first."""
        waste = time & WASTE_MASK
        this_pass = time - waste
        passed = left & self.talon
        ahead = passed
        for _ in range(waste - 1):
            ahead &= ahead - 1
        passed ^= ahead
        if self._draw_through(left, free, counts, this_pass + max(waste - 1, 0), depth, ahead):
            return True
        return this_pass < self.last_pass and self._draw_through(
            left, free, counts, this_pass + (1 << WASTE_BITS), depth, passed
        )

    def _draw_through(
        self, left: i64, free: i64, counts: i64, time: i64, depth: i64, cards: i64
    ) -> bool:
        """Try each of the talon's `cards` in order. `time` is the time after taking the first."""
        while cards != 0:
            card = cards & -cards
            cards ^= card
            rank = self.rank[card % SLOTS]
            fewer = counts - _counted(rank)
            if self._pair_each(left, free, fewer, time, depth, card, free & self.partners[rank]):
                return True
            behind = left & -(card << 1)
            behind &= -behind
            if self.pairs_in_talon and behind != 0 and self.rank[behind % SLOTS] + rank == KING:
                self.pairs[depth] = card | behind
                fewer -= _counted(KING - rank)
                if self._visit(left ^ card ^ behind, free, fewer, time, depth + 1):
                    return True
            time += 1
        return False

    def _pair_each(
        self, left: i64, free: i64, counts: i64, time: i64, depth: i64, card: i64, others: i64
    ) -> bool:
        while others != 0:
            other = others & -others
            others ^= other
            self.pairs[depth] = card | other
            rest = left ^ card ^ other
            if self._visit(rest, self._freed(free, card, other, rest), counts, time, depth + 1):
                return True
        return False

    def _freed(self, free: i64, card: i64, other: i64, left: i64) -> i64:
        return self.layout.freed(self.layout.freed(free, card, left), other, left)

    def _hopeful(self, left: i64, free: i64, counts: i64) -> bool:
        """Whether a relaxed game, with every talon card always in reach, can be won.

        Sound: it allows every real line once that line's pairs within the talon are left out, and
        those only use up cards. With unlimited passes it is the real game.
        """
        left, free = self._without_kings(left, free)
        if left == 0:
            return True
        key = EASED_KEY | (counts & LOW_COUNTS) << PYRAMID_BITS | left
        known = self.memo.get(key)
        if known != 0:
            return known == HOPEFUL
        self.memo.meter.count(1)
        hopeful = False
        cards = free
        while cards != 0 and not hopeful and not self.memo.stopped:
            card = cards & -cards
            cards ^= card
            rank = self.layout.rank[card % SLOTS]
            others = self._mates(card, cards, left)
            while others != 0 and not hopeful:
                other = others & -others
                others ^= other
                rest = left ^ card ^ other
                hopeful = self._hopeful(rest, self._freed(free, card, other, rest), counts)
            partner = _counted(KING - rank)
            if not hopeful and counts & partner * COUNT_MASK != 0:
                rest = left ^ card
                hopeful = self._hopeful(rest, self.layout.freed(free, card, rest), counts - partner)
        self.memo.put(key, HOPEFUL if hopeful else HOPELESS)
        return hopeful
