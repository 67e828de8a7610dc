"""Decides a Klondike position by depth-first search, with a transposition table of failures.

A loose card that goes up can come straight back, so all of an orbit is won or lost together and is
one node. Steps cannot be undone, so there are no cycles, and a failure is final.

`allowed` is the set of talon cards that may be played next. It replaces the size of the waste in a
position, so that a second visit need try only the cards that were not allowed before.
"""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from game.solver.kernels.common.masks import SLOTS
from game.solver.kernels.common.memo import Memo
from game.solver.kernels.klondike.model import (
    KINGS,
    LAP_SHIFT,
    PACK,
    RANK_BITS,
    KlondikeStep,
    at_home,
    foundation_tops,
    next_up,
    safe,
    spare_pairs,
    unit,
    with_twins,
)
from game.solver.kernels.klondike.orbit import EVERY_MEMBER, Orbit

# A move on the stack is three numbers: its merit for move ordering, the foundations' heights, and
# its card, which is negated if it goes up.
MOVE_SIZE: Final = 3
TRIED: Final = -(1 << 30)
UNCOVERS: Final = 64
PER_HIDDEN_CARD: Final = 4
MAKES_GAP: Final = 48
TALON_DOWN: Final = 32
TALON_UP: Final = 24
FAR_MEMBER: Final = 8

# Random restarts: after each round the search starts again with noise added to its move ordering,
# and keeps its transposition table. One bad early choice then cannot trap it for long.
NODES_A_ROUND: Final = 2000
NOISE: Final = 63
RANDOM_FACTOR: Final = 48271
RANDOM_MODULUS: Final = (1 << 31) - 1

# This bit keeps the relaxed game's keys apart from the real game's in the shared table.
EASED_KEY: Final = 1 << (LAP_SHIFT + 2)


@final
class Proof:
    """With `eased`, it searches a relaxed game in which any talon card may be played at any time.

    A loss there is a real loss, but a win proves nothing.
    """

    def __init__(self, orbit: Orbit, memo: Memo, eased: bool) -> None:
        deal = orbit.deal
        self.deal = deal
        self.orbit = orbit
        self.memo = memo
        self.reserve: i64 = deal.talon if eased or (deal.endless and deal.draw == 1) else 0
        """The talon's cards if all of them are always in reach, and otherwise 0."""
        self.first_code: i64 = EASED_KEY if eased else 0
        self.moves = vec[i64]()
        self.moves_end: i64 = 0
        self.node_limit: i64 = 0
        self.noise: i64 = 0
        self.random: i64 = 1
        self.won = False
        self.steps: list[KlondikeStep] = []
        """The win, last step first."""

    def decide(self) -> None:
        """Search the real game and the relaxed one in turns, until there is a verdict.

        The relaxed game is far smaller. Sound: it allows every real line, so its loss is final.
        """
        eased = None if self.reserve == self.deal.talon else Proof(self.orbit, self.memo, True)
        while not self._run_round():
            if eased is not None and eased._run_round():
                if not eased.won:
                    return
                eased = None

    def _run_round(self) -> bool:
        """Search for one round, and say whether the search is over."""
        deal = self.deal
        self.node_limit = NODES_A_ROUND
        self.probe(deal.dealt, deal.tops, deal.heights, self.first_code, deal.waste)
        self.noise = NOISE
        return self.won or self.node_limit > 0 or self.memo.stopped

    def probe(self, dealt: i64, tops: i64, heights: i64, code: i64, waste: i64) -> None:
        """Search for up to `node_limit` nodes. If it fails with some left, the position is lost."""
        self.moves_end = 0
        self.steps = []
        self.won = self._go_on(dealt, tops, heights, code, waste)

    def _go_on(self, dealt: i64, tops: i64, heights: i64, code: i64, waste: i64) -> bool:
        deal = self.deal
        if self.reserve != 0 or dealt & deal.talon == 0:
            return self._visit(dealt, tops, heights, code, PACK)
        now = deal.in_reach(dealt, waste)
        if deal.endless:
            return self._visit(dealt, tops, heights, code, now | deal.in_reach(dealt, 0))
        if self._visit(dealt, tops, heights, code, now):
            return True
        # Sound: a card that is in reach now gains nothing by waiting for the next pass.
        return code >> LAP_SHIFT < deal.redeals and self._visit(
            dealt, tops, heights, code + (1 << LAP_SHIFT), deal.in_reach(dealt, 0) & ~now
        )

    def _visit(self, dealt: i64, tops: i64, heights: i64, code: i64, allowed: i64) -> bool:
        if dealt == 0:
            return True
        while True:
            home = at_home(heights)
            loose = PACK & ~dealt & ~home
            wanted = next_up(home)
            ups = wanted & spare_pairs(tops, loose)
            # Sound: sending a loose card up stays within the orbit. Doing so first lets different
            # members of the orbit share an entry in the table.
            card = ups & loose
            if card == 0:
                break
            heights += unit(card & -card)
        # Sound: a safe card may be sent up at once (Blake and Gent), but from the talon only
        # if that leaves the same cards in reach.
        card = (ups & tops | wanted & self.reserve & dealt) & safe(home)
        if card != 0:
            return self._step(dealt, tops, heights, code, allowed, card & -card, True)

        key = code + heights
        failed = self.memo.get(key)
        allowed &= ~failed
        if self.reserve == 0:
            # Sound, by dominance: a position that failed with more passes left fails with fewer.
            for lap in range(code >> LAP_SHIFT):
                allowed &= ~self.memo.get(key - ((lap + 1) << LAP_SHIFT))
        if allowed == 0:
            return False

        first = self.moves_end
        self._list_moves(dealt, tops, heights, allowed)
        end = self.moves_end
        untried = end - first
        while untried > 0 and self.node_limit > 0:
            untried -= MOVE_SIZE
            best = self._take_best(first, end)
            card = self.moves[best + 2]
            up = card < 0
            if self._step(
                dealt, tops, self.moves[best + 1], code, allowed, -card if up else card, up
            ):
                return True
        self.moves_end = first
        if self.node_limit > 0:
            self.memo.put(key, failed | allowed)
        return False

    def _list_moves(self, dealt: i64, tops: i64, start: i64, allowed: i64) -> None:
        orbit = self.orbit
        members = orbit.explore(dealt, tops, start, EVERY_MEMBER)
        self.memo.meter.count(members)
        self.node_limit -= 1
        if self.memo.stopped:
            self.node_limit = 0
        movable = tops | allowed & dealt & self.deal.talon
        idle = self.deal.floor | self.reserve
        for member in range(members):
            ups = orbit.ups[member] & movable
            # Sound: if a card can go both up and down, both moves lead to the same orbit.
            downs = orbit.downs[member] & movable & ~ups
            downs &= ~idle | self._needed(orbit.spare[member], orbit.downs[member])
            if member != 0:
                # Sound: if the parent member could make the same step, it led to the same orbit.
                ups &= ~orbit.ups[orbit.parent[member]]
                downs &= ~orbit.downs[orbit.parent[member]] | idle
            movers = ups | downs
            while movers != 0:
                card = movers & -movers
                movers ^= card
                up = card & ups != 0
                merit = self._merit(card, up) - (FAR_MEMBER if member != 0 else 0)
                self._wait(merit, orbit.heights[member], -card if up else card)

    def _needed(self, spare: i64, downs: i64) -> i64:
        """The idle cards worth moving down now, because that would open a place that is lacking.

        An idle card is the last dealt card of its column, or a card of a talon that is always in
        reach. Sound: moving it down uncovers nothing, and its place stays free while it waits. So
        the move can be put off until just before the first move that needs the gap or the card.
        """
        needed = self.reserve & ~spare
        return needed | self.deal.floor if downs & KINGS == 0 else needed

    def _merit(self, card: i64, up: bool) -> i64:
        deal = self.deal
        if card & deal.talon != 0:
            return TALON_UP if up else TALON_DOWN
        if card & deal.floor != 0:
            return MAKES_GAP
        return UNCOVERS + PER_HIDDEN_CARD * deal.depth[card % SLOTS]

    def _wait(self, merit: i64, heights: i64, card: i64) -> None:
        end = self.moves_end
        while len(self.moves) < end + MOVE_SIZE:
            self.moves = append(self.moves, 0)
        self.random = self.random * RANDOM_FACTOR % RANDOM_MODULUS
        self.moves[end] = merit + (self.random & self.noise)
        self.moves[end + 1] = heights
        self.moves[end + 2] = card
        self.moves_end = end + MOVE_SIZE

    def _take_best(self, first: i64, end: i64) -> i64:
        best = first
        for place in range(first + MOVE_SIZE, end, MOVE_SIZE):
            if self.moves[place] > self.moves[best]:
                best = place
        self.moves[best] = TRIED
        return best

    def _step(
        self, dealt: i64, tops: i64, heights: i64, code: i64, allowed: i64, card: i64, up: bool
    ) -> bool:
        deal = self.deal
        dealt ^= card
        tops = deal.uncovered(tops, card)
        code += deal.weight[card % SLOTS]
        after = heights + unit(card) if up else heights
        if not up and card & (deal.floor | self.reserve) != 0:
            won = self._use(dealt, tops, after, code, allowed, card)
        elif card & deal.talon != 0:
            won = self._go_on(dealt, tops, after, code, deal.before[card % SLOTS])
        else:
            won = self._visit(dealt, tops, after, code, allowed)
        if won:
            self.steps.append(KlondikeStep(heights, card, up))
        return won

    def _use(self, dealt: i64, tops: i64, heights: i64, code: i64, allowed: i64, idle: i64) -> bool:
        """Try the moves that need the idle card which has just come down."""
        deal = self.deal
        home = at_home(heights)
        loose = PACK & ~dealt & ~home
        users: i64 = KINGS
        if idle & self.reserve != 0:
            users = with_twins(idle) >> RANK_BITS
            twin = with_twins(idle) & ~idle & next_up(home)
            if twin & tops != 0 and self._step(dealt, tops, heights, code, allowed, twin, True):
                return True
            if twin & loose != 0 and self._visit(dealt, tops, heights + unit(twin), code, allowed):
                return True
        spare = spare_pairs(tops, loose)
        needed = self._needed(spare, deal.downs(dealt, loose, spare))
        movable = (tops | allowed & dealt & deal.talon) & (needed | ~(deal.floor | self.reserve))
        users &= movable | foundation_tops(home) & ~safe(home)
        while users != 0 and self.node_limit > 0:
            card = users & -users
            users ^= card
            if card & home != 0:
                if self._visit(dealt, tops, heights - unit(card), code, allowed):
                    return True
            elif self._step(dealt, tops, heights, code, allowed, card, False):
                return True
        return False
