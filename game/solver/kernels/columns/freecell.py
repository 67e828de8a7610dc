"""FreeCell's kernel."""

from typing import Final, final

from mypy_extensions import i64

from game.engine.cards import ACE, KING, RANK_MASK
from game.engine.position import Position
from game.engine.ruleset import Ruleset
from game.solver.budget import Budget
from game.solver.kernels.columns.game import (
    IN_ALTERNATE_COLOURS,
    SAME_COLOUR,
    all_home,
    has,
    other_colour_home,
)
from game.solver.kernels.columns.nodes import (
    CELL,
    COLUMN,
    Node,
    Stack,
    lower_in_suit,
    lower_ranks,
)
from game.solver.kernels.columns.pack import OnePackGame
from game.solver.kernels.columns.search import decide
from game.solver.outcome import Outcome

HUNT_NODES: Final = 5_000
FIRST_WIDTH: Final = 4
STALL_LIMIT: Final = 28
KIN_COST: Final = 34
STALE_COST: Final = 9
FREES_CARD: Final = 30
USUAL_CELLS: Final = 4
# With fewer cells losses are common, so the proof gets more of the time.
FEW_CELLS_PROOF_SHARE: Final = 16

# What a card costs.
NOT_HOME: Final = 10
IN_CELL: Final = 67
ON_FLOOR: Final = 34
ON_FLOOR_PER_RANK_BELOW_KING: Final = 4
OUT_OF_SEQUENCE: Final = 33
OVER_LOWER: Final = 8
PER_LOWER_IN_SUIT: Final = 1


@final
class FreeCellKernel(OnePackGame):
    def __init__(self, rules: Ruleset) -> None:
        super().__init__(rules, IN_ALTERNATE_COLOURS, IN_ALTERNATE_COLOURS)
        self.first_width = FIRST_WIDTH
        self.kin_cost = KIN_COST
        self.stale_cost = STALE_COST
        self.last_stall_limit = STALL_LIMIT
        self.frees_card = FREES_CARD
        if len(rules.cells) < USUAL_CELLS:
            self.proof_share = FEW_CELLS_PROOF_SHARE

    def longest_move(self, free_cells: i64, other_gaps: i64) -> i64:
        return free_cells + 1 << other_gaps

    def is_safe(self, node: Node, card: i64) -> bool:
        # Sound: every card that could be built on this one is home already or can go home instead,
        # and the same is true of the cards that could be built on those.
        return (
            card & RANK_MASK <= ACE + 1
            or other_colour_home(node, card, 1)
            or (other_colour_home(node, card, 2) and all_home(node, card ^ SAME_COLOUR, 3))
        )

    def touch(self, card: i64, under: Stack) -> i64:
        if under.card == CELL:
            return NOT_HOME + IN_CELL
        if under.card == COLUMN:
            return NOT_HOME + ON_FLOOR + ON_FLOOR_PER_RANK_BELOW_KING * (KING - (card & RANK_MASK))
        return NOT_HOME if has(self.builds[under.card], card) else NOT_HOME + OUT_OF_SEQUENCE

    def burden(self, card: i64, covered: i64) -> i64:
        if lower_ranks(card, covered) == 0:
            return 0
        return OVER_LOWER + PER_LOWER_IN_SUIT * lower_in_suit(card, covered)


def solve(rules: Ruleset, position: Position, budget: Budget) -> Outcome | None:
    return decide(FreeCellKernel(rules), position, budget)


def hunt_nodes(rules: Ruleset) -> int:
    return HUNT_NODES
