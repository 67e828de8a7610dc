"""The names of cards, with a separate translation for each grammatical case."""

from typing import Final

from game.engine.cards import Card
from game.translation import pgettext

ALONE: Final = "card: by itself"
SUBJECT: Final = "card: subject"
OBJECT: Final = "card: object"


def card_name(card: Card) -> str:
    """Such as "9 of clubs", for a label or a list. Its placeholder is `{name}`."""
    return pgettext(ALONE, card.words)


def as_subject(card: Card) -> str:
    """Such as "the 9 of clubs", for the placeholder `{subject}`."""
    return pgettext(SUBJECT, f"the {card.words}")


def as_object(card: Card) -> str:
    """The name as a sentence's object, for the placeholders `{card}`, `{onto}` and `{other}`."""
    return pgettext(OBJECT, f"the {card.words}")
