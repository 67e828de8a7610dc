"""One finger at a time.

SDL reports a tap both as a finger and as a mouse, and only the first finger down as a mouse.
The game listens to the mouse alone, so a resting palm would lock everyone out. Here a finger
takes over from a touch that has lain still, and speaks as the mouse in its place.
"""

import math
from typing import Final

import pygame
from pygame.event import Event

MOUSE_EVENTS: Final = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEMOTION, pygame.MOUSEBUTTONUP)
POINTER_LOST: Final = pygame.event.custom_type()
"""Whatever the pointer was doing is over, and must have no effect."""

_AS_MOUSE: Final = {
    pygame.FINGERDOWN: pygame.MOUSEBUTTONDOWN,
    pygame.FINGERMOTION: pygame.MOUSEMOTION,
    pygame.FINGERUP: pygame.MOUSEBUTTONUP,
}
_RESTING_AFTER_SECONDS: Final = 0.6
_RESTING_WITHIN: Final = 0.03
"""A share of the window's shorter side."""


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
