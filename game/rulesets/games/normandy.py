"""Normandy."""

from game.engine.families import Family
from game.engine.piles import PileSpec
from game.rulesets.described_game import DescribedGame
from game.rulesets.description import Build, Description, Rows, Together
from game.rulesets.games import words
from game.rulesets.layouts import (
    columns,
    either_way,
    foundations_at,
    grid,
    rows_left,
)
from game.translation import N_


class Normandy(DescribedGame):
    id = "normandy"
    title = N_("Normandy")
    summary = N_("Two decks, built as in Klondike, with ten more rows to deal on top.")
    caption = N_("Two decks, dealt a row at a time")
    family = Family.KLONDIKE
    difficulty = 2
    luck = 2
    rules_text = (
        words.EIGHT_HOME_AND_BACK,
        words.ALTERNATE_RUNS,
        words.DEALS_A_ROW,
    )
    tips = (
        N_("Turn up the eight face-down cards early, while the columns are short."),
        N_("Put the columns in order before you deal, because the new row covers every run."),
        N_("Bring a card back from a foundation when it lets you join two runs."),
    )
    has_safe_cards = True
    general_search_copes = False
    description = Description(
        packs=2,
        down=[1] * 8,
        up=[2] * 8,
        build=Build.ALTERNATE_COLOURS,
        together=Together.RUN,
        stock=Rows(8),
        cards_come_back=True,
    )

    def lay_out(self) -> list[PileSpec]:
        return either_way(
            [
                rows_left(0, 0, 8),
                *foundations_at(grid(8, 2, 9.4, 0)),
                *columns(8, 1.2, 0, reach=3.2),
            ],
            [rows_left(0, 0, 8), *foundations_at(grid(8, 4, 4, 0)), *columns(8, 0, 2.1, reach=4)],
        )
