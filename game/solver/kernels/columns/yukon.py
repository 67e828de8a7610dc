"""Yukon's kernel."""

from typing import Final, final

from mypy_extensions import i64

from game.engine.cards import KING, RANK_MASK
from game.engine.position import Position
from game.engine.ruleset import Ruleset
from game.solver.budget import Budget
from game.solver.kernels.columns.exhaustive import Exhaustive
from game.solver.kernels.columns.game import (
    ANYTHING,
    IN_ALTERNATE_COLOURS,
    SAME_COLOUR,
    all_home,
    has,
    other_colour_home,
)
from game.solver.kernels.columns.nodes import COLUMN, Node, Stack, lower_in_suit
from game.solver.kernels.columns.pack import OnePackGame
from game.solver.kernels.columns.search import decide
from game.solver.kernels.columns.yukon_loose import LooseProof
from game.solver.kernels.common.meter import Meter
from game.solver.outcome import Outcome

HUNT_NODES: Final = 5_000
FIRST_WIDTH: Final = 8
STALL_LIMIT: Final = 35
KIN_COST: Final = 66
STALE_COST: Final = 16

# What a card costs.
NOT_HOME: Final = 15
HIDDEN: Final = 57
HIDDEN_PER_CARD_BENEATH: Final = 20
ON_FLOOR: Final = 10
OUT_OF_SEQUENCE: Final = 23
KING_OFF_FLOOR: Final = 52
PER_LOWER_IN_SUIT: Final = 4


@final
class YukonKernel(OnePackGame):
    def __init__(self, rules: Ruleset) -> None:
        super().__init__(rules, IN_ALTERNATE_COLOURS, ANYTHING)
        self.only_kings_fill_gaps = True
        self.cards_come_back = True
        self.first_width = FIRST_WIDTH
        self.kin_cost = KIN_COST
        self.stale_cost = STALE_COST
        self.last_stall_limit = STALL_LIMIT

    def is_safe(self, node: Node, card: i64) -> bool:
        # Sound: all that could be built on it, down to the ace, is home, so these cards can
        # only ever hold each other. Leave their moves out of a win, and it still wins.
        return other_colour_home(node, card, 1) and all_home(node, card ^ SAME_COLOUR, 2)

    def looser_proof(self, meter: Meter, start: Node, table_bytes: i64) -> Exhaustive | None:
        return LooseProof(meter, start, table_bytes)

    def hidden_cost(self, under: Stack) -> i64:
        return HIDDEN + HIDDEN_PER_CARD_BENEATH * under.height

    def touch(self, card: i64, under: Stack) -> i64:
        if card & RANK_MASK == KING:
            return NOT_HOME if under.card == COLUMN else NOT_HOME + KING_OFF_FLOOR
        if under.card == COLUMN:
            return NOT_HOME + ON_FLOOR
        return NOT_HOME if has(self.builds[under.card], card) else NOT_HOME + OUT_OF_SEQUENCE

    def burden(self, card: i64, covered: i64) -> i64:
        return PER_LOWER_IN_SUIT * lower_in_suit(card, covered)


def solve(rules: Ruleset, position: Position, budget: Budget) -> Outcome | None:
    return decide(YukonKernel(rules), position, budget)


def hunt_nodes(rules: Ruleset) -> int:
    return HUNT_NODES
