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
    spellings = ("Grandfather Clock",)
    summary = N_("Build twelve piles round a clock face, until each shows its hour.")
    caption = N_("Build a clock face out of cards")
    family = Family.OPEN
    difficulty = 1
    luck = 1
    rules_text = (
        N_(
            "Build the twelve foundations of the clock up in suit until each shows its hour. The "
            "ace comes after the king. An ace is one o'clock, a jack eleven and a queen twelve."
        ),
        N_(
            "In the columns, build down in any suit, one card at a time. A king can't go on an "
            "ace. Any card can go in an empty column."
        ),
        words.DRAG_BY_GAPS,
    )
    tips = (
        N_(
            "Each foundation needs only three or four cards, so look for the next card that each "
            "one needs."
        ),
        N_("Empty a column early, so you have somewhere to put a card that's in the way."),
        N_("A king can move only to the clock or to an empty column."),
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
