"""King Albert."""

from game.engine.families import Family
from game.engine.piles import PileSpec
from game.rulesets.described_game import DescribedGame
from game.rulesets.description import Build, Description
from game.rulesets.games import words
from game.rulesets.layouts import (
    columns,
    either_way,
    foundations,
    grid,
    reserves,
)
from game.translation import N_


class KingAlbert(DescribedGame):
    id = "king_albert"
    title = N_("King Albert")
    summary = N_("Nine face-up columns, and seven spare cards to use when you need them.")
    caption = N_("Like Solitaire, with every card face up")
    family = Family.OPEN
    difficulty = 3
    luck = 1
    rules_text = (
        words.FOUR_HOME_AND_BACK,
        N_(
            "In the columns, build down one card at a time, red on black and black on red. Any "
            "card can go in an empty column."
        ),
        words.DRAG_BY_GAPS,
        N_(
            "You can play any of the seven cards in the reserve, but you can't put a card back "
            "there."
        ),
    )
    tips = (
        N_("Empty the short columns first: you can't move a run without an empty column."),
        N_("A card in the reserve blocks nothing, so leave it there until it is needed."),
        N_("Find the aces and twos in the long columns, and plan how to reach them."),
    )
    has_safe_cards = True
    general_search_copes = False
    description = Description(
        up=range(1, 10), build=Build.ALTERNATE_COLOURS, reserve=[1] * 7, cards_come_back=True
    )

    def lay_out(self) -> list[PileSpec]:
        return either_way(
            [
                *reserves(grid(7, 2, 0, 0)),
                *foundations(4, 11.6, 0, step=(0, 1)),
                *columns(9, 2.3, 0, reach=3.2),
            ],
            [*reserves(grid(7, 7, 1, 1.04)), *foundations(4, 2.5, 0), *columns(9, 0, 2.2, reach=3)],
        )
