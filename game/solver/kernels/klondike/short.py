"""A beam search for a short Klondike line, with one level for each step. It proves nothing."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from game.solver.kernels.common.masks import SLOTS, card_table, size
from game.solver.kernels.klondike.model import (
    HEIGHT_BITS,
    HEIGHT_MASK,
    LAP_SHIFT,
    PACK,
    RANK_BITS,
    KlondikeStep,
    at_home,
    next_up,
    safe,
    unit,
    with_twins,
)
from game.solver.kernels.klondike.proof import Proof

# Every card goes up once in any win, so a line's cost counts only its other actions.
ACTION: Final = 8
# The heuristic's weights, in the same units, for the progress that a position has made.
HIDDEN_CARD: Final = 6
PER_DEPTH: Final = 1
CARD_HOME: Final = 1
CARD_IN_WASTE: Final = 1

NEAREST_MEMBERS: Final = 12
NODES_A_PROBE: Final = 1000
NODES_A_LEVEL: Final = 4000
WASTE_SHIFT: Final = LAP_SHIFT + 2


@final
class Node:
    """A position, and the step that led to it."""

    def __init__(self, parent: Node | None, start: i64, card: i64, up: bool) -> None:
        self.parent = parent
        self.start = start
        self.card = card
        self.up = up
        self.dealt: i64 = 0
        self.tops: i64 = 0
        self.heights: i64 = 0
        self.code: i64 = 0
        self.waste: i64 = 0
        self.cost: i64 = 0
        self.promise: i64 = 0
        """The estimated saving in cost from the cards uncovered so far."""

    def steps(self) -> list[KlondikeStep]:
        steps: list[KlondikeStep] = []
        node = self
        while (parent := node.parent) is not None:
            steps.append(KlondikeStep(node.start, node.card, node.up))
            node = parent
        return steps[::-1]


@final
class Shortener:
    def __init__(self, proof: Proof) -> None:
        deal = proof.deal
        self.deal = deal
        self.proof = proof
        self.orbit = proof.orbit
        self.budget = proof.memo.meter.budget
        self.guide: Node | None = None
        """The level's best node that is known to win. Keeping it means that the win is never lost.
        """
        self.guide_steps: list[KlondikeStep] = []
        self.allowance: i64 = 0
        self.draws = card_table()
        """The draws and redeal that bring each card in reach to the top of the waste."""
        self.next_pass: i64 = 0
        self.by_score: dict[int, list[Node]] = {}
        self.root = Node(None, 0, 0, False)
        self.root.dealt, self.root.tops = deal.dealt, deal.tops
        self.root.heights, self.root.waste = deal.heights, deal.waste

    def search(self, width: i64) -> list[KlondikeStep]:
        """The cheapest of the longest lines found: a win, if the proof has one."""
        self.guide = self.root if self.proof.won else None
        self.guide_steps = self.proof.steps
        self.proof.noise = 0
        level = [self.root]
        while level[0].dealt != 0 and self.budget.spend(0):
            self.by_score = {}
            for node in level:
                self._expand(node)
            if (guide := self.guide) is not None:
                self._price_talon(guide)
                step = self.guide_steps.pop()
                self.guide = self._child(guide, step.heights, step.card, step.up)
            survivors = self._survivors(width)
            if not survivors:
                break
            level = survivors
        if level[0].dealt == 0:
            return min(level, key=lambda node: node.cost).steps()
        return (self.guide or level[0]).steps() + self.guide_steps[::-1]

    def _survivors(self, width: i64) -> list[Node]:
        survivors: list[Node] = []
        seen: set[int] = set()
        self.allowance = NODES_A_LEVEL
        for score in sorted(self.by_score):
            for node in self.by_score[score]:
                if len(survivors) == width:
                    break
                self._settle(node)
                key = node.code + node.heights + (size(node.waste) << WASTE_SHIFT)
                if key not in seen:
                    seen.add(key)
                    if self._may_win(node):
                        survivors.append(node)
        if self.guide is not None and self.guide not in survivors:
            survivors.append(self.guide)
        return survivors

    def _may_win(self, node: Node) -> bool:
        """Whether to keep a node in the beam.

        One that scores better than the guide gets a short proof search. It is dropped if that
        proves it lost, and becomes the guide if that finds a win.
        """
        guide, proof = self.guide, self.proof
        if guide is None or self.allowance <= 0 or _score(node) >= _score(guide):
            return True
        proof.node_limit = NODES_A_PROBE
        proof.probe(node.dealt, node.tops, node.heights, node.code, node.waste)
        self.allowance -= 1 + NODES_A_PROBE - proof.node_limit
        if proof.won:
            self.guide, self.guide_steps = node, proof.steps
        return proof.won or proof.node_limit <= 0

    def _settle(self, node: Node) -> None:
        while (cards := _plainly_safe(node) & ~node.dealt) != 0:
            node.heights += unit(cards & -cards)

    def _expand(self, node: Node) -> None:
        forced = _plainly_safe(node) & node.tops
        if forced != 0:
            self._offer(self._child(node, node.heights, forced & -forced, True))
            return
        orbit = self.orbit
        movable = node.tops | self._price_talon(node)
        for member in range(orbit.explore(node.dealt, node.tops, node.heights, NEAREST_MEMBERS)):
            heights = orbit.heights[member]
            ups = orbit.ups[member] & movable
            downs = orbit.downs[member] & movable & ~(ups & safe(at_home(heights)))
            if member != 0:
                ups &= ~orbit.ups[orbit.parent[member]]
                downs &= ~orbit.downs[orbit.parent[member]]
            self._offer_each(node, heights, ups, True)
            self._offer_each(node, heights, downs, False)

    def _offer_each(self, node: Node, heights: i64, cards: i64, up: bool) -> None:
        while cards != 0:
            self._offer(self._child(node, heights, cards & -cards, up))
            cards &= cards - 1

    def _offer(self, node: Node) -> None:
        score = _score(node)
        equals = self.by_score.get(score)
        if equals is None:
            self.by_score[score] = [node]
        else:
            equals.append(node)

    def _price_talon(self, node: Node) -> i64:
        """Fill in `draws` and `next_pass`, and return the talon cards in reach."""
        deal = self.deal
        now = deal.in_reach(node.dealt, node.waste)
        self.next_pass = 0
        if deal.endless or node.code >> LAP_SHIFT < deal.redeals:
            self.next_pass = deal.in_reach(node.dealt, 0) & ~now
        waste = size(node.waste)
        round_up = deal.draw - 1
        to_redeal = (size(node.dealt & deal.talon) - waste + round_up) // deal.draw + 1
        place: i64 = 0
        for card in deal.order:
            if card & node.dealt != 0:
                place += 1
                if card & now != 0:
                    self.draws[card % SLOTS] = (place - waste + round_up) // deal.draw
                elif card & self.next_pass != 0:
                    self.draws[card % SLOTS] = to_redeal + (place + round_up) // deal.draw
        return now | self.next_pass

    def _child(self, node: Node, heights: i64, card: i64, up: bool) -> Node:
        deal = self.deal
        child = Node(node, heights, card, up)
        child.dealt = node.dealt ^ card
        child.tops = deal.uncovered(node.tops, card)
        child.heights = heights + unit(card) if up else heights
        child.code = node.code + deal.weight[card % SLOTS]
        child.waste = node.waste
        child.promise = node.promise
        actions: i64 = 0 if up else 1
        if heights != node.heights:
            actions += 2 * size(at_home(node.heights) & ~at_home(heights))
        if card & deal.talon != 0:
            actions += self.draws[card % SLOTS]
            child.waste = deal.before[card % SLOTS] & child.dealt
            if card & self.next_pass != 0 and not deal.endless:
                child.code += 1 << LAP_SHIFT
        elif card & deal.floor == 0:
            child.promise += HIDDEN_CARD + PER_DEPTH * deal.depth[card % SLOTS]
        # Before a card goes up, a run that lies on it may have to hop to its twin, which costs a
        # move.
        loose = PACK & ~child.dealt & ~at_home(child.heights)
        risen = at_home(child.heights) & ~at_home(node.heights) & ~(node.dealt & deal.talon)
        hops = size(risen & with_twins(loose) << RANK_BITS)
        child.cost = node.cost + ACTION * actions + ACTION // 2 * hops
        return child


def _score(node: Node) -> i64:
    score = node.cost - node.promise - CARD_HOME * _cards_home(node.heights)
    return score + CARD_IN_WASTE * size(node.waste)


def _plainly_safe(node: Node) -> i64:
    """Safe cards that are next for a foundation, with no run on them or on their twins."""
    home = at_home(node.heights)
    return next_up(home) & safe(home) & ~(with_twins(PACK & ~node.dealt & ~home) << RANK_BITS)


def _cards_home(heights: i64) -> i64:
    count: i64 = 0
    for shift in range(i64(0), HEIGHT_BITS, RANK_BITS):
        count += heights >> shift & HEIGHT_MASK
    return count
