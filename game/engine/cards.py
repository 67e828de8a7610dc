"""Playing cards."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from typing import Final

from game.engine.errors import UnreadableError, quoted
from game.translation import _

ACE: Final = 1
KING: Final = 13
RANKS: Final = range(ACE, KING + 1)
CLUBS: Final = 0
DIAMONDS: Final = 1
HEARTS: Final = 2
SPADES: Final = 3
SUITS: Final = (CLUBS, DIAMONDS, HEARTS, SPADES)

RANK_MASK: Final = 0x0F
SUIT_SHIFT: Final = 4
DOWN_BIT: Final = 0x40

RANK_LETTERS: Final = "A23456789TJQK"
SUIT_LETTERS: Final = "CDHS"
_RANK_WORDS: Final = {1: "ace", 11: "jack", 12: "queen", 13: "king"}
_SUIT_WORDS: Final = ("clubs", "diamonds", "hearts", "spades")
_SUIT_SYMBOLS: Final = str.maketrans("♣♦♥♠", SUIT_LETTERS)


class Card(int):
    """A card, whose integer value packs rank, suit and facing into one byte.

    So cards hash and compare at the speed of integers, and `bytes(pile)` is a search key.
    `id` tells the copies in a double pack apart and takes no part in equality.
    """

    rank: int
    suit: int
    red: bool
    down: bool
    id: int

    @property
    def name(self) -> str:
        return RANK_LETTERS[self.rank - 1] + SUIT_LETTERS[self.suit]

    @property
    def words(self) -> str:
        return f"{_RANK_WORDS.get(self.rank, self.rank)} of {_SUIT_WORDS[self.suit]}"

    def face_up(self) -> Card:
        return make_card(self.rank, self.suit, False, self.id)

    def face_down(self) -> Card:
        return make_card(self.rank, self.suit, True, self.id)

    def __repr__(self) -> str:
        return f"-{self.name}" if self.down else self.name

    def __reduce__(self) -> tuple[object, tuple[int, int, bool, int]]:
        return make_card, (self.rank, self.suit, self.down, self.id)


Pile = tuple[Card, ...]


@cache
def make_card(rank: int, suit: int, down: bool = False, card_id: int = 0) -> Card:
    card = Card(rank | suit << SUIT_SHIFT | DOWN_BIT * down)
    card.rank, card.suit, card.down, card.id = rank, suit, down, card_id
    card.red = suit in (DIAMONDS, HEARTS)
    return card


def card_of(code: int) -> Card:
    """The card with this integer value."""
    return make_card(code & RANK_MASK, code >> SUIT_SHIFT & 3, bool(code & DOWN_BIT))


@lru_cache(maxsize=1024)
def parse_card(text: str, card_id: int = 0) -> Card:
    """Read `AS`, `td`, `10H` or, face down, `-KC`."""
    spelling = text.strip().upper().translate(_SUIT_SYMBOLS).replace("10", "T")
    name = spelling.removeprefix("-")
    if len(name) != 2 or name[0] not in RANK_LETTERS or name[1] not in SUIT_LETTERS:
        raise UnreadableError(
            _("{text} is not a card (write cards like AS or TD)").format(text=quoted(text))
        )
    rank, suit = RANK_LETTERS.index(name[0]) + 1, SUIT_LETTERS.index(name[1])
    return make_card(rank, suit, name != spelling, card_id)


def make_pack(suits: Sequence[int] = SUITS) -> list[Card]:
    """Thirteen cards for each of `suits`, ordered by rank. Deal numbers depend on this order."""
    return list(_pack(tuple(suits)))


@cache
def _pack(suits: tuple[int, ...]) -> Pile:
    return tuple(make_card(rank, suit) for rank in RANKS for suit in suits)


def numbered(cards: Iterable[Card]) -> list[Card]:
    """Give each shuffled card its index as an id, which therefore reveals nothing of its face."""
    return [make_card(card.rank, card.suit, card.down, place) for place, card in enumerate(cards)]
