"""Canfield."""

from game.engine.families import Family
from game.engine.piles import Fan, PileSpec, Role
from game.rulesets.described_game import DescribedGame
from game.rulesets.description import Build, Description, Together
from game.rulesets.layouts import (
    columns,
    foundations,
    stock,
    waste,
)
from game.rulesets.talon import UNLIMITED, Talon
from game.translation import N_


class Canfield(DescribedGame):
    id = "canfield"
    title = N_("Canfield")
    # Translators: other names of this game. Keep the English one if your language has none.
    other_names = (N_("Demon"),)
    summary = N_("Clear a reserve of thirteen cards. The starting rank changes with the deal.")
    caption = N_("Like Solitaire, with an extra pile to clear")
    family = Family.KLONDIKE
    difficulty = 2
    luck = 2
    rules_text = (
        N_(
            "Build the four foundations up in suit, with the ace after the king. One card is "
            "dealt to a foundation, and all four start from that rank."
        ),
        N_(
            "In the columns, build down, red on black and black on red. A king can go on an ace, "
            "but nothing can go on a card of the starting rank. You can move a whole run or part "
            "of one."
        ),
        N_(
            "You can play the top card of the reserve. When you empty a column, that card fills "
            "it automatically. Once the reserve is used up, any card can go in an empty column."
        ),
        N_(
            "Tap the stock to draw three cards onto the waste, and play the top one if you can. "
            "You can go through the stock as often as you like."
        ),
    )
    difference = N_(
        "Here you can move part of a run to another column. The traditional rule lets you move "
        "only a whole column."
    )
    tips = (
        N_("Play from the reserve whenever you can: most games are lost with cards still in it."),
        N_("Move a whole column onto another, and a card from the reserve takes its place."),
        N_("Playing a card from the waste changes which cards come up on your next pass."),
    )
    description = Description(
        up=[1] * 4,
        build=Build.ALTERNATE_COLOURS,
        together=Together.RUN,
        stock=Talon(draw=3, passes=UNLIMITED),
        reserve=[13],
        reserve_fills_gaps=True,
        base_is_dealt=True,
    )

    def lay_out(self) -> list[PileSpec]:
        return [
            stock(0, 0),
            waste(1, 0, fanned=3, reach=0.6),
            PileSpec("r1", Role.RESERVE, 0.5, 1.25, Fan.DOWN, reach=0.85, shown=1),
            *foundations(4, 3, 0),
            *columns(4, 3, 1.04, reach=1.6),
        ]
