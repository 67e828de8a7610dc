"""Baker's Dozen."""

from game.engine.cards import KING, Card, Pile
from game.engine.families import Family
from game.engine.piles import PileSpec
from game.rulesets.described_game import DescribedGame
from game.rulesets.description import Build, Description, Gaps
from game.rulesets.games import words
from game.rulesets.layouts import (
    columns,
    columns_at,
    either_way,
    foundations,
    grid,
)
from game.translation import N_


class BakersDozen(DescribedGame):
    id = "bakers_dozen"
    title = N_("Baker's Dozen")
    summary = N_("Thirteen face-up columns, and an empty one can't be refilled.")
    caption = N_("Thirteen columns, all face up")
    family = Family.OPEN
    difficulty = 2
    luck = 1
    rules_text = (
        words.FOUR_HOME,
        N_(
            "In the columns, build down in any suit, one card at a time. You can't fill an empty "
            "column."
        ),
        N_("When the cards are dealt, each king is moved under the other cards in its column."),
    )
    tips = (
        N_(
            "Leave a column's last card until it can go to a foundation, or you'll have one "
            "column fewer to build on."
        ),
        N_(
            "Look for cards that cover a lower card of their own suit. You'll have to move them "
            "first."
        ),
        N_("Build the foundations evenly, so that you still have cards to build on."),
    )
    has_safe_cards = True
    description = Description(up=[4] * 13, build=Build.ANY_SUIT, gaps=Gaps.NOTHING)

    def lay_out(self) -> list[PileSpec]:
        return either_way(
            [*foundations(4, 4.5, 0), *columns(13, 0, 1.1, reach=2)],
            [
                *foundations(4, 1.5, 0),
                *columns_at([*grid(7, 7, 0, 1.1), *grid(6, 6, 0.5, 4.6)], reach=2.6),
            ],
        )

    def deal_out(self, cards: list[Card]) -> dict[str, Pile]:
        """Deal as usual, then move each king to the bottom of its column."""
        piles = super().deal_out(cards)
        return {
            name: tuple(sorted(piles[name], key=lambda card: card.rank != KING))
            for name in self.tableau
        }
