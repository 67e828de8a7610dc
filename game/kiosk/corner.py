"""The long press in a corner that brings up the operator's PIN pad."""

from collections.abc import Callable, Sequence
from typing import Final

import pygame
from pygame import Rect
from pygame.event import Event

from game.render.motion import STEP
from game.ui.input.touch import MOUSE_EVENTS, POINTER_LOST
from game.ui.scene import Host

PRESS_SECONDS: Final = 3
_CORNER: Final = 0.08
_SLIP: Final = 0.025
"""The corner's size and a finger's slip are shares of the screen's shorter side."""


class CornerPress:
    def __init__(self, host: Host, controls: Callable[[], Sequence[Rect]] = tuple) -> None:
        """A long press on or beside one of the `controls` is ignored, as a slow visitor's tap."""
        self._host, self._controls = host, controls
        self._seconds: float | None = None

    def handle(self, event: Event) -> None:
        if event.type == pygame.MOUSEBUTTONDOWN and self._in_corner(event.pos):
            slip = _SLIP * min(self._host.size)
            finger = Rect(event.pos, (1, 1)).inflate(2 * slip, 2 * slip)
            self._seconds = 0 if finger.collidelist(list(self._controls())) < 0 else None
        elif event.type == pygame.MOUSEMOTION and self._in_corner(event.pos):
            return
        elif event.type in (*MOUSE_EVENTS, POINTER_LOST):
            self._seconds = None

    def step(self) -> bool:
        """True once, when the press has lasted long enough."""
        if self._seconds is None:
            return False
        self._seconds += STEP
        if self._seconds >= PRESS_SECONDS:
            self._seconds = None
        return self._seconds is None

    def _in_corner(self, point: tuple[int, int]) -> bool:
        size = self._host.size
        reach = _CORNER * min(size)
        return all(min(at, side - at) < reach for at, side in zip(point, size, strict=True))
