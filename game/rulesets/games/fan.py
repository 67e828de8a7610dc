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
    other_names = ("The Fan",)
    summary = N_("Eighteen little fans, where each card has one place to go.")
    family = Family.OPEN
    difficulty = 2
    luck = 3
    rules_text = (
        words.FOUR_HOME,
        N_("On the fans, build down in suit, one card at a time. Only a king may fill a gap."),
    )
    tips = (
        N_(
            "A card that you build with cannot move again until it goes home, so see what it "
            "buries."
        ),
        N_("Building on a king at the bottom of a fan is always safe."),
        N_("Empty a fan for a king that lies on other cards."),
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
