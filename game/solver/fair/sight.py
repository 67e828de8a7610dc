"""What a player knows of a position, and the positions that it might be."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Final, NamedTuple
from zlib import crc32

from game.engine.actions import Action
from game.engine.cards import DOWN_BIT, Card, Pile, card_of, make_card
from game.engine.in_view import shown
from game.engine.position import Position
from game.engine.ruleset import Ruleset
from game.engine.shuffle import LAST_DEAL, shuffled

_UNSEEN_MARK: Final = 0x80
_PILE_END: Final = 0


class Sight(NamedTuple):
    """A position, and the ids of the cards whose faces the player cannot know."""

    position: Position
    unseen: frozenset[int]

    def after(self, rules: Ruleset, action: Action) -> "Sight":
        position = rules.apply(self.position, action)
        turned = self.unseen & shown(rules, position, self.position) if self.unseen else None
        return _deduced(position, self.unseen - turned) if turned else Sight(position, self.unseen)

    def hides(self, pile: str) -> bool:
        return any(card.id in self.unseen for card in self.position.piles.get(pile, ()))

    def masked(self) -> "Sight":
        """The sight with its unseen faces sorted, so that their true places cannot leak."""
        return Sight(self._filled(self._unseen_faces()), self.unseen)

    def guesses(self) -> Iterator[Position]:
        """Endless positions with the unseen cards shuffled, seeded only by what is known."""
        return map(self._filled, self.shuffles())

    def shuffles(self) -> Iterator[list[Card]]:
        """The shuffled unseen faces of each guess, without building its position."""
        faces, seed = self._unseen_faces(), crc32(self.name())
        while True:
            seed = seed % LAST_DEAL + 1
            yield shuffled(faces, seed)

    def name(self) -> bytes:
        """A key that is equal for sights that the player cannot tell apart."""
        codes: list[int] = []
        for pile in self.position.piles.values():
            codes += (_UNSEEN_MARK | c & DOWN_BIT if c.id in self.unseen else c for c in pile)
            codes.append(_PILE_END)
        return bytes([*codes, *self._unseen_faces()]) + b"\0%d" % self.position.pass_number

    def _unseen_faces(self) -> list[Card]:
        """The pack without the cards that have been seen."""
        cards = (card for pile in self.position.piles.values() for card in pile)
        return sorted(card_of(card & ~DOWN_BIT) for card in cards if card.id in self.unseen)

    def _filled(self, faces: Sequence[Card]) -> Position:
        supply, unseen = iter(faces), self.unseen

        def filled(place: Card) -> Card:
            face = next(supply)
            return make_card(face.rank, face.suit, place.down, place.id)

        piles = {
            name: tuple([filled(card) if card.id in unseen else card for card in pile])
            for name, pile in self.position.piles.items()
        }
        return Position(piles, self.position.pass_number)


def first_sight(rules: Ruleset, start: Position) -> Sight:
    """The sight at the start. Cards get new ids by place, so that an id cannot reveal a face."""
    piles: dict[str, Pile] = {}
    count = 0
    for name in rules.piles:
        places = enumerate(start[name], count)
        piles[name] = tuple(make_card(c.rank, c.suit, c.down, place) for place, c in places)
        count += len(start[name])
    position = Position(piles, start.pass_number)
    return _deduced(position, frozenset(range(count)) - shown(rules, position, None))


@lru_cache(maxsize=1)
def deals_hidden_cards(rules: Ruleset) -> bool:
    """Whether a new deal of this game has cards that the player cannot know."""
    return bool(first_sight(rules, rules.deal(1)).unseen)


def reveals(rules: Ruleset, unseen: frozenset[int], before: Position, after: Position) -> bool:
    return bool(unseen) and not unseen.isdisjoint(shown(rules, after, before))


def _deduced(position: Position, unseen: frozenset[int]) -> Sight:
    """Once the cards not yet seen are all alike, they are known by elimination."""
    faces = {c & ~DOWN_BIT for pile in position.piles.values() for c in pile if c.id in unseen}
    return Sight(position, unseen if len(faces) > 1 else frozenset())
