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
    summary = N_("Build in suit with seven free cells, and move runs of any length.")
    caption = N_("Like FreeCell, with seven free cells")
    family = Family.FREECELL
    difficulty = 1
    luck = 1
    rules_text = (
        N_(
            "Build the four foundations up in suit, with the ace after the king. The first card "
            "dealt, buried in the first column, sets the starting rank. The other three cards of "
            "that rank start on the foundations."
        ),
        N_(
            "In the columns, build down in suit. A king can go on an ace, but nothing can go on a "
            "card of the starting rank. You can move a whole run or part of one, even with no "
            "empty free cell."
        ),
        N_(
            "Only a card one rank below the starting rank can go in an empty column. Each of the "
            "seven free cells holds one card."
        ),
    )
    tips = (
        N_(
            "Clear the first column early: you need the first card dealt there to start the "
            "fourth foundation."
        ),
        N_(
            "You can move a run of any length, so build in suit whenever it doesn't bury a card "
            "you'll need soon."
        ),
        N_("Before you empty a column, find a card that can fill it."),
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
