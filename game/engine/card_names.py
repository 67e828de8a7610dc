"""The names of cards, with a separate translation for each grammatical case."""

from typing import Final

from game.engine.cards import RANK_LETTERS, Card
from game.translation import pgettext

ALONE: Final = "card: by itself"
SUBJECT: Final = "card: subject"
OBJECT: Final = "card: object"


def card_name(card: Card) -> str:
    """Such as "9 of clubs", for a label or a list. Its placeholder is `{name}`."""
    return pgettext(ALONE, card.words)


def as_subject(card: Card) -> str:
    """Such as "the 9 of clubs", for the placeholder `{subject}`."""
    return pgettext(SUBJECT, _with_article(card))


def as_object(card: Card) -> str:
    """The name as a sentence's object, for the placeholders `{card}`, `{onto}` and `{other}`."""
    return pgettext(OBJECT, _with_article(card))


def _with_article(card: Card) -> str:
    return f"the {card.words}"


def rank_mark(rank: int) -> str:
    """The rank as a card's corner shows it, such as "10" or "Q"."""
    return RANK_LETTERS[rank - 1].replace("T", "10")


def rank_name(mark: str) -> str:
    """A rank's mark as a word that stands by itself, such as "10" or "queen"."""
    return {
        "A": pgettext("a rank, by itself", "ace"),
        "J": pgettext("a rank, by itself", "jack"),
        "Q": pgettext("a rank, by itself", "queen"),
        "K": pgettext("a rank, by itself", "king"),
    }.get(mark, mark)
