"""Easthaven."""

from game.engine.families import Family
from game.engine.piles import PileSpec
from game.rulesets.described_game import DescribedGame
from game.rulesets.description import Build, Description, Rows, Together
from game.rulesets.games import words
from game.rulesets.layouts import (
    columns,
    either_way,
    foundations,
    foundations_at,
    grid,
    rows_left,
)
from game.translation import N_


class Easthaven(DescribedGame):
    id = "easthaven"
    title = N_("Easthaven")
    summary = N_("Build as in Klondike, but the stock deals onto every column.")
    caption = N_("Like Solitaire, dealt a row at a time")
    family = Family.KLONDIKE
    difficulty = 2
    luck = 2
    rules_text = (
        words.FOUR_HOME_AND_BACK,
        words.ALTERNATE_RUNS,
        words.DEALS_A_ROW,
        words.SHORT_LAST_ROW,
    )
    difference = N_("Here any card can go in an empty column. Some versions allow only a king.")
    tips = (
        N_("Make every useful move before you deal, because the new row covers every run."),
        N_(
            "Any card can go in an empty column, so use it to turn up a card before the next deal "
            "fills it."
        ),
        N_("Move low cards to the foundations before the next row buries them."),
    )
    has_safe_cards = True
    description = Description(
        down=[2] * 7,
        up=[1] * 7,
        build=Build.ALTERNATE_COLOURS,
        together=Together.RUN,
        stock=Rows(7),
        cards_come_back=True,
    )

    def lay_out(self) -> list[PileSpec]:
        return either_way(
            [rows_left(0, 0, 7), *foundations_at(grid(4, 1, 8.4, 0)), *columns(7, 1.2, 0, reach=3)],
            [rows_left(0, 0, 7), *foundations(4, 3, 0), *columns(7, 0, 1.3, reach=3)],
        )
