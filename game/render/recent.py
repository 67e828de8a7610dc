"""A small cache of the pictures that an object has drawn most recently."""

from collections.abc import Callable, Hashable
from typing import TypeVarTuple

from pygame import Surface

Arguments = TypeVarTuple("Arguments")


class Recent:
    """Unlike `lru_cache` on a method, this holds no reference that keeps its owner alive."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._pictures: dict[Hashable, Surface] = {}

    def picture(self, draw: Callable[[*Arguments], Surface], *arguments: *Arguments) -> Surface:
        picture = self._pictures.pop(arguments, None)
        self._pictures[arguments] = picture = draw(*arguments) if picture is None else picture
        if len(self._pictures) > self._most:
            del self._pictures[next(iter(self._pictures))]
        return picture
