"""Beleaguered Castle."""

from game.engine.cards import parse_card
from game.engine.families import Family
from game.engine.piles import PileSpec, Role
from game.rulesets.described_game import DescribedGame
from game.rulesets.description import Build, Description
from game.rulesets.games import words
from game.rulesets.layouts import either_way, foundations, grid, wings
from game.translation import N_


class BeleagueredCastle(DescribedGame):
    id = "beleaguered_castle"
    title = N_("Beleaguered Castle")
    other_names = ("Laying Siege", "Sham Battle")
    summary = N_("Two wings of open cards, and no room until you make some.")
    family = Family.OPEN
    difficulty = 3
    luck = 1
    rules_text = (
        N_("Build the four aces up to kings, one suit on each. Cards that go home stay there."),
        N_(
            "In the wings, build down in any suit, one card at a time. Only the card at the outer "
            "end of a row is in play, and any card may fill a gap."
        ),
        words.DRAG_BY_GAPS,
    )
    tips = (
        N_("Empty a row before anything else: without a gap, few deals get far."),
        N_("Keep the foundations level, so that the rows still have cards to build on."),
        N_("Put a high card in a gap, and a long run can gather on it."),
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
