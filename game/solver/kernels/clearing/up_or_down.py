"""Golf and TriPeaks: depth first, with draws folded into the play that follows them.

Suits never matter, so a position is the cards left, the waste's rank and the cards drawn.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from game.engine.actions import DRAW, Action, move
from game.engine.cards import RANKS
from game.engine.piles import STOCK, WASTE
from game.engine.position import Position
from game.engine.ruleset import Ruleset
from game.rulesets.clearing import UpOrDownGame
from game.solver.budget import Budget
from game.solver.kernels.clearing.overlaps import RANK_SLOTS, Overlaps
from game.solver.kernels.common.masks import SLOTS
from game.solver.kernels.common.memo import MOST_ENTRIES, Memo
from game.solver.outcome import Outcome

RANK_BITS: Final = 4
# Stands for the waste's rank in the key of a position whose next action is a draw.
DRAWING: Final = 0
MOST_CARDS: Final = 52


def solve(
    rules: Ruleset, position: Position, budget: Budget, capacity: int = MOST_ENTRIES
) -> Outcome | None:
    assert isinstance(rules, UpOrDownGame)
    memo = Memo(budget, capacity)
    search = _Search(rules, position, memo)
    cards = search.layout.cards
    rank = position[WASTE][-1].rank if position[WASTE] else DRAWING
    won = search.play(cards, search.layout.free_among(cards, cards), rank, 0, 0)
    return Outcome(memo.verdict(won), search.best)


@final
class _Search:
    def __init__(self, rules: UpOrDownGame, position: Position, memo: Memo) -> None:
        self.memo = memo
        self.layout = Overlaps(rules, position)
        self.stock = vec[i64]([card.rank for card in position[STOCK][::-1]])
        self.fits = vec[i64]([0] * RANK_SLOTS)
        """The tableau cards that may go on each rank."""
        for rank in RANKS:
            for other in RANKS:
                if rules.neighbours(rank, other):
                    self.fits[rank] |= self.layout.of_rank[other]
        self.played = vec[i64]([0] * MOST_CARDS)
        self.drawn = vec[i64]([0] * MOST_CARDS)
        self.deepest: i64 = 0
        self.best: tuple[Action, ...] = ()

    def play(self, left: i64, free: i64, rank: i64, drawn: i64, depth: i64) -> bool:
        if depth > self.deepest:
            self._keep_line(depth)
        if left == 0:
            return True
        self.memo.meter.count(1)
        # Sound, by dominance: having drawn fewer cards is never worse, since more can be drawn at
        # any time. So the table holds the largest stock with which a position has been tried, plus
        # 1.
        stock = len(self.stock) - drawn
        cards = free & self.fits[rank]
        if cards != 0 and self.memo.get(left << RANK_BITS | rank) <= stock:
            self.memo.put(left << RANK_BITS | rank, stock + 1)
            if self._play_each(left, free, cards, drawn, depth):
                return True
        tried = self.memo.get(left << RANK_BITS | DRAWING)
        if tried > stock:
            return False
        self.memo.put(left << RANK_BITS | DRAWING, stock + 1)
        # For the same reason each card is played only at its first chance.
        waiting = free & ~cards
        for place in range(drawn, len(self.stock) - max(tried - 1, 0)):
            cards = waiting & self.fits[self.stock[place]]
            waiting ^= cards
            if cards != 0 and self._play_each(left, free, cards, place + 1, depth):
                return True
        return False

    def _play_each(self, left: i64, free: i64, cards: i64, drawn: i64, depth: i64) -> bool:
        layout = self.layout
        self.drawn[depth] = drawn
        while cards != 0 and not self.memo.stopped:
            card = cards & -cards
            cards ^= card
            self.played[depth] = card
            freed = layout.freed(free, card, left ^ card)
            if self.play(left ^ card, freed, layout.rank[card % SLOTS], drawn, depth + 1):
                return True
        return False

    def _keep_line(self, plays: i64) -> None:
        line: list[Action] = []
        for depth in range(plays):
            line += [DRAW] * (self.drawn[depth] + depth - len(line))
            line.append(move(self.layout.piles[self.played[depth]], WASTE))
        self.deepest = plays
        self.best = tuple(line)
