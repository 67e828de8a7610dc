"""A beam search for each stage of a column game. A stage ends with a deal from the stock.

Each level of the beam is one move deeper, and keeps only the `width` cheapest positions. Since it
drops the others, it can find a win but never prove a loss.
"""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from game.solver.kernels.columns.beam_queues import Buckets, Families, Shortlist
from game.solver.kernels.columns.game import NEVER, ColumnGame
from game.solver.kernels.columns.nodes import (
    DEAL,
    HOME,
    MOVE_BITS,
    MOVE_MASK,
    PILE_FACTOR,
    Node,
    pack_move,
    size_of,
    source_of,
    target_of,
)
from game.solver.kernels.common.meter import Meter

# A queued successor is one word: its move, its parent's index in the level, and a flag that says
# that it has already been given its family's penalty.
PARENT_BITS: Final = 18
PARENT_MASK: Final = (1 << PARENT_BITS) - 1
DEFERRED: Final = 1 << PARENT_BITS + MOVE_BITS
SEEN_PER_FAMILY: Final = 4
SEEN_PER_WIDTH: Final = 64
FEWEST_SEEN: Final = 2048
MOST_SEEN: Final = 1 << 20
PREPARING_STALL_LIMIT: Final = 2
# Where a game wants variety, this many positions are shortlisted for each one that is dealt to.
CHOICE: Final = 3


@final
class Beam:
    """One beam search, at one width."""

    def __init__(self, game: ColumnGame, meter: Meter, start: Node, width: i64) -> None:
        self.game = game
        self.meter = meter
        self.width = width
        self.best = start
        """The win, or else the most promising position of the last stage reached."""
        self.crowded = False
        """Whether any level had more positions than the beam could hold."""
        slots: i64 = FEWEST_SEEN
        while slots < width * SEEN_PER_WIDTH and slots < MOST_SEEN:
            slots *= 2
        self._seen = vec[i64]([0] * slots)
        self._seen_mask = slots - 1
        self._salt: i64 = 0
        self._families = Families(slots // SEEN_PER_FAMILY)
        self._successors = Buckets()

    def run(self) -> bool:
        """Search, and say whether a win was found."""
        game = self.game
        level = vec[Node]([self.best])
        self._is_new(self.best.key)
        while len(level) and self._going():
            self.best = level[0]
            if self.best.stock == 0:
                self._stage(level, game.last_stall_limit, None, None)
                break
            ready = Shortlist(self.width * (CHOICE if game.deal_kin_cost else 1))
            if game.deals_to_columns:
                tidy = Shortlist(self.width)
                self._stage(level, game.stall_limit, ready, tidy)
                self._prepare(tidy.best_first(), ready)
            else:
                self._stage(level, game.stall_limit, ready, None)
            level = self._dealt(ready)
        return self.best.left == 0

    def _going(self) -> bool:
        return self.best.left > 0 and not self.meter.refused

    def _prepare(self, level: vec[Node], ready: Shortlist) -> None:
        """Search on from the cheapest positions, now also costing where the next row will land."""
        self._salt += PILE_FACTOR
        for node in level:
            self._is_new(node.key)
        self.game.preparing = True
        self._stage(level, PREPARING_STALL_LIMIT, ready, None)
        # Each move that fills a gap raises the cost, so the beam may have stalled before it reached
        # a position that allows the deal. In that case, fill the gaps directly.
        for node in level:
            if ready.bar == NEVER and not self.game.may_deal(node) and self.meter.count():
                filled = self.game.ready_to_deal(node)
                if self.game.may_deal(filled):
                    ready.offer(filled, filled.cost + self.game.deal_price(filled))
        self.game.preparing = False

    def _dealt(self, ready: Shortlist) -> vec[Node]:
        level = vec[Node]()
        for node in self._varied(ready) if self.game.deal_kin_cost else ready.best_first():
            if not self._going():
                break
            level = self._admit(level, self.game.play(node, DEAL), False)
        return level

    def _varied(self, ready: Shortlist) -> vec[Node]:
        """The positions to deal to, with a penalty on each for the better ones of its family."""
        game = self.game
        chosen = Shortlist(self.width)
        self._families.next_level()
        for node in ready.best_first():
            self.meter.poll()
            delay = self._families.meet(node.family, game.deal_kin_cost, 0)
            chosen.offer(node, node.cost + game.deal_price(node) + delay)
        return chosen.best_first()

    def _stage(
        self, level: vec[Node], stall_limit: i64, ready: Shortlist | None, tidy: Shortlist | None
    ) -> None:
        game = self.game
        lowest: i64 = NEVER
        stalled: i64 = 0
        while len(level) and self._going():
            stalled += 1
            self._successors.clear(level[0].cost)
            for index in range(len(level)):
                if not self.meter.count():
                    return
                node = level[index]
                cost = node.cost
                limit: i64 = NEVER // 2
                if cost < self.best.cost:
                    self.best = node
                if tidy is not None:
                    tidy.offer(node, cost)
                if ready is not None:
                    deal_price = game.deal_price(node)
                    if game.may_deal(node):
                        ready.offer(node, cost + deal_price)
                    limit = min(limit, ready.bar + game.margin - cost - deal_price)
                    if game.preparing:
                        cost += deal_price
                if cost < lowest:
                    lowest, stalled = cost, 0
                self._expand(node, index, cost, limit)
            if stalled > stall_limit:
                return
            level = self._survivors(level)

    def _expand(self, node: Node, index: i64, cost: i64, limit: i64) -> None:
        game, successors = self.game, self._successors
        straight_back = pack_move(target_of(node.move), source_of(node.move), size_of(node.move))
        for number in range(game.list_moves(node)):
            move, price = game.moves[number], game.prices[number]
            if price < limit and move != straight_back:
                successors.add(cost + price, index << MOVE_BITS | move)

    def _survivors(self, parents: vec[Node]) -> vec[Node]:
        """The next level: the cheapest successors that have not been seen before."""
        game = self.game
        level = vec[Node]()
        self._families.next_level()
        while self._going():
            entry = self._successors.pop()
            if entry < 0:
                break
            if len(level) == self.width:
                self.crowded = True
                break
            parent, move = parents[entry >> MOVE_BITS & PARENT_MASK], entry & MOVE_MASK
            plain = source_of(move) < HOME and target_of(move) < HOME
            key = game.key_after(parent, move) if plain else 0
            if not entry & DEFERRED:
                if not (self._is_new(key) if plain else not game.is_idle(parent, move)):
                    continue
                if game.kin_cost and (delay := self._delay(parent, move)):
                    self._successors.defer(delay, entry | DEFERRED)
                    continue
            child = game.play(parent, move)
            level = self._admit(level, child, child.key == key)
        return level

    def _delay(self, parent: Node, move: i64) -> i64:
        game = self.game
        return self._families.meet(game.family_after(parent, move), game.kin_cost, game.stale_cost)

    def _admit(self, level: vec[Node], node: Node, known_new: bool) -> vec[Node]:
        self.meter.poll()
        settled = self.game.forced(node)
        if settled.left == 0:
            self.best = settled
        if (known_new and settled is node) or self._is_new(settled.key):
            return append(level, settled)
        return level

    def _is_new(self, key: i64) -> bool:
        """Look a key up in the transposition table, and store it. A collision overwrites."""
        key += self._salt
        slot = key >> 8 & self._seen_mask
        if self._seen[slot] == key:
            return False
        self._seen[slot] = key
        return True
