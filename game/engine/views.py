"""What a player may see of a position."""

from typing import NamedTuple

from game.engine.cards import Pile
from game.engine.piles import PileSpec


class CardView(NamedTuple):
    id: int
    """Stable for the whole game, and no clue to the face."""
    face: str | None
    """`AS`, `TD`..., or None while hidden."""


class PileView(NamedTuple):
    spec: PileSpec
    cards: tuple[CardView, ...]
    mark: str
    """What the pile's empty place shows: some text, `CLOSED`, `CAN_REDEAL` or `SPENT`."""


View = tuple[PileView, ...]

CAN_REDEAL = "redeal"
SPENT = "spent"
CLOSED = "closed"
"""The mark of a column or reserve that takes no card once it is empty."""


def seen_cards(spec: PileSpec, cards: Pile) -> tuple[CardView, ...]:
    first_shown = 0 if spec.shown is None else len(cards) - spec.shown
    return tuple(
        CardView(card.id, None if card.down or index < first_shown else card.name)
        for index, card in enumerate(cards)
    )
