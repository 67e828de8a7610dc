"""What a pile is for, and where it lies on the table."""

from dataclasses import dataclass
from enum import Enum
from typing import Final

from game.translation import N_

STOCK: Final = "s"
WASTE: Final = "w"


class Role(Enum):
    STOCK = "stock"
    WASTE = "waste"
    TABLEAU = "tableau"
    CELL = "cell"
    FOUNDATION = "foundation"
    RESERVE = "reserve"


ROLE_TITLES: Final = {
    Role.STOCK: N_("Stock"),
    Role.WASTE: N_("Waste"),
    Role.TABLEAU: N_("Columns"),
    Role.CELL: N_("Free cells"),
    Role.FOUNDATION: N_("Foundations"),
    Role.RESERVE: N_("Reserve"),
}


class Fan(Enum):
    NONE = "none"
    DOWN = "down"
    SIDEWAYS = "sideways"


@dataclass(frozen=True)
class PileSpec:
    """A pile's place, in cards (gaps included) from the top left. Later piles lie on earlier."""

    name: str
    role: Role
    x: float
    y: float
    fan: Fan = Fan.NONE
    reach: float = 0
    """How far the fan may usually run beyond the first card, in cards."""
    fanned: int | None = None
    """Fan out only this many top cards."""
    packet: int = 1
    """Cards that fan out as one, like the rows left in Spider's stock."""
    shown: int | None = None
    """Players see the faces of only this many top cards."""
    outlined: bool = True
    """Whether its place is marked when it is empty."""
    mark: str = ""
    """What the empty place says it takes."""
    out_of_play: bool = False
    """Its cards are done with, and should not look like cards to play."""
    upright: "PileSpec | None" = None
    """The same pile in a second layout, which the table uses where it gives larger cards."""
    numeral: str = ""
    """Written on the felt beside it, towards the middle of the piles that have one."""
