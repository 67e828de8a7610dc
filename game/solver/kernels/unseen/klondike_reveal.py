"""Klondike's best routes to a face-down card, by a best-first search among the cards seen.

The search continues after it turns a card, but treats that card as unknown: it cannot move, and
nothing can be built on it. A card's *hosts* are the two cards that it may be built on.
"""

from __future__ import annotations

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from game.solver.budget import Budget
from game.solver.kernels.columns.nodes import mix
from game.solver.kernels.common.frontier import Frontier
from game.solver.kernels.common.masks import SLOTS, size
from game.solver.kernels.klondike.model import (
    ACES,
    FIRST_TWINS,
    KINGS,
    LAP_SHIFT,
    PACK,
    RANK_BITS,
    Deal,
    KlondikeStep,
    at_home,
    foundation_tops,
    next_up,
    safe,
    spare_pairs,
    unit,
    with_twins,
)

LOW_CARDS: Final = (1 << 4 * RANK_BITS) - 1
NO_OUTLOOK: Final = 1 << 20

# These costs were tuned by self-play. For a column, and the card that lies on its face-down ones:
PER_HIDDEN: Final = 60
PER_HIDDEN_SQUARED: Final = 18
ON_FLOOR: Final = 7
KING_ON_HIDDEN: Final = 8
PER_HOST_IN_TALON: Final = 28
PER_HOST_AT_HOME: Final = 32
TWIN_IS_LOOSE: Final = -6
TWIN_IS_LOOSE_PER_HIDDEN: Final = 14
# For a card at home:
AT_HOME: Final = -38
# For a card of the talon:
IN_TALON: Final = -4
LOW_IN_TALON: Final = -12
KING_IN_TALON: Final = -32
MAY_GO_UP: Final = -14
MAY_COME_DOWN: Final = -10
TALON_HAS_PLACE: Final = -12
TALON_TWIN_IS_LOOSE: Final = 8
TALON_HOST_AT_HOME: Final = 16
TALON_HOST_UNSEEN: Final = -27
# For an unseen card:
UNSEEN_HAS_PLACE: Final = 3
UNSEEN_TWIN_IS_LOOSE: Final = 24
UNSEEN_HOST_AT_HOME: Final = 15
UNSEEN_IS_NEXT_UP: Final = 15
# For each step: `STEP` orders the search, and `BLIND_STEP` counts against a route for each step
# before it turns its first card.
STEP: Final = 5
BLIND_STEP: Final = 1
# Not tuned. Where passes are limited, for each card of the talon that is passed over.
PASSED_OVER: Final = 3


@final
class Route:
    """A position, and the path to it. Its `tops` leave out the cards that the path has turned."""

    def __init__(self, deal: Deal, parent: Route | None) -> None:
        self.parent = parent
        self.dealt: i64 = deal.dealt if parent is None else parent.dealt
        self.tops: i64 = deal.tops if parent is None else parent.tops
        self.heights: i64 = deal.heights if parent is None else parent.heights
        self.waste: i64 = deal.waste if parent is None else parent.waste
        self.code: i64 = i64(0) if parent is None else parent.code
        self.depth: i64 = i64(0) if parent is None else parent.depth
        self.turned: i64 = i64(0) if parent is None else parent.turned
        self.card: i64 = 0
        """The dealt card that has just left its place, if any."""
        self.now: i64 = 0
        self.later: i64 = 0
        """The talon's cards that are in reach in this pass, and those only in the next."""
        self.cost: i64 = 0
        self.turning: Route | None = None
        """The earlier node at which the path first turned a card, if there is one."""
        if parent is not None and parent.turned != 0:
            self.turning = parent.turning or parent
        self.outlook: i64 = NO_OUTLOOK
        """For a node that turns the first card: the cost of the best line through it."""

    def steps(self) -> list[KlondikeStep]:
        steps: list[KlondikeStep] = []
        route = self
        while (parent := route.parent) is not None:
            if route.card != 0:
                steps.append(
                    KlondikeStep(parent.heights, route.card, route.heights != parent.heights)
                )
            route = parent
        return steps[::-1]


def _twins(cards: i64) -> i64:
    return (cards & FIRST_TWINS) << 1 | cards >> 1 & FIRST_TWINS


def _cost(deal: Deal, route: Route) -> i64:
    home = at_home(route.heights)
    loose = PACK & ~route.dealt & ~home
    talon, reach = route.dealt & deal.talon, route.now | route.later
    unseen = route.dealt & ~talon & ~route.tops
    rivalled = _twins(loose)
    cost = AT_HOME * size(home)

    tops = route.tops | route.turned
    while tops != 0:
        card = tops & -tops
        tops ^= card
        hidden = deal.depth[card % SLOTS]
        cost += hidden * (PER_HIDDEN + PER_HIDDEN_SQUARED * hidden)
        if card & unseen != 0:
            continue
        if card & KINGS != 0:
            if hidden:
                cost += KING_ON_HIDDEN
        elif hidden == 0:
            cost += ON_FLOOR
        else:
            hosts = with_twins(card) << RANK_BITS
            cost += PER_HOST_IN_TALON * size(hosts & talon) + PER_HOST_AT_HOME * size(hosts & home)
            if card & rivalled != 0:
                cost += TWIN_IS_LOOSE + TWIN_IS_LOOSE_PER_HIDDEN * hidden

    placed, wanted = spare_pairs(route.tops, loose) >> RANK_BITS, next_up(home)
    host_at_home = with_twins(home) >> RANK_BITS & ~ACES
    cost += IN_TALON * size(talon) + LOW_IN_TALON * size(talon & LOW_CARDS)
    cost += KING_IN_TALON * size(talon & KINGS)
    cost += MAY_GO_UP * size(reach & wanted) + MAY_COME_DOWN * size(reach & placed)
    cost += TALON_HAS_PLACE * size(talon & placed) + TALON_TWIN_IS_LOOSE * size(talon & rivalled)
    cost += TALON_HOST_AT_HOME * size(talon & host_at_home)
    cost += TALON_HOST_UNSEEN * size(talon & with_twins(unseen) >> RANK_BITS)
    cost += UNSEEN_HAS_PLACE * size(unseen & placed) + UNSEEN_IS_NEXT_UP * size(unseen & wanted)
    cost += UNSEEN_TWIN_IS_LOOSE * size(unseen & rivalled)
    cost += UNSEEN_HOST_AT_HOME * size(unseen & host_at_home)
    if not deal.endless:
        cost += PASSED_OVER * (size(route.waste) + (route.code >> LAP_SHIFT) * size(deal.talon))
    return cost


@final
class _Search:
    def __init__(self, deal: Deal, nodes: i64, budget: Budget) -> None:
        self._deal = deal
        self._frontier = Frontier(nodes, budget)
        self._routes = vec[Route]()
        self._open_talon = deal.endless and deal.draw == 1

    def turnings(self, enough: i64, most: i64) -> list[Route]:
        found: list[Route] = []
        frontier = self._frontier
        start = Route(self._deal, None)
        self._look_through_talon(start)
        self._offer(start)
        while frontier.meter.count() and frontier.meter.nodes <= (enough if found else most):
            number = frontier.pop()
            if number < 0:
                break
            route = self._routes[number]
            if route.turned != 0:
                first = route.turning or route
                if first.outlook == NO_OUTLOOK:
                    found.append(first)
                first.outlook = min(first.outlook, route.cost + BLIND_STEP * first.depth)
            self._expand(route)
        return found

    def _expand(self, route: Route) -> None:
        deal, home = self._deal, at_home(route.heights)
        loose = PACK & ~route.dealt & ~home
        spare, reach = spare_pairs(route.tops, loose), route.now | route.later
        ups = next_up(home) & (spare & (loose | route.tops) | reach)
        # Taking a safe card from the talon may change which others come in reach.
        forced = ups & safe(home)
        if not self._open_talon:
            forced &= ~reach
        if forced != 0:
            self._move(route, forced & -forced, True)
            return
        movable = (route.tops | reach) & ~ups | foundation_tops(home) & ~safe(home)
        # A king that fills its column has no better place.
        downs = deal.downs(route.dealt, loose, spare) & movable & ~(route.tops & deal.floor & KINGS)
        cards = ups | downs
        while cards != 0:
            card = cards & -cards
            cards ^= card
            self._move(route, card, card & ups != 0)

    def _move(self, parent: Route, card: i64, up: bool) -> None:
        deal = self._deal
        route = Route(deal, parent)
        route.now, route.later = parent.now, parent.later
        if up:
            route.heights += unit(card)
        elif card & parent.dealt == 0:
            route.heights -= unit(card)
        if card & parent.dealt != 0:
            route.card = card
            route.depth += 1
            route.dealt ^= card
            route.code += deal.weight[card % SLOTS]
            route.tops &= ~card
            route.turned |= deal.under[card % SLOTS]
            if card & deal.talon != 0:
                if card & parent.later != 0 and not deal.endless:
                    route.code += 1 << LAP_SHIFT
                route.waste = deal.before[card % SLOTS] & route.dealt
                self._look_through_talon(route)
        self._offer(route)

    def _look_through_talon(self, route: Route) -> None:
        deal = self._deal
        if self._open_talon:
            route.now = route.dealt & deal.talon
            return
        route.now, route.later = deal.in_reach(route.dealt, route.waste), 0
        if deal.endless or route.code >> LAP_SHIFT < deal.redeals:
            route.later = deal.in_reach(route.dealt, 0) & ~route.now

    def _offer(self, route: Route) -> None:
        reach = route.now | route.later if self._deal.endless else route.now
        if self._frontier.is_new(mix(mix(route.code + route.heights + 1) + reach)):
            route.cost = _cost(self._deal, route)
            self._frontier.add(route.cost + STEP * route.depth, len(self._routes))
            self._routes = append(self._routes, route)


def best_routes(deal: Deal, enough: i64, most: i64, budget: Budget) -> list[Route]:
    """Routes that end by turning a card, best first. No face-down card's face is used.

    The search stops after `enough` nodes if it has a route, and after `most` if not.
    """
    found = _Search(deal, most, budget).turnings(enough, most)
    return sorted(found, key=lambda route: route.outlook)
