"""Simple Simon."""

from game.engine.families import Family
from game.engine.piles import PileSpec, Role
from game.rulesets.described_game import DescribedGame
from game.rulesets.description import Build, Description, Goal, Together
from game.rulesets.games import words
from game.rulesets.layouts import (
    columns,
    either_way,
    foundations_at,
    grid,
)
from game.rulesets.whole_suits import finished_runs
from game.translation import N_


class SimpleSimon(DescribedGame):
    id = "simple_simon"
    title = N_("Simple Simon")
    summary = N_("Spider with one deck, no stock and every card face up.")
    caption = N_("Like Spider, with every card face up")
    family = Family.SPIDER
    difficulty = 2
    luck = 1
    rules_text = (
        words.FOUR_RUNS,
        words.ANY_SUIT_RUNS_IN_SUIT,
    )
    tips = (
        N_("Empty the short columns first, and try to keep one empty."),
        N_(
            "A king can move only to an empty column, so plan ahead for kings that cover other "
            "cards."
        ),
        N_(
            "When you must mix suits, start with the highest cards, so that the lower ones can "
            "follow."
        ),
    )
    pile_titles = {Role.FOUNDATION: N_("Finished runs")}
    general_search_copes = False
    description = Description(
        up=[8, 8, 8, 7, 6, 5, 4, 3, 2, 1],
        build=Build.ANY_SUIT,
        together=Together.RUN_IN_SUIT,
        goal=Goal.SUITS_LEAVE,
    )

    def lay_out(self) -> list[PileSpec]:
        return either_way(
            [*finished_runs(4, 10.2, 0, step=0.3), *columns(10, 0, 0, reach=2.8)],
            [*foundations_at(grid(4, 4, 3, 0), mark=""), *columns(10, 0, 1.1, reach=4)],
        )
