"""Forty Thieves' kernel."""

from typing import Final, final

from mypy_extensions import i64

from game.engine.cards import ACE, KING, RANK_MASK
from game.engine.position import Position
from game.engine.ruleset import Ruleset
from game.solver.budget import Budget
from game.solver.kernels.columns.game import IN_SUIT, NOTHING, ColumnGame, has
from game.solver.kernels.columns.nodes import (
    COLUMN,
    WASTE_PILE,
    Node,
    Stack,
    lower_in_suit,
    lower_ranks,
)
from game.solver.kernels.columns.search import decide
from game.solver.outcome import Outcome

HUNT_NODES: Final = 16_000
FIRST_WIDTH: Final = 24
STALL_LIMIT: Final = 6
LAST_STALL_LIMIT: Final = 16
MARGIN: Final = 200
DEAL_KIN_COST: Final = 12
FREES_CARD: Final = 42

# What a card costs in a column.
IN_COLUMN: Final = 25
PER_RANK_BELOW_KING: Final = 4
ON_FLOOR: Final = 136
ON_TANGLE: Final = 9
SEQUENCE_OVER_LOWER: Final = 25
OUT_OF_SEQUENCE: Final = 47
OVER_LOWER_IN_SUIT: Final = 47
PER_LOWER_RANK: Final = 11
# Taken off for each card beneath one out of sequence: short columns are the ones worth clearing.
DEEP_ALREADY: Final = 11
# What a card costs in the waste.
IN_WASTE: Final = 80
WASTE_PER_RANK_BELOW_KING: Final = 14
WASTE_OVER_LOWER_IN_SUIT: Final = 24
WASTE_OVER_TWIN: Final = 54
# Taken off where the two cards can be played out together.
WASTE_ON_NEIGHBOUR: Final = 41


@final
class FortyThievesKernel(ColumnGame):
    def __init__(self, rules: Ruleset) -> None:
        super().__init__(rules, IN_SUIT, NOTHING)
        self.first_width = FIRST_WIDTH
        self.stall_limit = STALL_LIMIT
        self.last_stall_limit = LAST_STALL_LIMIT
        self.margin = MARGIN
        self.deal_kin_cost = DEAL_KIN_COST
        self.frees_card = FREES_CARD

    def is_safe(self, node: Node, card: i64) -> bool:
        # Sound: both cards that could lie on it are home, and its twin keeps a foundation.
        return card & RANK_MASK == ACE or has(node.home_twice, card - 1)

    def deal(self, node: Node) -> None:
        node.stock -= 1
        waste = self.columns
        self.put(node, waste, self.stacked(self.stock[node.stock], node.piles[waste], False))

    def deal_price(self, node: Node) -> i64:
        return self.weigh(self.stock[node.stock - 1], node.piles[self.columns])

    def weigh(self, card: i64, under: Stack) -> i64:
        below_king = KING - (card & RANK_MASK)
        blocks = lower_in_suit(card, under.faces) > 0
        if under.floor == WASTE_PILE:
            cost = IN_WASTE + WASTE_PER_RANK_BELOW_KING * below_king
            if has(under.faces, card):
                cost += WASTE_OVER_TWIN
            if under.height and under.card in (card - 1, card + 1):
                cost -= WASTE_ON_NEIGHBOUR
            return cost + WASTE_OVER_LOWER_IN_SUIT if blocks else cost
        cost = IN_COLUMN + PER_RANK_BELOW_KING * below_king
        if under.card == COLUMN:
            return cost + ON_FLOOR
        if under.card == card + 1:
            if under.tangle:
                cost += ON_TANGLE
            return cost + SEQUENCE_OVER_LOWER if blocks else cost
        cost += OUT_OF_SEQUENCE + PER_LOWER_RANK * lower_ranks(card, under.faces)
        cost -= DEEP_ALREADY * under.height
        return cost + OVER_LOWER_IN_SUIT if blocks else cost


def column_game(rules: Ruleset) -> FortyThievesKernel:
    return FortyThievesKernel(rules)


def solve(rules: Ruleset, position: Position, budget: Budget) -> Outcome | None:
    return decide(FortyThievesKernel(rules), position, budget)


def hunt_nodes(rules: Ruleset) -> int:
    return HUNT_NODES
