"""Mod3's kernel: a described game with its own move generator.

To tell the rows apart, each of the first three borrows a different floor sentinel: the cell's, the
waste's and the reserve's. The piles of the fourth row are ordinary columns.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from game.engine.cards import ACE, RANK_MASK, SUIT_SHIFT
from game.engine.position import Position
from game.engine.ruleset import Ruleset
from game.rulesets.description import Build, Description, Rows
from game.solver.budget import Budget
from game.solver.kernels.columns.game import NEVER, ONE_OF_EACH_SUIT, has
from game.solver.kernels.columns.nodes import (
    CELL_FLOOR,
    COLUMN,
    COLUMN_FLOOR,
    DEAL,
    FACES,
    HOME,
    NO_MOVE,
    PILE_FACTOR,
    RESERVE_FLOOR,
    WASTE_FLOOR,
    Node,
    Stack,
    lower_in_suit,
    lower_ranks,
    mix,
    pack_move,
    source_of,
)
from game.solver.kernels.described.costs import Costs
from game.solver.kernels.described.game import DescribedKernel
from game.solver.kernels.described.lines import decide
from game.solver.outcome import Outcome

ROW: Final = 8
STEP: Final = 3
GRID: Final = 3 * ROW
PILES: Final = GRID + ROW
LAYOUT: Final = Description(up=[1] * PILES, build=Build.IN_SUIT, packs=2, stock=Rows(ROW))
FLOORS: Final = vec[Stack]([CELL_FLOOR, WASTE_FLOOR, RESERVE_FLOOR, COLUMN_FLOOR])
EVERY_THIRD: Final = 0x249249249249249
# Here `in_reserve` is the cost of a misplaced card in the first three rows, and `in_talon` that of
# a card in the stock. The other fields have their usual meanings.
COSTS: Final = Costs(
    in_column=30,
    in_reserve=70,
    in_talon=40,
    per_lower_in_suit=40,
    per_lower_rank=2,
    on_floor=5,
    first_width=12,
    stall_limit=4,
    last_stall_limit=12,
    proof_share=2,
    hunt_nodes=10_000,
)


def _takes(top: Stack) -> i64:
    """The faces that may go on a pile of the first three rows."""
    one: i64 = 1
    if top.height == 0:
        return ONE_OF_EACH_SUIT << (top.floor >> SUIT_SHIFT) + 1
    return 0 if top.tangle or top.height > STEP else one << top.card + STEP


def _in_place(top: Stack) -> i64:
    return 0 if top.floor == COLUMN or top.tangle else top.height


@final
class Mod3Kernel(DescribedKernel):
    def __init__(self, rules: Ruleset, costs: Costs = COSTS) -> None:
        super().__init__(rules, LAYOUT, costs)
        self.deals_to_columns = self.skips_moves = False
        self._loose: i64 = costs.in_column
        self._wrong: i64 = costs.in_reserve
        self._in_stock: i64 = costs.in_talon
        self._per_blocked: i64 = costs.per_lower_in_suit
        self._per_lower: i64 = costs.per_lower_rank
        self._on_floor: i64 = costs.on_floor

    def _floor(self, name: str) -> Stack:
        return FLOORS[self.names.index(name) // ROW]

    def stacked(self, card: i64, under: Stack, down: bool) -> Stack:
        top = Stack(card, under)
        top.run = 1
        top.tangle = under.tangle
        if under.floor != COLUMN and not has(_takes(under), card):
            top.tangle = mix(under.tangle + card * FACES + under.card) | 1
        top.cost = top.bare_cost = under.cost + self.weigh(card, under)
        return top

    def weigh(self, card: i64, under: Stack) -> i64:
        if under.floor != COLUMN:
            return 0 if has(_takes(under), card) else self._wrong
        if under.height == 0:
            return self._loose + self._on_floor
        blocked = lower_in_suit(card, under.faces & EVERY_THIRD << card % STEP)
        lower = lower_ranks(card, under.faces)
        return self._loose + self._per_blocked * blocked + self._per_lower * lower

    def count_cards(self, node: Node) -> None:
        node.left = node.stock
        for top in node.piles:
            node.left += top.height - _in_place(top)

    def put(self, node: Node, pile: i64, top: Stack) -> None:
        node.left += _in_place(node.piles[pile]) - _in_place(top)
        super().put(node, pile, top)

    def columns_alike(self, node: Node) -> bool:
        return False

    def salt(self, node: Node, pile: i64) -> i64:
        return (pile + 1) * PILE_FACTOR << 7 if pile >= GRID and node.stock else 0

    def list_moves(self, node: Node) -> i64:
        self._count = 0
        piles, wanted = node.piles, self._wanted
        any_wanted: i64 = 0
        gap: i64 = -1
        for pile in range(i64(PILES)):
            if pile < GRID:
                wanted[pile] = _takes(piles[pile])
                any_wanted |= wanted[pile]
            elif gap < 0 and piles[pile].height == 0:
                gap = pile
        for source in range(i64(PILES)):
            top = piles[source]
            if top.height == 0:
                continue
            price = NEVER if _in_place(top) else self._lift_price(node, top)
            if top.card & RANK_MASK == ACE:
                self._add(pack_move(source, HOME, 1), price)
            if gap >= 0 and top.under is not COLUMN_FLOOR:
                self._add(pack_move(source, gap, 1), price + self.weigh(top.card, COLUMN_FLOOR))
            # Sound: the piles that take this card are equivalent, so only the first is tried.
            for target in range(GRID if has(any_wanted, top.card) else 0):
                if has(wanted[target], top.card):
                    self._add(pack_move(source, target, 1), price)
                    break
        if node.stock:
            self._add(DEAL, NEVER)
        return self._count

    def _lift_price(self, node: Node, top: Stack) -> i64:
        price = top.under.cost - top.cost
        if top.under is COLUMN_FLOOR and node.stock:
            return price + self._loose + self._on_floor - self._in_stock
        return price

    def play(self, parent: Node, move: i64) -> Node:
        node = super().play(parent, move)
        if move != DEAL and node.stock and node.piles[source_of(move)] is COLUMN_FLOOR:
            self._deal_to(node, source_of(move))
            self.rehash(node)
        return node

    def deal(self, node: Node) -> None:
        for pile in range(min(ROW, node.stock)):
            self._deal_to(node, GRID + pile)

    def _deal_to(self, node: Node, pile: i64) -> None:
        node.stock -= 1
        node.cost -= self._in_stock
        self.put(node, pile, self.stacked(self.stock[node.stock], node.piles[pile], False))

    def deal_price(self, node: Node) -> i64:
        price: i64 = 0
        for pile in range(min(ROW, node.stock)):
            card = self.stock[node.stock - 1 - pile]
            price += self.weigh(card, node.piles[GRID + pile]) - self._in_stock
        return price

    def is_idle(self, node: Node, move: i64) -> bool:
        return False

    def _forced_move(self, node: Node) -> i64:
        # Sound: nothing builds on an ace, so removing it never hurts. The exception is when that
        # empties a column, which is then refilled from the stock.
        for pile in range(i64(PILES)):
            top = node.piles[pile]
            if top.card & RANK_MASK == ACE and not (node.stock and top.under is COLUMN_FLOOR):
                return pack_move(pile, HOME, 1)
        return NO_MOVE


def column_game(rules: Ruleset) -> Mod3Kernel:
    return Mod3Kernel(rules)


def solve(rules: Ruleset, position: Position, budget: Budget) -> Outcome | None:
    return decide(Mod3Kernel(rules), position, budget)


def hunt_nodes(rules: Ruleset) -> int:
    return COSTS.hunt_nodes
