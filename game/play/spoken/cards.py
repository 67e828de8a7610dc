"""Cards in lists and runs."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import Final

from game.engine.card_names import card_name
from game.engine.cards import Card, parse_card
from game.engine.views import CardView
from game.translation import _, ngettext, pgettext

_SHORTEST_RUN: Final = 3


def faces(cards: Iterable[CardView]) -> list[Card]:
    return [parse_card(card.face) for card in cards if card.face]


def listed(words: Iterable[str]) -> str:
    return pgettext("between the items of a spoken list", ", ").join(words)


def headed(title: str, words: Iterable[str]) -> str:
    # Translators: spoken. A heading and a list, as in "Column 3: 2 face down, 9 of clubs."
    return _("{title}: {list}.").format(title=title, list=listed(words))


def face_down(count: int) -> str:
    # Translators: spoken. It counts cards.
    return ngettext("{count} face down", "{count} face down", count).format(count=count)


def counted(count: int) -> str:
    return ngettext("{count} card", "{count} cards", count).format(count=count)


def by_its_ends(cards: Sequence[Card]) -> str:
    """Name a run by its first and last cards, or a single card by itself."""
    if len(cards) == 1:
        return card_name(cards[0])
    # Translators: spoken. A run of cards named by its two ends, both in their plain form, as in
    # "9 of clubs through 7 of spades". A dash will do where a word would change their form.
    words = _("{name} through {last}")
    return words.format(name=card_name(cards[0]), last=card_name(cards[-1]))


def in_brief(cards: Sequence[Card]) -> Iterator[str]:
    """Name each card, except that a long run is named only by its ends."""
    runs: list[list[Card]] = []
    for card in cards:
        if runs and _continues(runs[-1], card):
            runs[-1].append(card)
        else:
            runs.append([card])
    for run in runs:
        yield from [by_its_ends(run)] if len(run) >= _SHORTEST_RUN else map(card_name, run)


def named(cards: Iterable[CardView]) -> Iterator[str]:
    """Name each face-up card, and give a count for each group of face-down ones."""
    for shown, group in groupby(cards, lambda card: bool(card.face)):
        alike = list(group)
        yield from map(card_name, faces(alike)) if shown else [face_down(len(alike))]


def _continues(run: Sequence[Card], card: Card) -> bool:
    """Whether `card` is one rank lower and keeps the run in suit, or in alternate colours."""
    last = run[-1]
    in_suit = (run[0].suit == run[1].suit) if len(run) > 1 else card.suit == last.suit
    return card.rank == last.rank - 1 and (
        card.suit == last.suit if in_suit else card.red != last.red
    )
