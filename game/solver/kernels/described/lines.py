"""Writes a described game's line as its ruleset's actions."""

from mypy_extensions import i64

from game.engine.actions import Action, move, turn
from game.engine.piles import WASTE
from game.engine.position import Position
from game.rulesets.building import BuildingGame
from game.rulesets.capacity import single_moves
from game.solver.budget import Budget
from game.solver.kernels.columns.lines import Line
from game.solver.kernels.columns.nodes import (
    DEAL,
    HOME,
    Node,
    pack_move,
    size_of,
    source_of,
    target_of,
)
from game.solver.kernels.columns.search import explore
from game.solver.kernels.common.meter import Meter
from game.solver.kernels.described.game import DescribedKernel
from game.solver.kernels.described.talons import TALON
from game.solver.outcome import Outcome


def decide(game: DescribedKernel, position: Position, budget: Budget) -> Outcome:
    verdict, found = explore(game, position, budget)
    if game.joins_single_cards:
        found = _card_by_card(game, found, budget)
    rules = game.rules
    line: list[Action] = []

    def play(actions: list[Action]) -> None:
        nonlocal position
        for action in actions:
            line.append(action)
            position = rules.apply(position, action)

    by_hand = isinstance(rules, BuildingGame) and not rules.turns_by_itself
    for node, played in found.moves():
        if by_hand:
            play([turn(n) for n in rules.tableau if position[n] and position[n][-1].down])
        play(actions_for(game, position, node, played))
    return Outcome(verdict, tuple(line))


def _card_by_card(game: DescribedKernel, line: Line, budget: Budget) -> Line:
    """Expand each move of a run into single moves, and shorten the line again.

    The first single moves of one run may undo the last ones of the run before.
    """
    moves = line.moves()
    node = line.start
    for before, played in moves:
        for single in singles(game, before, played):
            node = game.play(node, single)
    game.joins_single_cards = False
    spelled = Line(game, line.start, node)
    if len(spelled.steps) > len(moves):
        spelled.shorten(Meter(budget))
    return spelled


def singles(game: DescribedKernel, node: Node, played: i64) -> list[i64]:
    """The legal single moves that make up one move of the search."""
    source, target, size = source_of(played), target_of(played), size_of(played)
    if not game.by_single_cards or source >= HOME or size == 1:
        return [played]
    names = game.names
    empty = [name for pile, name in enumerate(names) if node.piles[pile].height == 0]
    cells = [name for name in game.rules.cells if name in empty]
    columns = game.rules.tableau if game.gaps_take_any else ()
    gaps = [name for name in columns if name in empty and name != names[target]]
    actions = single_moves(names[source], names[target], size, cells, gaps)
    return [pack_move(names.index(a.source), names.index(a.target), 1) for a in actions]


def actions_for(game: DescribedKernel, position: Position, node: Node, played: i64) -> list[Action]:
    """The actions for one kernel move. `position` is `node` in the ruleset's own form."""
    actions = game.stock_actions(position, node, played)
    if played == DEAL:
        return actions
    rules, source, target = game.rules, source_of(played), target_of(played)
    if source < HOME and target < HOME:
        return [move(game.names[source], game.names[target], size_of(played))]
    if source < HOME:
        origin = game.names[source]
    elif source == TALON:
        origin = WASTE
    else:
        tops = {game.face(position[name][-1]): name for name in rules.foundations if position[name]}
        origin = tops[game.lead_card(node, played)]
    if target < HOME:
        return [*actions, move(origin, game.names[target])]
    for action in actions:
        position = rules.apply(position, action)
    homes = [move(origin, name) for name in rules.foundations]
    return [*actions, next((home for home in homes if rules.allows(position, home)), homes[0])]
