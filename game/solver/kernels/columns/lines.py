"""Turns a search's path into a line that a person would play."""

from typing import Final, final

from mypy_extensions import i64

from game.engine.actions import DRAW, Action, move
from game.engine.cards import ACE, RANK_MASK
from game.engine.position import Position
from game.solver.kernels.columns.game import ColumnGame
from game.solver.kernels.columns.nodes import (
    DEAL,
    FACES,
    HOME,
    NO_MOVE,
    Node,
    beneath,
    size_of,
    source_of,
    target_of,
)
from game.solver.kernels.common.meter import Meter

# Stands for the card of a deal, and for the host of a deal or of a move home.
NO_CARD: Final = FACES
# A shortcut must rejoin the original line within this many steps.
HORIZON: Final = 80
# How far a step may be moved along the line to separate a move from its reverse.
NEARBY: Final = 12


@final
class CardMove:
    """A move named by its card and the *host* that the card lands on, and not by pile numbers.

    It can therefore be found again in an equivalent position whose piles are in another order.
    """

    def __init__(self, game: ColumnGame, before: Node, after: Node) -> None:
        self.before = before
        self.after = after
        self.card: i64 = NO_CARD if after.move == DEAL else game.lead_card(before, after.move)
        self.host = _host(before, after.move)
        self.uncovered: i64 = NO_CARD
        if source_of(after.move) < HOME:
            self.uncovered = beneath(before.piles[source_of(after.move)], size_of(after.move)).card


def _host(node: Node, played: i64) -> i64:
    if played == DEAL or target_of(played) == HOME:
        return NO_CARD
    return node.piles[target_of(played)].card


def _likeness(node: Node, pile: i64, model: Node, model_pile: i64) -> i64:
    same_place: i64 = 1 if pile == model_pile else 0
    if pile < HOME and model_pile < HOME and node.piles[pile].key == model.piles[model_pile].key:
        return same_place + 2
    return same_place


@final
class Line:
    def __init__(self, game: ColumnGame, start: Node, end: Node) -> None:
        self.game = game
        self.start = start
        self.steps: list[CardMove] = []
        while end is not start and (parent := end.parent) is not None:
            self.steps.append(CardMove(game, parent, end))
            end = parent
        self.steps.reverse()

    def shorten(self, meter: Meter) -> None:
        """Cut loops and detours until there are none, or the budget runs out."""
        length = -1
        while length != len(self.steps):
            length = len(self.steps)
            self._cut_loops()
            for first in range(length - 1, -1, -1):
                if not meter.refused and first < len(self.steps):
                    self._improve(first, meter)
        for second in range(1, len(self.steps)):
            if self._sends_back(second):
                self._separate(second)

    def _cut_loops(self) -> None:
        last_reached = {step.after.key: place + 1 for place, step in enumerate(self.steps)}
        kept: list[CardMove] = []
        key = self.start.key
        place = 0
        while (place := last_reached.get(key, place)) < len(self.steps):
            kept.append(self.steps[place])
            key = self.steps[place].after.key
        self.steps = kept

    def _improve(self, first: int, meter: Meter) -> None:
        """Leave a move out, or else send its card straight to where it goes next."""
        step = self.steps[first]
        if step.card == NO_CARD or (step.host == NO_CARD and not self.game.cards_come_back):
            return
        if self._rejoin(first, step.before, [], meter):
            return
        for later in self.steps[first + 1 : first + HORIZON]:
            if later.card == step.card:
                direct = self._find(step.before, later)
                if direct not in (NO_MOVE, step.after.move):
                    after = self.game.play(step.before, direct)
                    if self._rejoin(first, after, [CardMove(self.game, step.before, after)], meter):
                        return
                if not self.game.two_packs:
                    return

    def _rejoin(self, first: int, node: Node, made: list[CardMove], meter: Meter) -> bool:
        """Follow the line after step `first` from `node`; keep the change if it saves a move."""
        steps = self.steps
        card = steps[first].card
        for place in range(first + 1, min(len(steps), first + HORIZON)):
            meter.poll()
            step = steps[place]
            if node.key != step.after.key:
                found = self._find(node, step)
                if found != NO_MOVE:
                    after = self.game.play(node, found)
                    made.append(CardMove(self.game, node, after))
                    node = after
                elif step.card != card:
                    return False
            if node.key == step.after.key:
                if len(made) > place - first:
                    return False
                steps[first : place + 1] = made
                return True
        return False

    def sends_a_card_back(self) -> bool:
        return any(self._sends_back(second) for second in range(1, len(self.steps)))

    def _sends_back(self, second: int) -> bool:
        there, back = self.steps[second - 1], self.steps[second]
        return back.card == there.card != NO_CARD and back.host == there.uncovered

    def _separate(self, second: int) -> None:
        """Reorder the line so that another move comes between a move and its reverse.

        A card may rightly move away to turn up the card beneath it and then return, but as
        consecutive hints that looks like a mistake.
        """
        steps = self.steps
        for distance in range(1, NEARBY):
            later, earlier = second + distance, second - 1 - distance
            if later < len(steps) and self._reorder(second, [steps[later], *steps[second:later]]):
                return
            if earlier >= 0 and self._reorder(
                earlier, [*steps[earlier + 1 : second], steps[earlier]]
            ):
                return

    def _reorder(self, first: int, order: list[CardMove]) -> bool:
        """Play the steps from `first` in this order, if that ends in the same position."""
        end = first + len(order)
        node = self.steps[first].before
        made: list[CardMove] = []
        for step in order:
            found = self._find(node, step)
            if found == NO_MOVE:
                return False
            made.append(CardMove(self.game, node, self.game.play(node, found)))
            node = made[-1].after
        if node.key != self.steps[end - 1].after.key:
            return False
        self.steps[first:end] = made
        return True

    def _find(self, node: Node, step: CardMove) -> i64:
        """The legal move that puts the step's card on the step's host, or `NO_MOVE`.

        If there are several, it is the one whose piles best match the step's.
        """
        game, model = self.game, step.after.move
        if model == DEAL:
            return DEAL if game.may_deal(node) else NO_MOVE
        found: i64 = NO_MOVE
        best: i64 = -1
        one: i64 = 1
        game.sought = one << step.card
        count = game.list_moves(node)
        game.sought = -1
        for number in range(count):
            option = game.moves[number]
            if option == DEAL or _host(node, option) != step.host:
                continue
            if game.lead_card(node, option) == step.card:
                likeness = _likeness(node, source_of(option), step.before, source_of(model))
                likeness += _likeness(node, target_of(option), step.before, target_of(model))
                if source_of(model) >= HOME and size_of(option) == size_of(model):
                    likeness += 1
                if likeness > best:
                    found, best = option, likeness
        return found

    def actions(self, position: Position) -> tuple[Action, ...]:
        """The line as the rules write it; `position` is where it starts."""
        namer = Namer(self.game, position)
        return tuple([namer.action(node, played) for node, played in self.moves()])

    def moves(self) -> list[tuple[Node, i64]]:
        """Each position and the move made from it, with piles numbered as they are at the start."""
        line: list[tuple[Node, i64]] = []
        node = self.start
        for step in self.steps:
            in_step = node is step.before
            played = step.after.move if in_step else self._find(node, step)
            line.append((node, played))
            node = step.after if in_step else self.game.play(node, played)
        return line


@final
class Namer:
    """Turns a line's moves into actions, keeping track of which foundation holds which suit."""

    def __init__(self, game: ColumnGame, position: Position) -> None:
        self.game = game
        self.foundations = game.rules.foundations
        self.tops = [int(position[name][-1]) if position[name] else 0 for name in self.foundations]

    def action(self, node: Node, played: i64) -> Action:
        if played == DEAL:
            return DRAW
        source, target = source_of(played), target_of(played)
        names = self.game.names
        if source < HOME and target < HOME:
            return move(names[source], names[target], size_of(played))
        card = self.game.lead_card(node, played)
        previous = 0 if card & RANK_MASK == ACE else card - 1
        if target == HOME:
            return move(names[source], self._changed(previous, card))
        return move(self._changed(card, previous), names[target])

    def _changed(self, old_top: int, new_top: int) -> str:
        place = self.tops.index(old_top)
        self.tops[place] = new_top
        return self.foundations[place]
