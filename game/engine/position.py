"""Where every card is."""

from __future__ import annotations

from collections.abc import Mapping
from typing import final

from game.engine.cards import Pile


@final
class Position:
    """An immutable value: piles by name, bottom card first, and the pass through the stock."""

    __slots__ = ("pass_number", "piles")

    def __init__(self, piles: Mapping[str, Pile], pass_number: int = 1) -> None:
        self.piles = piles
        self.pass_number = pass_number

    def __getitem__(self, name: str) -> Pile:
        return self.piles[name]

    def with_piles(self, changed: Mapping[str, Pile]) -> Position:
        return Position({**self.piles, **changed}, self.pass_number)

    def moved(self, source: str, target: str, size: int = 1) -> Position:
        """The top `size` cards of one pile put on another, in the same order."""
        piles = {**self.piles}
        cards = piles[source]
        piles[source] = cards[:-size]
        piles[target] += cards[-size:]
        return Position(piles, self.pass_number)

    def turned_up(self, name: str) -> Position:
        """The position with this pile's top card turned face up, if it is face down."""
        cards = self.piles[name]
        if not cards or not cards[-1].down:
            return self
        return self.with_piles({name: (*cards[:-1], cards[-1].face_up())})

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, Position)
            and self.pass_number == other.pass_number
            and self.piles == other.piles
        )

    def __hash__(self) -> int:
        return hash((frozenset(self.piles.items()), self.pass_number))

    def __repr__(self) -> str:
        piles = " ".join(f"{name}={list(cards)}" for name, cards in self.piles.items() if cards)
        return f"<Position pass={self.pass_number} {piles}>"
