"""Forty and Eight."""

from game.engine.families import Family
from game.engine.piles import STOCK, WASTE, PileSpec
from game.engine.position import Position
from game.rulesets.described_game import DescribedGame
from game.rulesets.description import Build, Description
from game.rulesets.games import words
from game.rulesets.layouts import (
    columns,
    either_way,
    foundations,
    foundations_at,
    grid,
    stock,
    waste,
)
from game.rulesets.talon import Talon
from game.translation import N_


class FortyAndEight(DescribedGame):
    id = "forty_and_eight"
    title = N_("Forty and Eight")
    spellings = ("40 and 8", "Forty Eight")
    summary = N_("Forty Thieves with eight columns and two passes through the stock.")
    caption = N_("Two decks, in eight columns")
    family = Family.FORTY_THIEVES
    difficulty = 3
    luck = 2
    rules_text = (
        N_(
            "With two decks, build eight foundations up from ace to king, one suit on each. You "
            "can't take a card back from a foundation."
        ),
        N_(
            "In the columns, build down in suit, one card at a time. Any card can go in an empty "
            "column."
        ),
        words.DRAG_BY_GAPS,
        N_(
            "Tap the stock to draw a card onto the waste, where you can play it. You can go "
            "through the stock twice."
        ),
    )
    tips = (
        N_("Use the first pass to empty columns and move low cards to the foundations."),
        N_(
            "Keep a column empty when you can. Move the top card of the waste there to get to the "
            "one under it."
        ),
        N_("There are two of every card. When one is buried deep, look for the other."),
    )
    general_search_copes = False
    description = Description(
        packs=2, up=[4] * 8, build=Build.IN_SUIT, stock=Talon(draw=1, passes=2)
    )

    def lay_out(self) -> list[PileSpec]:
        return either_way(
            [
                stock(0, 0),
                waste(1, 0, fanned=3, reach=0.5),
                *foundations(8, 2.7, 0),
                *columns(8, 1.35, 1.04, reach=1.9),
            ],
            [
                stock(0, 0),
                waste(1, 0, fanned=3, reach=0.5),
                *foundations_at(grid(8, 4, 4, 0)),
                *columns(8, 0, 2.1, reach=3),
            ],
        )

    def deal(self, seed: int) -> Position:
        return super().deal(seed).moved(STOCK, WASTE)
