"""Scorpion."""

from game.engine.families import Family
from game.engine.piles import PileSpec
from game.rulesets.described_game import DescribedGame
from game.rulesets.description import Build, Description, Gaps, Goal, Rows, Together
from game.rulesets.games import words
from game.rulesets.layouts import (
    columns,
    either_way,
    stock,
)
from game.translation import N_


class Scorpion(DescribedGame):
    id = "scorpion"
    title = N_("Scorpion")
    summary = N_("Sort the four suits right in the columns, with only three cards in the stock.")
    caption = N_("Sort each suit from king to ace")
    family = Family.SPIDER
    difficulty = 3
    luck = 3
    rules_text = (
        N_(
            "Put each suit in order in a column of its own, from king down to ace. There are no "
            "foundations."
        ),
        words.IN_SUIT_WITH_ALL_ON_IT,
        N_(
            "The stock has three cards. Tap it whenever you like to deal them onto the first "
            "three columns."
        ),
    )
    difference = N_(
        "Here a finished suit stays in its column. Many other programs take it off the table, "
        "which leaves you an empty column."
    )
    tips = (
        N_("Turn up the face-down cards in the first four columns as early as you can."),
        N_("Nothing can go on an ace, so think twice before you leave one at the end of a column."),
        N_("Keep the stock until you are stuck."),
    )
    general_search_copes = False
    description = Description(
        down=[3] * 4 + [0] * 3,
        up=[4] * 4 + [7] * 3,
        build=Build.IN_SUIT,
        together=Together.ANY_CARDS,
        gaps=Gaps.HIGHEST_RANK,
        stock=Rows(3),
        goal=Goal.SUITS_STAY,
    )

    def lay_out(self) -> list[PileSpec]:
        return either_way(
            [stock(0, 0), *columns(7, 1.3, 0, reach=3, mark="K")],
            [stock(0, 0), *columns(7, 0, 1.15, reach=4, mark="K")],
        )
