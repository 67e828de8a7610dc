"""Lets a new finger take over from a palm that rests on the screen.

SDL reports every touch as a finger event, but only the first one as a mouse event too. The game
reads only mouse events, so a resting palm would lock everyone out. When the first touch has lain
still, this module turns the next finger's events into mouse events.
"""

import math
from typing import Final

import pygame
from pygame.event import Event

MOUSE_EVENTS: Final = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEMOTION, pygame.MOUSEBUTTONUP)
POINTER_LOST: Final = pygame.event.custom_type()
"""The event that cancels any press or drag in progress, so that it has no effect."""

_AS_MOUSE: Final = {
    pygame.FINGERDOWN: pygame.MOUSEBUTTONDOWN,
    pygame.FINGERMOTION: pygame.MOUSEMOTION,
    pygame.FINGERUP: pygame.MOUSEBUTTONUP,
}
_RESTING_AFTER_SECONDS: Final = 0.6
_RESTING_WITHIN: Final = 0.03
"""A resting touch moves less than this share of the window's shorter side."""


class Touches:
    def __init__(self) -> None:
        self._first: tuple[tuple[int, int], float] | None = None
        """Where and when the first finger came down, until it wanders or lifts."""
        self._palm_down = False
        self._finger: int | None = None

    def translate(self, event: Event, size: tuple[int, int], now: float) -> list[Event]:
        if event.type in _AS_MOUSE:
            return self._from_finger(event, size, now)
        if event.type not in MOUSE_EVENTS or not getattr(event, "touch", False):
            return [event]
        ignored = self._palm_down
        if event.type == pygame.MOUSEBUTTONDOWN:
            ignored = self._palm_down = self._finger is not None
            self._first = event.pos, now
        elif event.type == pygame.MOUSEBUTTONUP:
            self._first, self._palm_down = None, False
        elif self._first and math.dist(event.pos, self._first[0]) > _RESTING_WITHIN * min(size):
            self._first = None
        return [] if ignored else [event]

    def _from_finger(self, event: Event, size: tuple[int, int], now: float) -> list[Event]:
        events = []
        if event.type == pygame.FINGERDOWN and self._finger is None:
            if (
                not self._palm_down
                and self._first
                and now - self._first[1] > _RESTING_AFTER_SECONDS
            ):
                self._palm_down = True
                events.append(Event(POINTER_LOST))
            if self._palm_down:
                self._finger = event.finger_id
        if event.finger_id != self._finger:
            return events
        if event.type == pygame.FINGERUP:
            self._finger = None
        point = round(event.x * size[0]), round(event.y * size[1])
        return [
            *events,
            Event(_AS_MOUSE[event.type], pos=point, button=pygame.BUTTON_LEFT, touch=True),
        ]
