"""The heuristic weights for described games. They steer the search, and no proof relies on them."""

from dataclasses import dataclass, replace
from typing import Final

from game.rulesets.description import Build, Description, Gaps, Goal, Rows, Together
from game.rulesets.talon import Talon


@dataclass(frozen=True, kw_only=True)
class Costs:
    """What a card costs in each kind of place; a position with a lower total is nearer a win.

    The fields from `frees_card` to `proof_share` are explained in `ColumnGame`.
    """

    # A card in a column.
    in_column: int = 10
    per_rank_below_king: int = 0
    king: int = 0
    on_floor: int = 0
    floor_per_rank_below_king: int = 0
    on_other_suit: int = 0
    """In sequence, but in no run that moves together."""
    on_tangle: int = 0
    """In sequence, in a column that is not all in sequence."""
    hidden: int = 0
    hidden_per_card_beneath: int = 0
    over_lower: int = 0
    per_lower_in_suit: int = 0
    # Added for a card that is out of sequence.
    out_of_sequence: int = 0
    king_off_floor: int = 0
    over_lower_in_suit: int = 0
    per_lower_rank: int = 0
    deep_already: int = 0
    """Taken off for each card beneath: short columns are the ones worth clearing."""
    # A card elsewhere.
    in_cell: int = 77
    in_reserve: int = 70
    in_talon: int = 40
    talon_per_rank_below_king: int = 0
    waste_over_lower_in_suit: int = 0
    waste_over_twin: int = 0
    waste_on_neighbour: int = 0
    """Taken off where the two cards can be played out together."""
    per_draw: int = 1
    """The cost of each draw, in half units."""

    frees_card: int = 0
    first_width: int = 8
    stall_limit: int = 8
    last_stall_limit: int = 35
    margin: int = 1000
    kin_cost: int = 0
    stale_cost: int = 0
    deal_kin_cost: int = 0
    proof_share: int = 8
    hunt_nodes: int = 8_000


OPEN: Final = Costs(
    on_floor=34,
    floor_per_rank_below_king=4,
    out_of_sequence=33,
    over_lower=8,
    per_lower_in_suit=4,
    hidden=20,
    frees_card=20,
    kin_cost=34,
    stale_cost=9,
    proof_share=32,
)
GROUPS: Final = Costs(
    in_column=15,
    out_of_sequence=23,
    king_off_floor=52,
    per_lower_in_suit=4,
    hidden=57,
    hidden_per_card_beneath=20,
    kin_cost=66,
    stale_cost=16,
    proof_share=48,
)
SUITS: Final = Costs(
    in_column=0,
    king=136,
    on_floor=87,
    on_other_suit=50,
    out_of_sequence=75,
    hidden=8,
    hidden_per_card_beneath=4,
    first_width=12,
    stall_limit=20,
    last_stall_limit=54,
    kin_cost=28,
    proof_share=2,
    hunt_nodes=20_000,
)
ROWS: Final = Costs(
    in_column=15,
    on_floor=30,
    floor_per_rank_below_king=2,
    out_of_sequence=40,
    over_lower=8,
    per_lower_in_suit=6,
    hidden=15,
    hidden_per_card_beneath=4,
    frees_card=10,
    first_width=12,
    stall_limit=12,
    kin_cost=28,
    proof_share=4,
    hunt_nodes=20_000,
)
ENDLESS_TALON: Final = Costs(
    out_of_sequence=20,
    per_lower_in_suit=4,
    hidden=40,
    hidden_per_card_beneath=8,
    in_talon=25,
    kin_cost=6,
    stale_cost=2,
    per_draw=4,
    proof_share=32,
)
FEW_PASSES: Final = Costs(
    in_column=25,
    per_rank_below_king=4,
    on_floor=136,
    on_tangle=9,
    per_lower_in_suit=12,
    out_of_sequence=47,
    over_lower_in_suit=30,
    per_lower_rank=11,
    deep_already=11,
    hidden=100,
    hidden_per_card_beneath=20,
    in_talon=80,
    talon_per_rank_below_king=14,
    waste_over_lower_in_suit=24,
    waste_over_twin=54,
    waste_on_neighbour=41,
    frees_card=42,
    first_width=10,
    stall_limit=6,
    last_stall_limit=16,
    margin=200,
    deal_kin_cost=12,
    proof_share=1,
    hunt_nodes=30_000,
)


def costs_for(described: Description) -> Costs:
    stock = described.stock
    if described.together is Together.ANY_CARDS:
        return GROUPS
    if described.goal is not Goal.FOUNDATIONS:
        return SUITS
    if isinstance(stock, Talon):
        return FEW_PASSES if stock.passes else ENDLESS_TALON
    if isinstance(stock, Rows):
        return ROWS
    if described.gaps is Gaps.ANY_CARD:
        return OPEN
    kings = 30 if described.gaps is Gaps.HIGHEST_RANK else 0
    in_suit = 12 if described.build is Build.IN_SUIT else 20
    return replace(
        OPEN,
        on_floor=10,
        floor_per_rank_below_king=0,
        king_off_floor=kings,
        per_lower_in_suit=in_suit,
    )
