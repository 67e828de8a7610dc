"""The values of the game: cards, actions, positions and views."""

from collections import Counter
from typing import Final, Literal, NamedTuple

COLOURS: Final = ("red", "yellow", "green", "blue", "white")
RANKS: Final = (1, 2, 3, 4, 5)
MOST_CLUES: Final = 8
FUSES: Final = 3


class Face(NamedTuple):
    colour: str
    rank: int

    def __str__(self) -> str:
        return f"{self.colour} {self.rank}"


PACK: Final = [Face(colour, rank) for colour in COLOURS for rank in (1, 1, 1, 2, 2, 3, 3, 4, 4, 5)]
COPIES: Final = Counter(PACK)
_NAMED: Final = {about: frozenset(f for f in PACK if about in f) for about in (*COLOURS, *RANKS)}


class Card(NamedTuple):
    id: int
    """Its place in the shuffled pack, which says nothing of its face."""
    face: Face | None
    """None in its holder's view."""
    could_be: frozenset[Face] = frozenset(PACK)
    """What the clues have left open, to everyone's knowledge."""
    clued: bool = False


Hand = tuple[Card, ...]
"""The newest card first."""


class Use(NamedTuple):
    verb: Literal["play", "discard"]
    place: int

    def __str__(self) -> str:
        return f"{self.verb}:{self.place + 1}"


class Clue(NamedTuple):
    seat: int
    about: str | int
    """A colour or a rank."""

    def __str__(self) -> str:
        return f"clue:{self.seat + 1}:{self.about}"

    def touches(self, face: Face | None) -> bool:
        return face is not None and self.about in face


Action = Use | Clue


class Board(NamedTuple):
    """What lies open on the table."""

    played: tuple[Card, ...] = ()
    discards: tuple[Card, ...] = ()
    clues: int = MOST_CLUES
    fuses: int = FUSES

    @property
    def score(self) -> int:
        return len(self.played) if self.fuses else 0

    def height(self, colour: str) -> int:
        return sum(card.face is not None and card.face.colour == colour for card in self.played)

    def fits(self, face: Face) -> bool:
        return face.rank == self.height(face.colour) + 1


class Turn(NamedTuple):
    """An action as everyone saw it."""

    seat: int
    action: Action
    board: Board
    """As it was before."""
    cards: tuple[Card, ...]
    """The card that was used, or without their faces those that a clue touched."""
    hand: Hand = ()
    """The hand that a clue was given to, as its holder saw it before."""


class Position(NamedTuple):
    hands: tuple[Hand, ...]
    deck: tuple[Card, ...]
    board: Board = Board()
    turns: tuple[Turn, ...] = ()
    turns_left: int | None = None
    """It counts down once the last card is drawn."""


class View(NamedTuple):
    """A position without the deck's order, or the faces of one seat's cards."""

    seat: int
    hands: tuple[Hand, ...]
    cards_left: int
    board: Board
    turns: tuple[Turn, ...]
    turns_left: int | None


def face_down(hand: Hand) -> Hand:
    return tuple(Card(card.id, None, card.could_be, card.clued) for card in hand)


def told(hand: Hand, clue: Clue) -> Hand:
    """A clue also tells of the cards that it does not touch."""
    named = _NAMED[clue.about]
    return tuple(
        card._replace(could_be=card.could_be & named, clued=True)
        if clue.touches(card.face)
        else card._replace(could_be=card.could_be - named)
        for card in hand
    )


def clue_turn(seat: int, clue: Clue, board: Board, hand: Hand) -> Turn:
    touched = tuple(card for card in hand if clue.touches(card.face))
    return Turn(seat, clue, board, face_down(touched), face_down(hand))
