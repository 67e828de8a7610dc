"""Baker's Game."""

from game.engine.families import Family
from game.engine.piles import PileSpec
from game.rulesets.described_game import DescribedGame
from game.rulesets.description import Build, Description
from game.rulesets.games import words
from game.rulesets.layouts import (
    cells,
    columns,
    foundations,
)
from game.translation import N_


class BakersGame(DescribedGame):
    id = "bakers_game"
    title = N_("Baker's Game")
    other_names = ("Baker's",)
    summary = N_("FreeCell's stricter parent: the columns build in suit.")
    family = Family.FREECELL
    difficulty = 2
    luck = 1
    rules_text = (
        words.FOUR_HOME,
        N_(
            "On the columns, build down in suit, one card at a time. Any card may fill a gap, and "
            "each of the four cells holds one card."
        ),
        N_("You may drag a run when the free cells and gaps would let you move it card by card."),
    )
    tips = (
        N_("A card in a cell has only one card to go back on, so check that you can reach it."),
        N_("Work for a gap: it takes any card, and you can build on it."),
        N_("A card that can go home is never needed on the columns, so send it."),
    )
    has_safe_cards = True
    description = Description(up=[7] * 4 + [6] * 4, build=Build.IN_SUIT, cells=[0] * 4)

    def lay_out(self) -> list[PileSpec]:
        return [*cells(4, 0, 0), *foundations(4, 4.3, 0), *columns(8, 0.15, 1.04, reach=1.9)]
