"""Black Hole's kernel: depth first over the height of each pile and the rank in the hole."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from game.engine.actions import move
from game.engine.cards import KING
from game.engine.piles import WASTE
from game.engine.position import Position
from game.engine.ruleset import Ruleset
from game.solver.budget import Budget
from game.solver.kernels.common.memo import MOST_ENTRIES, Memo
from game.solver.outcome import Outcome

HUNT_NODES: Final = 50_000
HEIGHT_BITS: Final = 2
TALLEST: Final = (1 << HEIGHT_BITS) - 1
RANK_BITS: Final = 4
MOST_STEPS: Final = 64
FAILED: Final = 1
# After this many nodes the search restarts in another order, keeping its transposition table.
NODES_A_ROUND: Final = 20_000


@final
class Search:
    """A depth-first search, pruned by counting steps between neighbouring ranks.

    Ranks count from 0 and lie on a ring, in which edge r joins rank r to the next. Every play
    crosses one edge. Sound: the ring's length is odd, so the cards left and the last rank to be
    played determine exactly how often a win crosses each edge. `ends` is the set of last ranks that
    the crossings so far still allow, and a position where it is empty is lost.
    """

    def __init__(self, piles: list[list[int]], hole: int, memo: Memo) -> None:
        self.memo = memo
        self.count: i64 = len(piles)
        self.heights = vec[i64]([len(pile) for pile in piles])
        self.tops = vec[i64]([pile[-1] if pile else -1 for pile in piles])
        self.ranks = vec[i64]([-1] * (len(piles) << HEIGHT_BITS))
        self.code: i64 = 0
        for number, pile in enumerate(piles):
            self.code += len(pile) << HEIGHT_BITS * number
            for place, rank in enumerate(pile):
                self.ranks[(number << HEIGHT_BITS) + place + 1] = rank
        self.crossed = vec[i64]([0] * KING)
        self.allowed = vec[i64]([0] * (KING * MOST_STEPS))
        """For each edge and number of crossings, the set of last ranks that remain possible."""
        self.ends: i64 = 0
        for end in range(KING):
            self._allow([rank for pile in piles for rank in pile], hole, end)
        self.path = vec[i64]([0] * MOST_STEPS)
        self.best: list[int] = []
        self.node_limit: i64 = 0
        self.first: i64 = 0

    def _allow(self, cards: list[int], hole: int, end: int) -> None:
        meeting = [2 * cards.count(rank) + (rank == hole) - (rank == end) for rank in range(KING)]
        crossings = [
            sum((-1) ** step * meeting[edge - step] for step in range(KING)) // 2
            for edge in range(KING)
        ]
        if min(crossings) >= 0 and end in cards:
            self.ends |= 1 << end
            for edge, most in enumerate(crossings):
                for crossed in range(most + 1):
                    self.allowed[edge * MOST_STEPS + crossed] |= 1 << end

    def decide(self, hole: i64) -> bool:
        while True:
            self.node_limit = NODES_A_ROUND
            if self._visit(self.code, hole, self.ends, 0):
                return True
            if self.node_limit > 0 or self.memo.stopped:
                return False
            self.first = (self.first + 1) % self.count

    def _visit(self, code: i64, hole: i64, ends: i64, depth: i64) -> bool:
        if depth > len(self.best):
            self.best = [self.path[step] for step in range(depth)]
        if code == 0:
            return True
        key = code << RANK_BITS | hole
        if ends == 0 or self.memo.get(key):
            return False
        self.memo.meter.count(1)
        self.node_limit -= 1
        up: i64 = 0 if hole == KING - 1 else hole + 1
        down: i64 = KING - 1 if hole == 0 else hole - 1
        one: i64 = 1
        # Tall piles are tried first, so that few cards are still covered near the end.
        for height in range(i64(TALLEST), 0, -1):
            for turn in range(self.count):
                pile = turn + self.first
                if pile >= self.count:
                    pile -= self.count
                rank = self.tops[pile]
                if (rank != up and rank != down) or self.heights[pile] != height:  # noqa: PLR1714
                    continue
                if self.node_limit <= 0 or self.memo.stopped:
                    return False
                edge = hole if rank == up else rank
                self.path[depth] = pile
                self._shift(pile, edge, 1)
                left = ends & self.allowed[edge * MOST_STEPS + self.crossed[edge]]
                won = self._visit(code - (one << HEIGHT_BITS * pile), rank, left, depth + 1)
                self._shift(pile, edge, -1)
                if won:
                    return True
        if self.node_limit > 0 and not self.memo.stopped:
            self.memo.put(key, FAILED)
        return False

    def _shift(self, pile: i64, edge: i64, cards: i64) -> None:
        self.crossed[edge] += cards
        self.heights[pile] -= cards
        self.tops[pile] = self.ranks[(pile << HEIGHT_BITS) + self.heights[pile]]


def solve(
    rules: Ruleset, position: Position, budget: Budget, capacity: int = MOST_ENTRIES
) -> Outcome | None:
    piles = [[card.rank - 1 for card in position[name]] for name in rules.tableau]
    if not position[WASTE] or any(len(pile) > TALLEST for pile in piles):
        return None
    hole = position[WASTE][-1].rank - 1
    memo = Memo(budget, capacity)
    search = Search(piles, hole, memo)
    verdict = memo.verdict(search.decide(hole))
    return Outcome(verdict, tuple(move(rules.tableau[pile], WASTE) for pile in search.best))


def hunt_nodes(rules: Ruleset) -> int:
    return HUNT_NODES
