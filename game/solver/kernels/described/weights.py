"""What a card costs where it lies, in a described game."""

from functools import cache
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from game.engine.cards import KING, RANK_MASK, make_pack
from game.rulesets.description import Build, Together
from game.solver.kernels.columns.game import IN_ALTERNATE_COLOURS, IN_ANY_SUIT, IN_SUIT, has
from game.solver.kernels.columns.nodes import (
    CELL,
    COLUMN,
    FACES,
    RESERVE,
    Stack,
    lower_in_suit,
    lower_ranks,
)
from game.solver.kernels.described.costs import Costs

_BUILDS: Final = {Build.ALTERNATE_COLOURS: 0, Build.IN_SUIT: 1, Build.ANY_SUIT: 2}
_TABLES: Final = vec[vec[i64]]([IN_ALTERNATE_COLOURS, IN_SUIT, IN_ANY_SUIT])


def builds_for(build: Build) -> vec[i64]:
    return _TABLES[_BUILDS[build]]


@final
class Weights:
    """`Costs` as native integers, with a table of what each face costs on each other face."""

    def __init__(self, costs: Costs, build: Build, together: Together) -> None:
        self.builds = builds_for(build)
        self.hidden: i64 = costs.hidden
        self.hidden_per_card_beneath: i64 = costs.hidden_per_card_beneath
        self.per_draw: i64 = costs.per_draw
        self.burdens = bool(costs.over_lower or costs.per_lower_in_suit)
        self._on_tangle: i64 = costs.on_tangle
        self._over_lower: i64 = costs.over_lower
        self._per_lower_in_suit: i64 = costs.per_lower_in_suit
        self._over_lower_in_suit: i64 = costs.over_lower_in_suit
        self._per_lower_rank: i64 = costs.per_lower_rank
        self._deep_already: i64 = costs.deep_already
        self._in_cell: i64 = costs.in_cell
        self._in_reserve: i64 = costs.in_reserve
        self._in_talon: i64 = costs.in_talon
        self._talon_per_rank: i64 = costs.talon_per_rank_below_king
        self._waste_over_lower: i64 = costs.waste_over_lower_in_suit
        self._waste_over_twin: i64 = costs.waste_over_twin
        self._waste_on_neighbour: i64 = costs.waste_on_neighbour
        self._touch = vec[i64]([0] * (FACES * FACES))
        faces = [int(card) for card in make_pack()]
        for under in [COLUMN, *faces]:
            for card in faces:
                self._touch[under * FACES + card] = self._touching(costs, together, card, under)

    def _touching(self, costs: Costs, together: Together, card: int, under: int) -> int:
        below_king = KING - (card & RANK_MASK)
        cost = costs.in_column + costs.per_rank_below_king * below_king
        cost += 0 if below_king else costs.king
        if under == COLUMN:
            return cost + costs.on_floor + costs.floor_per_rank_below_king * below_king
        if not has(self.builds[under], card):
            return cost + costs.out_of_sequence + (0 if below_king else costs.king_off_floor)
        apart = together is Together.RUN_IN_SUIT and under != card + 1
        return cost + costs.on_other_suit if apart else cost

    def weigh(self, card: i64, under: Stack) -> i64:
        if under.floor != COLUMN:
            return self._elsewhere(card, under)
        cost = self._touch[under.card * FACES + card]
        if not self.burdens:
            return cost
        lower, in_suit = lower_ranks(card, under.faces), lower_in_suit(card, under.faces)
        if lower:
            cost += self._over_lower + self._per_lower_in_suit * in_suit
        if has(self.builds[under.card], card):
            return cost + self._on_tangle if under.tangle else cost
        cost += self._per_lower_rank * lower - self._deep_already * under.height
        return cost + self._over_lower_in_suit if in_suit else cost

    def burden(self, card: i64, covered: i64) -> i64:
        """The part of a card's cost that changes when it is carried to another column."""
        if lower_ranks(card, covered) == 0:
            return 0
        return self._over_lower + self._per_lower_in_suit * lower_in_suit(card, covered)

    def in_talon(self, card: i64) -> i64:
        return self._in_talon + self._talon_per_rank * (KING - (card & RANK_MASK))

    def _elsewhere(self, card: i64, under: Stack) -> i64:
        if under.floor == CELL:
            return self._in_cell
        if under.floor == RESERVE:
            return self._in_reserve
        cost = self.in_talon(card)
        if has(under.faces, card):
            cost += self._waste_over_twin
        if under.height and under.card in (card - 1, card + 1):
            cost -= self._waste_on_neighbour
        return cost + self._waste_over_lower if lower_in_suit(card, under.faces) else cost


@cache
def weights_for(costs: Costs, build: Build, together: Together) -> Weights:
    return Weights(costs, build, together)
