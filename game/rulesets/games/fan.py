"""Fan."""

from game.engine.families import Family
from game.engine.piles import PileSpec, Role
from game.rulesets.described_game import DescribedGame
from game.rulesets.description import Build, Description, Gaps
from game.rulesets.games import words
from game.rulesets.layouts import (
    either_way,
    fans,
    foundations,
    grid,
)
from game.translation import N_


class Fan(DescribedGame):
    id = "fan"
    title = N_("Fan")
    spellings = ("The Fan",)
    summary = N_("Eighteen little fans, where each card fits on only one other.")
    caption = N_("Build in suit on eighteen small fans")
    family = Family.OPEN
    difficulty = 2
    luck = 3
    rules_text = (
        words.FOUR_HOME,
        N_(
            "In the fans, build down in suit, one card at a time. Only a king can go in an empty "
            "space."
        ),
    )
    difference = N_(
        "La Belle Lucie starts the same way, but it has two redeals and spaces are never filled. "
        "Here there is no redeal."
    )
    tips = (
        N_(
            "Once you put a card on another, it can only move to a foundation, so check what "
            "you're covering."
        ),
        N_("It's always safe to build on a king that has no cards under it."),
        N_("If a king is covering other cards, empty a fan to make a space for it."),
    )
    pile_titles = {Role.TABLEAU: N_("Fans")}
    has_safe_cards = True
    general_search_copes = False
    description = Description(up=[3] * 17 + [1], build=Build.IN_SUIT, gaps=Gaps.HIGHEST_RANK)

    def lay_out(self) -> list[PileSpec]:
        return either_way(
            [
                *foundations(4, 9.6, 0, step=(0, 1)),
                *fans(grid(18, 5, 0, 0, step=(1.9, 1)), reach=0.8, mark="K"),
            ],
            [
                *foundations(4, 0.8, 0),
                *fans(grid(18, 3, 0, 1.1, step=(1.9, 1)), reach=0.8, mark="K"),
            ],
        )
