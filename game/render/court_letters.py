"""The letters that jacks, queens and kings carry, which differ from one language to another."""

from typing import Final

ENGLISH_LETTERS: Final = "JQK"
LETTERS_BY_LANGUAGE: Final = {"de": "BDK", "fr": "VDR"}
"""A language that is not here uses the English letters."""


def relettered(ranks: str, letters: str) -> str:
    """Ranks such as "2 5 8 J", with each court's letter taken from `letters`."""
    return ranks.translate(str.maketrans(ENGLISH_LETTERS, letters))
