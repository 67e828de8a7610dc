"""Shuffles a deck by its deal number. Players keep deal numbers: none of this may ever change."""

from collections.abc import Iterator, Sequence
from typing import Final, TypeVar

from game.engine.errors import UnreadableError, quoted
from game.translation import _

LAST_DEAL: Final = 2**33 - 1
LAST_NEW_DEAL: Final = 1_000_000
_MASK_64: Final = 2**64 - 1

T = TypeVar("T")


def checked_seed(seed: int) -> int:
    if not 1 <= seed <= LAST_DEAL:
        raise UnreadableError(
            _("deal number {text} is not between 1 and {limit}").format(
                text=quoted(seed), limit=LAST_DEAL
            )
        )
    return seed


def shuffled(cards: Sequence[T], seed: int) -> list[T]:
    """Our own shuffle, driven by SplitMix64."""
    return _draw_all(cards, _splitmix64(checked_seed(seed)))


def microsoft_shuffled(cards: Sequence[T], seed: int) -> list[T]:
    """The shuffle behind Microsoft FreeCell's deal numbers."""
    return _draw_all(cards, _microsoft_values(checked_seed(seed)))


def _draw_all(cards: Sequence[T], values: Iterator[int]) -> list[T]:
    left = list(cards)
    drawn = []
    while left:
        place = next(values) % len(left)
        drawn.append(left[place])
        left[place] = left[-1]
        left.pop()
    return drawn


def _splitmix64(state: int) -> Iterator[int]:
    while True:
        state = (state + 0x9E3779B97F4A7C15) & _MASK_64
        mixed = (state ^ state >> 30) * 0xBF58476D1CE4E5B9 & _MASK_64
        mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB & _MASK_64
        yield mixed ^ mixed >> 31


def _microsoft_values(seed: int) -> Iterator[int]:
    state = seed % 2**32
    while True:
        state = (state * 214013 + 2531011) % 2**32
        high = state >> 16
        if seed < 2**31:
            yield high % 32768
        elif seed < 2**32:
            yield high % 32768 + 32768
        else:
            yield high + 1
