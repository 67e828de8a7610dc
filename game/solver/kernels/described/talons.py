"""Described games whose stock is turned onto a waste."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from game.engine.actions import DRAW, REDEAL, Action
from game.engine.piles import STOCK, WASTE
from game.engine.position import Position
from game.engine.ruleset import Ruleset
from game.rulesets.description import Description
from game.rulesets.talon import Talon
from game.solver.kernels.columns.game import STEP_COST, SUIT_COUNT, has
from game.solver.kernels.columns.nodes import (
    DEAL,
    HOME,
    PILE_FACTOR,
    WASTE_FLOOR,
    Node,
    mix,
    pack_move,
    size_of,
    source_of,
    target_of,
)
from game.solver.kernels.described.costs import Costs
from game.solver.kernels.described.game import DescribedKernel

# The source of a move from a talon with unlimited passes. In place of a size, such a move has the
# card's number in the talon.
TALON: Final = HOME + SUIT_COUNT
LONGEST_ENDLESS_TALON: Final = 62
OUT_OF_REACH: Final = -1


@final
class FewPasses(DescribedKernel):
    """A talon with limited passes, where each draw ends a stage of the beam.

    `Node.stock` must fall with every draw and redeal, so it is the number of cards in the stock
    plus `_lap` for each redeal that is left.
    """

    def __init__(self, rules: Ruleset, described: Description, costs: Costs, talon: Talon) -> None:
        super().__init__(rules, described, costs)
        self._talon = talon
        self._draw: i64 = talon.draw
        self._waste: i64 = len(self.names)
        self._lap: i64 = 1
        self.names += [WASTE, STOCK]
        if talon.draw == 1 or talon.passes == 1:
            self.free_piles += 1

    def load_stock(self, node: Node, position: Position) -> None:
        cards = len(position[STOCK]) + len(position[WASTE])
        redeals = max(0, self._talon.passes - position.pass_number) if cards else 0
        self._lap = cards + 1
        node.stock = redeals * self._lap + len(position[STOCK])

    def play(self, parent: Node, move: i64) -> Node:
        node = super().play(parent, move)
        waste, stock = node.piles[self._waste], node.piles[self._waste + 1]
        if node.stock and waste is WASTE_FLOOR and stock is WASTE_FLOOR:
            node.stock = 0
            self.rehash(node)
        return node

    def deal(self, node: Node) -> None:
        waste, stock = node.piles[self._waste], node.piles[self._waste + 1]
        node.cost -= waste.cost + stock.cost
        if stock.height:
            for _ in range(min(self._draw, stock.height)):
                waste, stock = self.stacked(stock.card, waste, False), stock.under
                node.stock -= 1
        else:
            while waste.height:
                waste, stock = waste.under, self.stacked(waste.card, stock, True)
            node.stock += stock.height - self._lap
        node.piles[self._waste], node.piles[self._waste + 1] = waste, stock
        node.cost += waste.cost + stock.cost

    def deal_price(self, node: Node) -> i64:
        stock = node.piles[self._waste + 1]
        if stock.height == 0:
            return 0
        return self.weigh(stock.card, node.piles[self._waste]) + stock.under.cost - stock.cost

    def stock_actions(self, position: Position, node: Node, move: i64) -> list[Action]:
        return self._talon.moves(position) if move == DEAL else []


@final
class EndlessTalon(DescribedKernel):
    """A talon with unlimited passes, where draws are folded into the move that follows them.

    A move plays any card that draws can bring to the top of the waste. The cards are numbered in
    the order of drawing. `Node.talon` is the set that is left, and `Node.waste` is how many of them
    are in the waste.
    """

    def __init__(self, rules: Ruleset, described: Description, costs: Costs, talon: Talon) -> None:
        super().__init__(rules, described, costs)
        self._draw: i64 = talon.draw
        self._order = vec[i64]()
        self.keeps_talon = True

    def load_stock(self, node: Node, position: Position) -> None:
        cards = position[WASTE] + position[STOCK][::-1]
        self._order = vec[i64]([self.face(card) for card in cards])
        node.talon = (1 << len(cards)) - 1
        node.waste = len(position[WASTE])
        for card in self._order:
            node.cost += self.weights.in_talon(card)

    def count_cards(self, node: Node) -> None:
        super().count_cards(node)
        for number in range(len(self._order)):
            if has(node.talon, number):
                self.take_from_home(node, self._order[number])

    def waste_code(self, node: Node) -> i64:
        # Sound: in these cases the same cards are in reach as with an empty waste.
        if node.waste % self._draw == 0 or node.waste == _size(node.talon):
            return 0
        return node.waste

    def _talon_key(self, node: Node) -> i64:
        return mix(mix(node.talon * PILE_FACTOR) + self.waste_code(node))

    def rehash(self, node: Node) -> None:
        super().rehash(node)
        node.key += self._talon_key(node)

    def _draws(self, waste: i64, wanted: i64, cards: i64) -> i64:
        """How many draws and redeals take the waste from one size to another, or `OUT_OF_REACH`."""
        draw = self._draw
        if wanted >= waste and ((wanted - waste) % draw == 0 or wanted == cards):
            return (wanted - waste + draw - 1) // draw
        if wanted % draw:
            return OUT_OF_REACH
        return (cards - waste + draw - 1) // draw + 1 + wanted // draw

    def list_moves(self, node: Node) -> i64:
        super().list_moves(node)
        useful: i64 = -1 if self.first_gap >= 0 else self._homeward
        for faces in self._wanted:
            useful |= faces
        cards = _size(node.talon)
        place: i64 = 0
        for number in range(len(self._order)):
            if not has(node.talon, number):
                continue
            place += 1
            card = self._order[number]
            if has(useful, card) and (draws := self._draws(node.waste, place, cards)) >= 0:
                price = self._drawing_cost(draws) - self.weights.in_talon(card)
                if has(self._homeward, card):
                    self._add(pack_move(TALON, HOME, number), price)
                self.list_places(node, card, TALON, number, price)
        return self._count

    def _drawing_cost(self, draws: i64) -> i64:
        return self.weights.per_draw * draws // 2

    def lead_card(self, node: Node, move: i64) -> i64:
        if source_of(move) == TALON:
            return self._order[size_of(move)]
        return super().lead_card(node, move)

    def is_idle(self, node: Node, move: i64) -> bool:
        return source_of(move) != TALON and super().is_idle(node, move)

    def _place(self, node: Node, move: i64) -> i64:
        """The size of the waste when the card that a move plays is on top."""
        one: i64 = 1
        return _size(node.talon & (one << size_of(move)) - 1) + 1

    def play(self, parent: Node, move: i64) -> Node:
        if source_of(move) != TALON:
            return super().play(parent, move)
        one: i64 = 1
        node = parent.child(move)
        card, place, target = self._order[size_of(move)], self._place(node, move), target_of(move)
        draws = self._draws(node.waste, place, _size(node.talon))
        node.cost += STEP_COST + self._drawing_cost(draws) - self.weights.in_talon(card)
        node.talon ^= one << size_of(move)
        node.waste = place - 1
        node.key += self._talon_key(node) - self._talon_key(parent)
        if target == HOME:
            self._add_home(node, card)
            node.left -= 1
        else:
            self.put(node, target, self.stacked(card, node.piles[target], False))
        return node

    def stock_actions(self, position: Position, node: Node, move: i64) -> list[Action]:
        actions: list[Action] = []
        waste: i64 = len(position[WASTE])
        cards = waste + len(position[STOCK])
        while source_of(move) == TALON and waste != self._place(node, move):
            if actions.count(REDEAL) > 1:
                break
            actions.append(REDEAL if waste == cards else DRAW)
            waste = 0 if waste == cards else min(cards, waste + self._draw)
        return actions


def _size(cards: i64) -> i64:
    """Count the set bits, without a loop."""
    cards -= cards >> 1 & 0x5555555555555555
    cards = (cards & 0x3333333333333333) + (cards >> 2 & 0x3333333333333333)
    return (cards + (cards >> 4) & 0x0F0F0F0F0F0F0F0F) * 0x0101010101010101 >> 56
