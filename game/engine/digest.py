"""Converts a game's history step by step, so that a move costs little however long the game is."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

S = TypeVar("S")
T = TypeVar("T")


class Digest(Generic[S, T]):
    """A cached `convert(index, item)` for each item of a stack. Results of None are left out.

    Only the items pushed since the last call are converted. They are recognised by identity, so
    every push must be of a new object.
    """

    def __init__(self, convert: Callable[[int, S], T | None]) -> None:
        self._convert = convert
        self._items: list[S] = []
        self._values: list[T] = []
        self._values_below: list[int] = [0]

    def of(self, stack: Sequence[S]) -> list[T]:
        kept = min(len(stack), len(self._items))
        while kept and stack[kept - 1] is not self._items[kept - 1]:
            kept -= 1
        self._items[kept:] = added = stack[kept:]
        del self._values[self._values_below[kept] :], self._values_below[kept + 1 :]
        for place, item in enumerate(added, kept):
            if (value := self._convert(place, item)) is not None:
                self._values.append(value)
            self._values_below.append(len(self._values))
        return self._values.copy()
