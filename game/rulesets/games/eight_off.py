"""Eight Off."""

from game.engine.families import Family
from game.engine.piles import PileSpec
from game.rulesets.described_game import DescribedGame
from game.rulesets.description import Build, Description, Gaps
from game.rulesets.games import words
from game.rulesets.layouts import (
    cells,
    columns,
    either_way,
    foundations,
)
from game.translation import N_


class EightOff(DescribedGame):
    id = "eight_off"
    title = N_("Eight Off")
    spellings = ("8 Off",)
    summary = N_("Eight free cells to work with, but you must build in suit.")
    caption = N_("Like FreeCell, with eight free cells")
    family = Family.FREECELL
    difficulty = 1
    luck = 1
    rules_text = (
        words.FOUR_HOME,
        words.IN_SUIT_ONE_CARD,
        N_("Each of the eight free cells holds one card. Four of them are filled at the start."),
        words.DRAG_BY_CELLS,
    )
    tips = (
        N_("Keep a few free cells empty. Without them, you can move only one card at a time."),
        N_("Only a king can go in an empty column, so an empty free cell is often more useful."),
        N_(
            "Look for low cards that are covered by higher ones of their own suit, and free them "
            "first."
        ),
    )
    has_safe_cards = True
    description = Description(
        up=[6] * 8, build=Build.IN_SUIT, gaps=Gaps.HIGHEST_RANK, cells=[1] * 4 + [0] * 4
    )

    def lay_out(self) -> list[PileSpec]:
        return either_way(
            [
                *cells(8, 0, 0),
                *foundations(4, 8.3, 0, step=(0, 1)),
                *columns(8, 0, 1.04, reach=2, mark="K"),
            ],
            [*foundations(4, 2, 0), *cells(8, 0, 1.04), *columns(8, 0, 2.1, reach=3, mark="K")],
        )
