"""Grandfather's kernel: a described game in which each redeal ends a stage."""

from dataclasses import replace
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from game.engine.actions import REDEAL, Action
from game.engine.position import Position
from game.engine.ruleset import Ruleset
from game.rulesets.description import Build, Description, Gaps, Together
from game.solver.budget import Budget
from game.solver.kernels.columns.nodes import COLUMN_FLOOR, DEAL, Node, Stack
from game.solver.kernels.described.costs import GROUPS, Costs
from game.solver.kernels.described.game import DescribedKernel
from game.solver.kernels.described.lines import decide
from game.solver.outcome import Outcome

BETWEEN_REDEALS: Final = Description(
    up=[1, 7, 9, 11, 10, 8, 6],
    build=Build.IN_SUIT,
    together=Together.ANY_CARDS,
    gaps=Gaps.HIGHEST_RANK,
)
COSTS: Final = replace(GROUPS, in_column=60, proof_share=2, hunt_nodes=20_000)
PASSES: Final = 3
SWEEPS: Final = ("0123456", "654321", "12345", "5432", "234", "43", "3")
# For each card of a deal, its column, and whether it is dealt face down.
PLACES: Final = vec[i64]([int(column) for column in "".join(SWEEPS) + "123456" * 4])
DOWN: Final = vec[i64]([min(n, 1) for sweep in SWEEPS for n in range(len(sweep))] + [0] * 24)


@final
class GrandfatherKernel(DescribedKernel):
    """There is no stock, so `Node.stock` counts the redeals that are left."""

    def __init__(self, rules: Ruleset, costs: Costs = COSTS) -> None:
        super().__init__(rules, BETWEEN_REDEALS, costs)

    def load_stock(self, node: Node, position: Position) -> None:
        node.stock = max(0, PASSES - position.pass_number)

    def columns_alike(self, node: Node) -> bool:
        return node.stock == 0

    def deal(self, node: Node) -> None:
        columns = vec[Stack]([COLUMN_FLOOR] * self.columns)
        dealt: i64 = 0
        for top in node.piles:
            while top.height:
                column = PLACES[dealt]
                columns[column] = self.stacked(top.card, columns[column], DOWN[dealt] != 0)
                top = top.under
                dealt += 1
        for column in range(self.columns):
            self.put(node, column, columns[column])
        node.stock -= 1

    def deal_price(self, node: Node) -> i64:
        return self.play(node, DEAL).cost - node.cost

    def stock_actions(self, position: Position, node: Node, move: i64) -> list[Action]:
        return [REDEAL] if move == DEAL else []


def column_game(rules: Ruleset) -> GrandfatherKernel:
    return GrandfatherKernel(rules)


def solve(rules: Ruleset, position: Position, budget: Budget) -> Outcome | None:
    return decide(GrandfatherKernel(rules), position, budget)


def hunt_nodes(rules: Ruleset) -> int:
    return COSTS.hunt_nodes
