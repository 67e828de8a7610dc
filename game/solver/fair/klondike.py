"""Klondike's fair player: it finds routes to a face-down card, and compares them on guesses."""

from collections.abc import Iterator
from typing import Final

from game.engine.actions import DRAW, REDEAL, Action
from game.engine.piles import STOCK
from game.engine.position import Position
from game.rulesets.games.klondike import Klondike
from game.solver.budget import Budget
from game.solver.fair.fewer_draws import with_fewer_draws
from game.solver.fair.klondike_at_once import at_once
from game.solver.fair.sight import Sight
from game.solver.kernels.common.memo import Memo
from game.solver.kernels.klondike.line import actions_for
from game.solver.kernels.klondike.model import Deal
from game.solver.kernels.klondike.orbit import Orbit
from game.solver.kernels.klondike.proof import Proof
from game.solver.kernels.unseen.klondike_reveal import Route, best_routes

# These limits are for each unit of effort.
ENOUGH_POSITIONS: Final = 50
PROBES: Final = 8
# The node limit for as long as no route has been found.
MOST_POSITIONS: Final = 4000
MOST_ROUTES: Final = 8
# A route whose outlook is this much worse than the best is not tried on guesses.
OUTLOOK_MARGIN: Final = 200
NODES_A_PROBE: Final = 100
# A win scores this plus the nodes that it left unused, since a player who cannot see the cards is
# likelier to find an easy win.
WIN_SCORE: Final = 100
# The weight of a route's mean score, relative to its outlook.
VOTE_WEIGHT: Final = 3
# These are added to the outlook, so that the shorter of two similar routes is chosen.
DRAW_COST: Final = 2
REDEAL_COST: Final = 10


def best_reveal(rules: Klondike, sight: Sight, effort: int, budget: Budget) -> tuple[Action, ...]:
    """The line to the next face-down card, or an empty one if none was found."""
    position = sight.position
    if line := at_once(rules, sight):
        return line
    if sight.hides(STOCK):
        return ()
    deal = Deal(rules, position)
    if not deal.faithful:
        return ()
    routes = _shortlist(best_routes(deal, ENOUGH_POSITIONS * effort, MOST_POSITIONS, budget))
    if not routes:
        return ()
    orbit = Orbit(deal)
    lines = [
        with_fewer_draws(rules, sight, actions_for(rules, position, orbit, route.steps()))
        for route in routes
    ]
    costs = [route.outlook + _length_cost(line) for route, line in zip(routes, lines, strict=True)]
    return lines[_elected(rules, orbit, routes, costs, sight.guesses(), PROBES * effort, budget)]


def _length_cost(line: tuple[Action, ...]) -> int:
    return DRAW_COST * line.count(DRAW) + REDEAL_COST * line.count(REDEAL)


def _shortlist(routes: list[Route]) -> list[Route]:
    """The best routes. Those that move the same cards barely differ, so only one is kept."""
    kinds: dict[tuple[int, int], Route] = {}
    for route in routes:
        if route.outlook <= routes[0].outlook + OUTLOOK_MARGIN:
            kinds.setdefault((route.code, route.now | route.later), route)
    return list(kinds.values())[:MOST_ROUTES]


def _elected(
    rules: Klondike,
    orbit: Orbit,
    routes: list[Route],
    costs: list[int],
    guesses: Iterator[Position],
    probes: int,
    budget: Budget,
) -> int:
    """The index of the best route, by successive halving.

    Each round tries the remaining routes on the same guesses, and drops the worse half.
    """
    scores = [0] * len(routes)
    running = list(range(len(routes)))
    guesses_a_round = probes // MOST_ROUTES
    while len(running) > 1:
        for _ in range(guesses_a_round):
            orbit.deal = Deal(rules, next(guesses))
            proof = Proof(orbit, Memo(budget), eased=False)
            # Probes share a transposition table, which helps the later ones, so the favourite goes
            # last.
            for number in sorted(running, reverse=True):
                scores[number] += VOTE_WEIGHT * _score(proof, routes[number]) - costs[number]
            if not budget.spend(0):
                return 0
        running.sort(key=lambda number: (-scores[number], number))
        del running[(len(running) + 1) // 2 :]
    return running[0]


def _score(proof: Proof, route: Route) -> int:
    tops = proof.deal.uncovered(route.tops, route.card)
    proof.node_limit = NODES_A_PROBE
    proof.probe(route.dealt, tops, route.heights, route.code, route.waste)
    return WIN_SCORE + proof.node_limit if proof.won else 0
