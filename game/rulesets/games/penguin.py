"""Penguin."""

from game.engine.cards import Card, Pile
from game.engine.families import Family
from game.engine.piles import PileSpec
from game.rulesets.described_game import DescribedGame
from game.rulesets.description import Build, Description, Gaps, Together
from game.rulesets.layouts import (
    cells,
    columns,
    dealt,
    either_way,
    foundations,
)
from game.translation import N_


class Penguin(DescribedGame):
    id = "penguin"
    title = N_("Penguin")
    summary = N_("Dig out the first card dealt, with seven cells and runs that move whole.")
    family = Family.FREECELL
    difficulty = 1
    luck = 1
    rules_text = (
        N_(
            "The deepest card of the first column sets the base rank, and the other three of "
            "that rank start at home. Build the foundations up in suit, with the ace after the "
            "king."
        ),
        N_(
            "On the columns, build down in suit. A king may go on an ace, but nothing goes on a "
            "card of the base rank. Any part of a run may move, however few cells are free."
        ),
        N_(
            "A gap takes only the rank just below the base rank. Each of the seven cells holds one "
            "card."
        ),
    )
    tips = (
        N_("Clear the first column early: its suit cannot start until its deepest card is free."),
        N_("Runs move whole, so join cards in suit whenever it buries nothing low."),
        N_("Before you empty a column, find a card that may fill it."),
    )
    has_safe_cards = True
    description = Description(
        up=[7] * 7,
        build=Build.IN_SUIT,
        together=Together.RUN,
        gaps=Gaps.HIGHEST_RANK,
        cells=[0] * 7,
        base_is_dealt=True,
    )

    def lay_out(self) -> list[PileSpec]:
        return either_way(
            [*cells(7, 0, 0), *foundations(4, 7.3, 0, step=(0, 1)), *columns(7, 0, 1.04, reach=2)],
            [*foundations(4, 1.5, 0), *cells(7, 0, 1.04), *columns(7, 0, 2.1, reach=3)],
        )

    def deal_out(self, cards: list[Card]) -> dict[str, Pile]:
        """The first card dealt sets the base rank. The other three of that rank start at home."""
        home = [card for card in cards[1:] if card.rank == cards[0].rank]
        rest = [card for card in cards if card not in home]
        starts = {name: (card,) for name, card in zip(self.foundations, home, strict=False)}
        return {**dealt(rest, self.description.down, self.description.up), **starts}
