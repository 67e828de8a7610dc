"""Spider's columns as stacks of runs in suit, and what each costs a player who cannot see ahead."""

from __future__ import annotations

from math import exp
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from game.engine.cards import ACE, KING, RANK_MASK
from game.solver.kernels.columns.nodes import mix

# Costs, tuned by self-play. For a run, by what it lies on:
ON_FLOOR: Final = -13
KING_ON_FLOOR: Final = 12
ON_HIDDEN: Final = 43
KING_ON_HIDDEN: Final = -6
ON_OTHER_SUIT: Final = 41
ON_HIGHER: Final = 21
ON_LOWER: Final = -6
KING_ON_CARD: Final = 41
PER_LENGTH_SQUARED: Final = -1
# For each rank above the middle one: of a run that lies on another suit, of a card that a run
# covers out of sequence, and of the column's top card.
PER_LEAD_RANK: Final = -2
PER_COVERED_RANK: Final = -1
PER_TOP_RANK: Final = 2
MIDDLE_RANK: Final = 7
# For a column:
ACE_ON_TOP: Final = 25
PER_HIDDEN: Final = 24
JUST_TURNED: Final = -16

# *Work* estimates the effort of clearing a column. Each face-down card and run adds to it.
HIDDEN_WORK: Final = 9
RUN_WORK: Final = 4
OTHER_SUIT_WORK: Final = 7
KING_WORK: Final = 27
MOST_WORK: Final = 255


def _fading(worth: int, work: int) -> vec[i64]:
    return vec[i64]([int(worth * exp(-needed / work)) for needed in range(MOST_WORK + 1)])


# The bonus for being near a gap, and near turning a card. It decays with the work still needed.
NEAR_GAP: Final = _fading(135, 44)
NEAR_TURNING: Final = _fading(103, 23)


@final
class Run:
    """A run of cards in suit and sequence, linked to the run beneath it.

    Each column rests on a run of no cards, which stands for its face-down cards or for the table.
    When that run is on top, the column is either a gap or shows a newly turned, unknown card.
    """

    def __init__(self, lead: i64, length: i64, under: Run | None, hidden: i64 = 0) -> None:
        self.lead = lead
        self.length = length
        if under is None:
            self.top: i64 = 0
            self.under: Run = self
            self.hidden = hidden
            self.fixed_cost = PER_HIDDEN * hidden
            """The part of `cost` that stays when another run is put on top."""
            self.work: i64 = 0
            self.cost = _turned_cost(hidden - 1) if hidden else i64(0)
            self.key = mix(mix(hidden + 1))
        else:
            self.top = lead - length + 1
            self.under = under
            self.hidden = under.hidden
            self.fixed_cost = _fixed_cost(lead, length, under)
            self.work = _work(lead, under)
            self.cost = cost_of(lead, length, under)
            self.key = key_of(lead, length, under)

    def turned(self) -> bool:
        return self.length == 0 and self.hidden > 0

    def gap(self) -> bool:
        return self.length == 0 and self.hidden == 0


def key_of(lead: i64, length: i64, under: Run) -> i64:
    return mix(under.key + lead * (RANK_MASK + 1) + length)


def cost_of(lead: i64, length: i64, under: Run) -> i64:
    """The cost of a whole column with this run on top."""
    top = (lead & RANK_MASK) - length + 1
    cost = _fixed_cost(lead, length, under) - _promise(_work(lead, under), under.hidden)
    return cost + PER_TOP_RANK * (top - MIDDLE_RANK) + (ACE_ON_TOP if top == ACE else 0)


def _fixed_cost(lead: i64, length: i64, under: Run) -> i64:
    rank, host = lead & RANK_MASK, under.top & RANK_MASK
    cost = under.fixed_cost + PER_LENGTH_SQUARED * length * length
    if host == rank + 1:
        return cost + ON_OTHER_SUIT + PER_LEAD_RANK * (rank - MIDDLE_RANK)
    if host:
        cost += PER_COVERED_RANK * (host - MIDDLE_RANK)
        return cost + (KING_ON_CARD if rank == KING else ON_HIGHER if host > rank else ON_LOWER)
    if under.hidden:
        return cost + (KING_ON_HIDDEN if rank == KING else ON_HIDDEN)
    return cost + (KING_ON_FLOOR if rank == KING else ON_FLOOR)


def _work(lead: i64, under: Run) -> i64:
    rank = lead & RANK_MASK
    if under.top & RANK_MASK == rank + 1:
        return under.work + OTHER_SUIT_WORK
    return under.work + RUN_WORK + (KING_WORK if rank == KING else 0)


def _promise(work: i64, hidden: i64) -> i64:
    worth = NEAR_GAP[min(work + HIDDEN_WORK * hidden, i64(MOST_WORK))]
    return worth + NEAR_TURNING[min(work, i64(MOST_WORK))] if hidden else worth


def _turned_cost(hidden: i64) -> i64:
    cost = JUST_TURNED + PER_HIDDEN * hidden - _promise(RUN_WORK, hidden)
    return cost + (ON_HIDDEN if hidden else ON_FLOOR)
