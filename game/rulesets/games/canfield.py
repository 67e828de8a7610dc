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
    other_names = ("Demon",)
    summary = N_("Work through a reserve of thirteen, from a rank that the deal picks.")
    family = Family.KLONDIKE
    difficulty = 2
    luck = 2
    rules_text = (
        N_(
            "The first card home sets the base rank. Build the four foundations up from that rank, "
            "one suit on each, with the ace after the king."
        ),
        N_(
            "On the columns, build down in alternate colours. A king may go on an ace, but nothing "
            "goes on a card of the base rank. Any part of a run may move."
        ),
        N_(
            "The top card of the reserve is in play, and fills a gap at once. When the reserve is "
            "gone, any card may fill a gap."
        ),
        N_("Turn the stock three cards at a time, and go through it as often as you like."),
    )
    tips = (
        N_("Play from the reserve whenever you can: most games are lost with cards still in it."),
        N_("Moving a whole column onto another brings out a card of the reserve."),
        N_("Taking one card from the waste changes which cards the next pass shows."),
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
