"""Taps that come in quick pairs."""

import math
from typing import Final

import pygame
from pygame.event import Event

_ECHO_SECONDS: Final = 0.4
# Shares of the screen's shorter side.
_FINGER_DRIFT: Final = 0.05
_MOUSE_DRIFT: Final = 0.008


class LastTap:
    """Remembers a tap, to tell if the next doubles it. Each caller gives its own limits."""

    def __init__(self) -> None:
        self.forget()

    def forget(self) -> None:
        self.note(-math.inf)

    def note(self, now: float, point: tuple[int, int] = (0, 0), on: object = None) -> None:
        self._then, self._point = now, point
        self.on = on
        """What the last tap landed on."""

    def is_doubled(
        self, now: float, seconds: float, point: tuple[int, int] = (0, 0), reach: float = math.inf
    ) -> bool:
        return now - self._then < seconds and math.dist(point, self._point) < reach


class DoubleTaps:
    """Drops a double tap's second half if the first opened or closed something under it."""

    def __init__(self) -> None:
        self._last = LastTap()
        self._dropping = False

    def is_echo(self, event: Event, front: object, size: tuple[int, int], now: float) -> bool:
        """`front` is what takes input now, before this event has had its effect."""
        if event.type == pygame.MOUSEBUTTONUP:
            dropping, self._dropping = self._dropping, False
            return dropping
        if event.type != pygame.MOUSEBUTTONDOWN:
            return False
        drift = _FINGER_DRIFT if getattr(event, "touch", False) else _MOUSE_DRIFT
        self._dropping = front != self._last.on and self._last.is_doubled(
            now, _ECHO_SECONDS, event.pos, drift * min(size)
        )
        if not self._dropping:
            self._last.note(now, event.pos, front)
        return self._dropping
