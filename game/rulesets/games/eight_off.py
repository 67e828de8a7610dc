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
    other_names = ("8 Off",)
    summary = N_("Eight cells to work with, and columns that build in suit.")
    family = Family.FREECELL
    difficulty = 1
    luck = 1
    rules_text = (
        words.FOUR_HOME,
        words.IN_SUIT_ONE_CARD,
        N_("Each of the eight cells holds one card, and four are filled at the start."),
        words.DRAG_BY_CELLS,
    )
    tips = (
        N_("Keep a few cells free: with none, only single cards can move."),
        N_("A gap takes only a king, so it is worth less than a free cell until you have one."),
        N_("Look for low cards that lie under higher ones of their own suit, and free them first."),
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
