"""Keeps the words in the language that the player chose, or else the system's."""

from game.system.locales import preferred_locales
from game.translation import ENGLISH, nearest_language, use_language


def system_language() -> str:
    return next(filter(None, map(nearest_language, preferred_locales())), ENGLISH)


def follow_language(chosen: str | None) -> None:
    use_language(chosen or system_language())
