"""What a pile is for, and where it lies on the table."""

from dataclasses import dataclass, replace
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
    """A pile's role, place and look.

    `x` and `y` are measured from the top left, in card widths and heights that include the space
    between cards. Where piles overlap, the later one is drawn on top.
    """

    name: str
    role: Role
    x: float
    y: float
    fan: Fan = Fan.NONE
    reach: float = 0
    """How far the fan may usually run beyond the first card, in cards."""
    fanned: int | None = None
    """Fan out only this many cards: the top ones or, in the tableau, the top and the lowest."""
    packet: int = 1
    """How many cards count as one step of the fan. Spider's stock shows a step for each row."""
    shown: int | None = None
    """Players see the faces of only this many top cards."""
    outlined: bool = True
    """Whether its place is marked when it is empty."""
    mark: str = ""
    """The text on the empty place, which says what may be put there."""
    out_of_play: bool = False
    """Whether its cards have left the game, and so should not look playable."""
    upright: "PileSpec | None" = None
    """The same pile in a second layout, which the table uses where it gives larger cards."""
    numeral: str = ""
    """A label on the felt beside the pile, on the side that faces the middle of all such piles."""
    ranks: str = ""
    """The ranks that its row of the tableau takes, which are printed by the row: `2 5 8 J`."""
    outwards: bool = False
    """Whether a sideways fan spreads away from the middle of the table, like a wing."""
    title: str = ""
    """The game's own word for this kind of pile. The ruleset fills it in from `pile_titles`."""

    def titled(self, title: str) -> "PileSpec":
        return replace(self, title=title, upright=self.upright and self.upright.titled(title))
