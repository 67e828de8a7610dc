"""Spiderette."""

from collections.abc import Mapping
from dataclasses import replace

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
from game.rulesets.whole_suits import deal_into_gaps_option, finished_runs
from game.translation import N_


class Spiderette(DescribedGame):
    id = "spiderette"
    title = N_("Spiderette")
    summary = N_("Spider with one deck and seven columns, dealt as in Klondike.")
    caption = N_("Spider with one deck")
    family = Family.SPIDER
    difficulty = 3
    luck = 2
    rules_text = (
        words.FOUR_RUNS,
        words.ANY_SUIT_RUNS_IN_SUIT,
        N_("Tap the stock to deal one card onto each column."),
        words.SHORT_LAST_ROW,
    )
    difference = N_(
        "Most other programs make you fill every column before you deal. Here you can deal with "
        "a column empty, unless you choose that stricter rule."
    )
    tips = (
        N_("Empty a column early: it gives you room to take runs apart and rebuild them in suit."),
        N_("Build in suit when you have the choice, because only runs in one suit move together."),
        N_("Put the columns in order before you deal, because the new row covers every run."),
    )
    pile_titles = {Role.FOUNDATION: N_("Finished runs")}
    known_options = (deal_into_gaps_option(default=True, house_rule=True),)
    general_search_copes = False
    description = Description(
        down=range(7),
        up=[1] * 7,
        build=Build.ANY_SUIT,
        together=Together.RUN_IN_SUIT,
        stock=Rows(7),
        goal=Goal.SUITS_LEAVE,
    )

    def __init__(self, options: Mapping[str, object] | None = None) -> None:
        super().__init__(options)
        # The option goes into the description, because that is where the kernel reads the rules.
        if not self.options["deal_into_gaps"]:
            self.description = replace(self.description, stock=Rows(7, into_gaps=False))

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
