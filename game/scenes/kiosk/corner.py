"""The long press in a corner that brings up the operator's PIN pad."""

from typing import Final

import pygame
from pygame.event import Event

from game.render.motion import STEP
from game.ui.scene import Host
from game.ui.touch import MOUSE_EVENTS, POINTER_LOST

PRESS_SECONDS: Final = 3
_CORNER: Final = 0.08
"""A share of the screen's shorter side."""


class CornerPress:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._seconds: float | None = None

    def handle(self, event: Event) -> None:
        if event.type == pygame.MOUSEBUTTONDOWN and self._in_corner(event.pos):
            self._seconds = 0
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
