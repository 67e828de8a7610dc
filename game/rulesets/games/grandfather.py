"""Grandfather."""

from collections.abc import Iterable
from itertools import chain, cycle

from game.engine.actions import REDEAL, Action
from game.engine.cards import Card, Pile
from game.engine.families import Family
from game.engine.offers import Spot
from game.engine.piles import STOCK, PileSpec, Role
from game.engine.position import Position
from game.rulesets.described_game import DescribedGame
from game.rulesets.description import Build, Description, Gaps, Together
from game.rulesets.games import words
from game.rulesets.layouts import columns, either_way, foundations, stock
from game.translation import N_, _

_DEALS = 3
_SWEEPS = ("1234567", "765432", "23456", "6543", "345", "54", "4")
"""The columns that each sweep of the deal visits. Only the first card of a sweep is face up."""
_THE_REST = "234567"
"""The columns that take the remaining cards in turn, face up."""


class Grandfather(DescribedGame):
    id = "grandfather"
    title = N_("Grandfather")
    # Translators: other names of this game. Keep the English one if your language has none.
    other_names = (N_("Tvete's Grandfather"),)
    summary = N_("Move any face-up card, build in suit, and deal again up to twice.")
    caption = N_("Build in suit, with two redeals")
    family = Family.YUKON
    difficulty = 2
    luck = 2
    rules_text = (
        words.FOUR_HOME,
        words.IN_SUIT_WITH_ALL_ON_IT,
        N_(
            "Twice in a game, you can tap Redeal. The cards in the columns are then picked up in "
            "order and dealt again, without shuffling."
        ),
    )
    difference = N_(
        "This is the Grandfather that KPat plays. In PySolFC and many books, Grandfather is an "
        "unrelated game with two decks."
    )
    tips = (
        N_(
            "Move all you can to the foundations before you deal again: fewer cards are easier to "
            "sort."
        ),
        N_("The middle columns have the most face-down cards, so work on them first."),
        N_("After the second redeal you won't get another, so take your time."),
    )
    pile_titles = {Role.STOCK: N_("Redeal")}
    description = Description(
        down=[0, 2, 4, 6, 5, 3, 1],
        up=[1, 5, 5, 5, 5, 5, 5],
        build=Build.IN_SUIT,
        together=Together.ANY_CARDS,
        gaps=Gaps.HIGHEST_RANK,
    )
    pass_limit = _DEALS

    def lay_out(self) -> list[PileSpec]:
        return either_way(
            [
                stock(0, 0),
                *foundations(4, 8.4, 0, step=(0, 1)),
                *columns(7, 1.2, 0, reach=3, mark="K"),
            ],
            [stock(0, 0), *foundations(4, 3, 0), *columns(7, 0, 1.1, reach=4, mark="K")],
        )

    def deal_out(self, cards: list[Card]) -> dict[str, Pile]:
        return self._swept(cards)

    def _swept(self, cards: Iterable[Card]) -> dict[str, Pile]:
        sweeps = [(column, place > 0) for sweep in _SWEEPS for place, column in enumerate(sweep)]
        places = chain(sweeps, ((column, False) for column in cycle(_THE_REST)))
        piles: dict[str, Pile] = dict.fromkeys(self.tableau, ())
        for card, (column, down) in zip(cards, places, strict=False):
            piles[f"t{column}"] += (card.face_down() if down else card.face_up(),)
        return piles

    def stock_moves(self, position: Position) -> list[Action]:
        return [REDEAL] if position.pass_number < _DEALS else []

    def apply(self, position: Position, action: Action) -> Position:
        if action != REDEAL:
            return super().apply(position, action)
        cards = (card for name in self.tableau for card in reversed(position[name]))
        return self.position_of({**position.piles, **self._swept(cards)}, position.pass_number + 1)

    def fault(self, position: Position) -> str | None:
        return _("grandfather has no stock") if position[STOCK] else super().fault(position)

    def columns_alike(self, position: Position) -> bool:
        return position.pass_number == _DEALS

    def key(self, position: Position) -> bytes:
        return b"%b\0%d" % (super().key(position), position.pass_number)

    def progress(self, position: Position) -> int:
        return super().progress(position) - 20 * position.pass_number

    def lesson_words(self, topic: str, position: Position) -> str:
        if topic != "redeal":
            return ""
        return _("You can do this twice in a game. Cards on the foundations stay there.")

    def draw_refusal(self, position: Position) -> str:
        return _("You've used both redeals.")

    def drop_refusal(self, position: Position, spot: Spot, target: str) -> str:
        if target == STOCK:
            return _("Cards can't go there. Tap there to deal the columns again.")
        return super().drop_refusal(position, spot, target)
