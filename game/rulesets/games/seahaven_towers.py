"""Seahaven Towers."""

from game.engine.families import Family
from game.engine.piles import PileSpec
from game.rulesets.described_game import DescribedGame
from game.rulesets.description import Build, Description, Gaps
from game.rulesets.games import words
from game.rulesets.layouts import (
    cells,
    columns,
    foundations_at,
)
from game.translation import N_


class SeahavenTowers(DescribedGame):
    id = "seahaven_towers"
    title = N_("Seahaven Towers")
    spellings = ("Seahaven",)
    summary = N_("Build in suit in ten short columns, with four free cells that fill up fast.")
    caption = N_("Like FreeCell, with ten short columns")
    family = Family.FREECELL
    difficulty = 2
    luck = 1
    rules_text = (
        words.FOUR_HOME,
        words.IN_SUIT_ONE_CARD,
        N_("Each of the four free cells holds one card. Two of them are filled at the start."),
        words.DRAG_BY_CELLS,
    )
    tips = (
        N_("Before you put a card in a free cell, plan how you'll get it out again."),
        N_("A run of more than five cards cannot move, so do not build one on top of a low card."),
        N_("Put a king in an empty column, and you can safely build the rest of its suit on it."),
    )
    has_safe_cards = True
    description = Description(
        up=[5] * 10, build=Build.IN_SUIT, gaps=Gaps.HIGHEST_RANK, cells=[0, 1, 1, 0]
    )

    def lay_out(self) -> list[PileSpec]:
        return [
            *cells(4, 3, 0),
            *foundations_at([(0, 0), (1, 0), (8, 0), (9, 0)]),
            *columns(10, 0, 1.04, reach=1.9, mark="K"),
        ]
