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
    spellings = ("Baker's",)
    summary = N_("Like FreeCell, but harder: you build down in suit.")
    caption = N_("Like FreeCell, but build in suit")
    family = Family.FREECELL
    difficulty = 2
    luck = 1
    rules_text = (
        words.FOUR_HOME,
        N_(
            "In the columns, build down in suit, one card at a time. Any card can go in an empty "
            "column. Each of the four free cells holds one card."
        ),
        N_(
            "You can drag a whole run if there are enough empty free cells and columns to move it "
            "one card at a time."
        ),
    )
    tips = (
        N_(
            "Before you put a card in a free cell, check that you can get to the one card it fits "
            "on."
        ),
        N_("Try to empty a column: any card can go there, and you can build on it."),
        N_(
            "Move a card to its foundation as soon as you can: you won't need it in the columns "
            "again."
        ),
    )
    has_safe_cards = True
    description = Description(up=[7] * 4 + [6] * 4, build=Build.IN_SUIT, cells=[0] * 4)

    def lay_out(self) -> list[PileSpec]:
        return [*cells(4, 0, 0), *foundations(4, 4.3, 0), *columns(8, 0.15, 1.04, reach=1.9)]
