"""Spiderette."""

from game.engine.families import Family
from game.engine.piles import PileSpec, Role
from game.rulesets.described_game import DescribedGame
from game.rulesets.description import Build, Description, Goal, Rows, Together
from game.rulesets.games import words
from game.rulesets.layouts import (
    columns,
    either_way,
    foundations_at,
    grid,
    rows_left,
)
from game.rulesets.whole_suits import finished_runs
from game.translation import N_


class Spiderette(DescribedGame):
    id = "spiderette"
    title = N_("Spiderette")
    summary = N_("Spider with one pack, on Klondike's seven columns.")
    family = Family.SPIDER
    difficulty = 3
    luck = 2
    rules_text = (
        words.FOUR_RUNS,
        words.ANY_SUIT_RUNS_IN_SUIT,
        words.DEALS_A_ROW,
    )
    tips = (
        N_("Empty the short columns early: a gap lets you take runs apart and join them in suit."),
        N_("Build in suit when you have the choice, because only such runs move."),
        N_("Put the columns in order before you deal, because the new row covers every run."),
    )
    pile_titles = {Role.FOUNDATION: N_("Finished runs")}
    general_search_copes = False
    description = Description(
        down=range(7),
        up=[1] * 7,
        build=Build.ANY_SUIT,
        together=Together.RUN_IN_SUIT,
        stock=Rows(7),
        goal=Goal.SUITS_LEAVE,
    )

    def lay_out(self) -> list[PileSpec]:
        return either_way(
            [
                rows_left(0, 0, 7),
                *finished_runs(4, 0, 1.4, step=0.3),
                *columns(7, 1.2, 0, reach=2.6),
            ],
            [
                rows_left(0, 0, 7),
                *foundations_at(grid(4, 4, 3, 0), mark=""),
                *columns(7, 0, 1.3, reach=3),
            ],
        )
