"""Russian."""

from game.engine.families import Family
from game.engine.piles import PileSpec
from game.rulesets.described_game import DescribedGame
from game.rulesets.description import Build, Description, Gaps, Together
from game.rulesets.games import words
from game.rulesets.layouts import (
    columns,
    either_way,
    foundations,
)
from game.translation import N_


class Russian(DescribedGame):
    id = "russian"
    title = N_("Russian")
    summary = N_("Like Yukon, but harder: you build down in suit.")
    caption = N_("Move any face-up card, and build in suit")
    family = Family.YUKON
    difficulty = 3
    luck = 3
    rules_text = (
        words.FOUR_HOME,
        words.IN_SUIT_WITH_ALL_ON_IT,
    )
    tips = (
        N_("Turn up the face-down cards first: most of them are in the longest columns."),
        N_("For each uncovered card, look for the one card that fits on it."),
        N_("Before you cover a card, make sure that you will not need to build on it first."),
    )
    has_safe_cards = True
    general_search_copes = False
    description = Description(
        down=range(7),
        up=[1] + [5] * 6,
        build=Build.IN_SUIT,
        together=Together.ANY_CARDS,
        gaps=Gaps.HIGHEST_RANK,
    )

    def lay_out(self) -> list[PileSpec]:
        return either_way(
            [*foundations(4, 7.3, 0, step=(0, 1)), *columns(7, 0, 0, reach=3, mark="K")],
            [*foundations(4, 1.5, 0), *columns(7, 0, 1.1, reach=4, mark="K")],
        )
