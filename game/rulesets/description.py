"""The rules of a building game, written as data.

Ranks count from the base rank, which is the ace unless the deal sets another. So with a base of
five, the five is the lowest card, the four is the highest, and a king goes on an ace.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from game.engine.cards import KING, SUITS, Card
from game.rulesets.talon import Talon


class Build(Enum):
    """Which card, one rank lower, may go on a column's top card."""

    ALTERNATE_COLOURS = auto()
    IN_SUIT = auto()
    ANY_SUIT = auto()


class Together(Enum):
    """What one action may move from a column."""

    ONE_CARD = auto()
    """The player may still drag a run, if the free cells and gaps let it move card by card."""
    RUN = auto()
    """A run, or the top part of one. Free cells and gaps do not limit its length."""
    RUN_IN_SUIT = auto()
    ANY_CARDS = auto()
    """Any face-up card, with all that lies on it."""


class Gaps(Enum):
    """What an empty column takes."""

    ANY_CARD = auto()
    HIGHEST_RANK = auto()
    """A king, or the rank below a dealt base."""
    NOTHING = auto()


class Goal(Enum):
    FOUNDATIONS = auto()
    """Cards go home one at a time, up in suit."""
    SUITS_LEAVE = auto()
    """A face-up run from king to ace in one suit goes to a foundation by itself."""
    SUITS_STAY = auto()
    """There are no foundations. Each column must end up empty, or as one suit from king to ace."""


@dataclass(frozen=True)
class Rows:
    """A stock that deals a card to each of the first `width` columns. The last row may be short."""

    width: int
    into_gaps: bool = True
    """If false, every column must hold a card before a deal, even one that a short row misses."""


@dataclass(frozen=True, kw_only=True)
class Description:
    up: Sequence[int]
    """How many cards each column is dealt face up."""
    down: Sequence[int] = ()
    """How many cards each column is dealt face down. An uncovered card turns up by itself."""
    build: Build
    together: Together = Together.ONE_CARD
    gaps: Gaps = Gaps.ANY_CARD
    packs: int = 1
    stock: Talon | Rows | None = None
    cells: Sequence[int] = ()
    """For each free cell, how many cards it is dealt: 0 or 1."""
    reserve: Sequence[int] = ()
    """The size of each reserve pile. Its top card is in play, and nothing goes on it."""
    reserve_fills_gaps: bool = False
    """Whether a gap is filled at once from the first reserve pile, until that is empty."""
    goal: Goal = Goal.FOUNDATIONS
    base_is_dealt: bool = False
    """Whether the deal puts a card on the first foundation, whose rank becomes the base rank."""
    starts: Sequence[Card] = ()
    """Cards that begin the game at home, each on its own foundation. Those are built up in suit,
    with the ace after the king, until the next card is one that started another foundation."""
    cards_come_back: bool = False
    """Whether a foundation's top card may return to a column."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "down", self.down or [0] * len(self.up))
        for name in ("up", "down", "cells", "reserve", "starts"):
            object.__setattr__(self, name, tuple(getattr(self, name)))
        if problem := self._fault():
            raise ValueError(f"no game fits this description: {problem}")

    @property
    def columns(self) -> int:
        return len(self.up)

    @property
    def foundations(self) -> int:
        return 0 if self.goal is Goal.SUITS_STAY else len(self.starts) or len(SUITS) * self.packs

    def _fault(self) -> str | None:
        given = (*self.up, *self.down, *self.cells, *self.reserve, len(self.starts))
        left = KING * len(SUITS) * self.packs - sum(given) - self.base_is_dealt
        has_own_start = self.base_is_dealt or bool(self.starts)
        faults = {
            "`down` and `up` differ in length": len(self.down) != self.columns,
            "it deals more cards than there are": left < 0,
            f"{left} cards are left over, and there is no stock": (
                left > 0 and not self.stock and not self.base_is_dealt
            ),
            "a cell holds at most one card": any(cards > 1 for cards in self.cells),
            "a row is wider than the tableau": (
                isinstance(self.stock, Rows) and self.stock.width > self.columns
            ),
            # Elsewhere, a card that is thought safe on a foundation could be needed to fill a gap.
            "only a game whose suits leave can refuse to deal into gaps": (
                isinstance(self.stock, Rows)
                and not self.stock.into_gaps
                and self.goal is not Goal.SUITS_LEAVE
            ),
            "there is no reserve to fill gaps": self.reserve_fills_gaps and not self.reserve,
            "the base is both dealt and given": self.base_is_dealt and bool(self.starts),
            "`starts` needs one pack, and a card of each suit": bool(self.starts)
            and (self.packs > 1 or {card.suit for card in self.starts} != set(SUITS)),
            "a foundation's first card could come back": has_own_start and self.cards_come_back,
            "whole suits run from king to ace, and stay whole": (
                self.goal is not Goal.FOUNDATIONS and (has_own_start or self.cards_come_back)
            ),
        }
        return next((problem for problem, found in faults.items() if found), None)
