"""Double Klondike."""

from game.engine.families import Family
from game.engine.piles import PileSpec
from game.rulesets.described_game import DescribedGame
from game.rulesets.description import Build, Description, Gaps, Together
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
from game.rulesets.talon import UNLIMITED, Talon
from game.translation import N_


class DoubleKlondike(DescribedGame):
    id = "double_klondike"
    title = N_("Double Klondike")
    summary = N_("Klondike with two decks and nine columns: longer, but easier to win.")
    caption = N_("Solitaire with two decks")
    family = Family.KLONDIKE
    difficulty = 1
    luck = 2
    rules_text = (
        words.EIGHT_HOME_AND_BACK,
        N_(
            "In the columns, build down, red on black and black on red. You can move a whole run "
            "or part of one. Only a king can go in an empty column."
        ),
        N_(
            "Tap the stock to draw a card onto the waste, where you can play it. You can go "
            "through the stock as often as you like."
        ),
    )
    tips = (
        N_("Start on the longest columns, where most of the face-down cards are."),
        N_(
            "When you could play either of two identical cards, choose the one that turns up a "
            "face-down card."
        ),
        N_("Build the foundations evenly, so that you still have cards to build on."),
    )
    has_safe_cards = True
    description = Description(
        packs=2,
        down=range(9),
        up=[1] * 9,
        build=Build.ALTERNATE_COLOURS,
        together=Together.RUN,
        gaps=Gaps.HIGHEST_RANK,
        stock=Talon(draw=1, passes=UNLIMITED),
        cards_come_back=True,
    )

    def lay_out(self) -> list[PileSpec]:
        return either_way(
            [
                stock(0, 0),
                waste(1, 0),
                *foundations(8, 2.3, 0),
                *columns(9, 0.65, 1.04, reach=2.1, mark="K"),
            ],
            [
                stock(0, 0),
                waste(1, 0),
                *foundations_at(grid(8, 4, 5, 0)),
                *columns(9, 0, 2.1, reach=3, mark="K"),
            ],
        )
