"""The general fair player for column games, guided by the described kernel's costs.

It finds the cheapest few *ways*, or sequences of moves, to the next unseen card. It then compares
them by running a narrow beam search after each, on the same guesses at the unseen cards.
"""

from heapq import heappop, heappush, nsmallest
from importlib import import_module
from itertools import islice
from typing import Final, NamedTuple, cast

from game.engine.actions import Action
from game.engine.piles import STOCK
from game.engine.position import Position
from game.engine.ruleset import Ruleset
from game.solver.budget import Budget
from game.solver.fair.search import Line
from game.solver.fair.sight import Sight
from game.solver.kernels.columns.beam import Beam
from game.solver.kernels.columns.game import NEVER
from game.solver.kernels.columns.nodes import DEAL, Node
from game.solver.kernels.common.meter import Meter
from game.solver.kernels.described import kernel as described
from game.solver.kernels.described.costs import costs_for
from game.solver.kernels.described.descriptions import described_as
from game.solver.kernels.described.game import DescribedKernel
from game.solver.kernels.described.lines import actions_for, singles
from game.solver.known_games import known_of

# These limits are for each unit of effort.
MOVES_TRIED: Final = 200
BEAM_NODES: Final = 1000
MOST_WAYS: Final = 4
MOST_GUESSES: Final = 24
BEAM_WIDTH: Final = 2
NODES_TO_SET_UP: Final = 200
# These are in the kernel's units of cost.
PER_MOVE: Final = 2
UNCOVERING: Final = 100
LOSS: Final = 300
# A way's own cost is the prior, and has the weight of this many extra guesses.
PRIOR_GUESSES: Final = 8


class _Way(NamedTuple):
    cost: int
    moves: tuple[int, ...]


def best_reveal(rules: Ruleset, sight: Sight, effort: int, budget: Budget) -> Line:
    game = _kernel(rules)
    if game is None:
        return ()
    if turns := [action for action in rules.moves(sight.position) if action.kind == "turn"]:
        return (turns[0],)
    guess = next(sight.guesses())
    ways = _ways(game, sight, game.load(guess), budget.share(MOVES_TRIED * effort))
    if not ways:
        return ()
    chosen = _elected(game, sight, ways, budget.share(BEAM_NODES * effort))
    return _actions(game, guess, chosen)


def _kernel(rules: Ruleset) -> DescribedKernel | None:
    if description := described_as(rules):
        return described.kernel(rules, description, costs_for(description))
    if (known := known_of(rules)).has_column_game:
        return cast(DescribedKernel, import_module(known.kernel).column_game(rules))
    return None


def _ways(game: DescribedKernel, sight: Sight, start: Node, budget: Budget) -> list[_Way]:
    """The cheapest ways to show a card or to win, by a best-first search among known cards."""
    deal_shows = sight.hides(STOCK) or STOCK not in game.rules.piles or not sight.position[STOCK]
    covers = [pile for pile, name in enumerate(game.names) if name != STOCK and sight.hides(name)]
    ways: dict[int, _Way] = {}
    met = {start.key}
    waiting: list[tuple[int, int, Node, tuple[int, ...]]] = [(start.cost, 0, start, ())]
    while waiting:
        cost, _, node, way = heappop(waiting)
        options = _options(game, node)
        for played in options:
            moves = (*way, played)
            if played == DEAL and deal_shows:
                ways[node.key] = _Way(cost, moves)
                continue
            child = game.play(node, played)
            if child.left == 0:
                return [_Way(child.cost, moves)]
            if child.key in met:
                continue
            met.add(child.key)
            price = child.cost + PER_MOVE * len(moves)
            refilled = deal_shows and child.stock < node.stock
            if refilled or any(_turned(game, node, child, pile) for pile in covers):
                ways[child.key] = _Way(price - UNCOVERING, moves)
            else:
                heappush(waiting, (price, len(met), child, moves))
        if not budget.spend(len(options)):
            break
    return nsmallest(MOST_WAYS, ways.values())


def _options(game: DescribedKernel, node: Node) -> list[int]:
    """The first safe move if there is one, and otherwise every move that the beam would try."""
    safe = game.forced(node)
    while safe is not node and safe.parent is not None:
        if safe.parent is node:
            return [safe.move]
        safe = safe.parent
    listed = [(game.moves[n], game.prices[n]) for n in range(game.list_moves(node))]
    return [played for played, price in listed if played == DEAL or price < NEVER // 2]


def _turned(game: DescribedKernel, before: Node, after: Node, pile: int) -> bool:
    top, old = after.piles[pile], before.piles[pile]
    if top.height >= old.height:
        return False
    if pile >= game.columns:
        return True
    while old.height > top.height:
        old = old.under
    return old.down


def _elected(game: DescribedKernel, sight: Sight, ways: list[_Way], budget: Budget) -> _Way:
    """The way with the lowest total, over the guesses, of its own cost and what the beam left."""
    totals = {way: PRIOR_GUESSES * way.cost for way in ways}
    for guess in islice(sight.guesses(), MOST_GUESSES if len(ways) > 1 else 0):
        start, meter = game.load(guess), Meter(budget)
        costs = {way: way.cost + _left_over(game, meter, start, way) for way in ways}
        if meter.refused:
            break
        totals = {way: totals[way] + costs[way] for way in ways}
        budget.spend(NODES_TO_SET_UP)
    return min(ways, key=totals.__getitem__)


def _left_over(game: DescribedKernel, meter: Meter, node: Node, way: _Way) -> int:
    for played in way.moves:
        node = game.play(node, played)
    beam = Beam(game, meter, game.forced(node), BEAM_WIDTH)
    return 0 if beam.run() else LOSS + beam.best.cost // 4


def _actions(game: DescribedKernel, position: Position, way: _Way) -> Line:
    node = game.load(position)
    line: list[Action] = []
    for joined in way.moves:
        for played in singles(game, node, joined):
            for action in actions_for(game, position, node, played):
                line.append(action)
                position = game.rules.apply(position, action)
            node = game.play(node, played)
    return tuple(line)
