"""Writes a described game's line as its ruleset's actions."""

from mypy_extensions import i64

from game.engine.actions import Action, move, turn
from game.engine.piles import WASTE
from game.engine.position import Position
from game.rulesets.building import BuildingGame
from game.rulesets.room import single_moves
from game.solver.budget import Budget
from game.solver.kernels.column_nodes import DEAL, HOME, Node, size_of, source_of, target_of
from game.solver.kernels.column_search import explore
from game.solver.kernels.described_game import DescribedKernel
from game.solver.kernels.described_talons import TALON
from game.solver.outcome import Outcome


def decide(game: DescribedKernel, position: Position, budget: Budget) -> Outcome:
    verdict, found = explore(game, position, budget)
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
        play(game.stock_actions(position, node, played))
        if played != DEAL:
            play(_card_moves(game, position, node, played))
    return Outcome(verdict, tuple(line))


def _card_moves(game: DescribedKernel, position: Position, node: Node, played: i64) -> list[Action]:
    rules, source, size = game.rules, source_of(played), size_of(played)
    if source == TALON:
        origin, size = WASTE, 1
    elif source >= HOME:
        card, size = game.lead_card(node, played), 1
        origin = next(
            name
            for name in rules.foundations
            if position[name] and game.face(position[name][-1]) == card
        )
    else:
        origin = game.names[source]
    if target_of(played) == HOME:
        homes = [move(origin, name) for name in rules.foundations]
        return [next((a for a in homes if rules.allows(position, a)), homes[0])]
    target = game.names[target_of(played)]
    if size == 1 or not game.by_single_cards:
        return [move(origin, target, size)]
    cells = [name for name in rules.cells if not position[name]]
    columns = rules.tableau if game.gaps_take_any else ()
    gaps = [name for name in columns if not position[name] and name != target]
    return list(single_moves(origin, target, size, cells, gaps))
