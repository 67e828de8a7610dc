"""Many people tap twice. The second tap must not land on whatever the first has brought up."""

import math
from typing import Final

import pygame
from pygame.event import Event

_WITHIN_SECONDS: Final = 0.4
# Shares of the screen's shorter side.
_FINGER_DRIFT: Final = 0.05
_MOUSE_DRIFT: Final = 0.008


class DoubleTaps:
    def __init__(self) -> None:
        self._last: tuple[tuple[int, int], float, object] = (0, 0), -math.inf, None
        self._dropping = False

    def is_echo(self, event: Event, front: object, size: tuple[int, int], now: float) -> bool:
        """`front` is what takes input now, before this event has had its effect."""
        if event.type == pygame.MOUSEBUTTONUP:
            dropping, self._dropping = self._dropping, False
            return dropping
        if event.type != pygame.MOUSEBUTTONDOWN:
            return False
        point, then, in_front_then = self._last
        drift = _FINGER_DRIFT if getattr(event, "touch", False) else _MOUSE_DRIFT
        self._dropping = (
            front != in_front_then
            and now - then < _WITHIN_SECONDS
            and math.dist(point, event.pos) < drift * min(size)
        )
        if not self._dropping:
            self._last = event.pos, now, front
        return self._dropping
