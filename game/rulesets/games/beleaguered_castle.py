"""Beleaguered Castle."""

from game.engine.cards import parse_card
from game.engine.families import Family
from game.engine.piles import PileSpec, Role
from game.rulesets.described_game import DescribedGame
from game.rulesets.description import Build, Description
from game.rulesets.layouts import either_way, foundations, grid, wings
from game.translation import N_


class BeleagueredCastle(DescribedGame):
    id = "beleaguered_castle"
    title = N_("Beleaguered Castle")
    # Translators: other names of this game. Keep the English one if your language has none.
    other_names = (N_("Laying Siege"), N_("Sham Battle"))
    summary = N_("Eight face-up rows, with no room to move until you empty one.")
    caption = N_("All face up, with little room to move")
    family = Family.OPEN
    difficulty = 3
    luck = 1
    rules_text = (
        N_(
            "Build the four foundations up from ace to king, one suit on each. The aces are "
            "already there, and you can't take a card back."
        ),
        N_(
            "In the rows on either side, called the wings, build down in any suit, one card at a "
            "time. Only the uncovered card at the outer end of a row can be played. Any card can "
            "go in an empty space."
        ),
        N_("You can drag a whole run if there are enough spaces to move it one card at a time."),
    )
    tips = (
        N_("Empty a row as early as you can: you won't get far without a space."),
        N_("Build the foundations evenly, so that you still have cards to build on."),
        N_("Put a high card in a space, so that you can build a long run on it."),
    )
    pile_titles = {Role.TABLEAU: N_("Wings")}
    has_safe_cards = True
    description = Description(
        up=[6] * 8,
        build=Build.ANY_SUIT,
        starts=[parse_card(name) for name in ("AC", "AD", "AH", "AS")],
    )

    def lay_out(self) -> list[PileSpec]:
        return either_way(
            [
                *foundations(4, 4.1, 0, step=(0, 1)),
                *wings(grid(8, 2, 0, 0, step=(5.4, 1)), reach=2.8),
            ],
            [*foundations(4, 1.97, 0), *wings(grid(8, 2, 0, 1.2, step=(4.14, 1.1)), reach=2.8)],
        )
