"""Grandfather's Clock."""

from dataclasses import replace

from game.engine.cards import parse_card
from game.engine.families import Family
from game.engine.piles import PileSpec, Role
from game.rulesets.described_game import DescribedGame
from game.rulesets.description import Build, Description
from game.rulesets.games import words
from game.rulesets.layouts import (
    columns,
    either_way,
    foundations_at,
    ring,
)
from game.translation import N_

_HOURS = "9D TS JH QC KD 2S 3H 4C 5D 6S 7H 8C"
"""The card that starts each pile of the clock, clockwise from twelve."""


def _dial(x: float, across: float) -> list[PileSpec]:
    piles = foundations_at(ring(12, x, 2, across, 2))
    return [replace(spec, numeral=str(hour or 12)) for hour, spec in enumerate(piles)]


class GrandfathersClock(DescribedGame):
    id = "grandfathers_clock"
    title = N_("Grandfather's Clock")
    other_names = ("Grandfather Clock",)
    summary = N_("Build twelve piles until each shows its hour.")
    family = Family.OPEN
    difficulty = 1
    luck = 1
    rules_text = (
        N_(
            "Build the twelve piles of the clock up in suit, with the ace after the king, until "
            "each shows its hour: ace at one, jack at eleven and queen at twelve."
        ),
        N_(
            "On the columns, build down in any suit, one card at a time. A king does not go on an "
            "ace, and any card may fill a gap."
        ),
        words.DRAG_BY_GAPS,
    )
    tips = (
        N_("Each pile needs only three or four cards, so look for the next one of each."),
        N_("Empty a column early: a gap frees any card that is in the way."),
        N_("A king can leave a column only for the clock or a gap."),
    )
    pile_titles = {Role.FOUNDATION: N_("Clock")}
    description = Description(
        up=[5] * 8, build=Build.ANY_SUIT, starts=[parse_card(name) for name in _HOURS.split()]
    )

    def lay_out(self) -> list[PileSpec]:
        return either_way(
            [*_dial(2.6, across=2.6), *columns(8, 6.5, 0, reach=3.5)],
            [*_dial(3.5, across=2.75), *columns(8, 0, 5.15, reach=1.6)],
        )
