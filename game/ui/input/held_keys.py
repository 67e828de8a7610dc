"""Tells a held key from a fresh press, since pygame sends both as `KEYDOWN`."""

from typing import Final

import pygame
from pygame.event import Event

from game.ui.input.keys import KEY_REPEAT

_DELAY_MS: Final = 400
_INTERVAL_MS: Final = 50


def start_repeating() -> None:
    pygame.key.set_repeat(_DELAY_MS, _INTERVAL_MS)


class HeldKeys:
    def __init__(self) -> None:
        start_repeating()
        self._fronts: dict[int, object] = {}
        """For each held key's scancode, the scene's `front` at the time of the press."""
        self._modifiers = 0
        self._last_repeat: float | None = None

    def translate(self, event: Event, front: object, now: float) -> Event | None:
        """Turn a held key into `KEY_REPEAT`, once per loop at most, until `front` changes."""
        place = getattr(event, "scancode", 0)
        if event.type == pygame.WINDOWFOCUSLOST:
            self._fronts.clear()
        if event.type not in (pygame.KEYDOWN, pygame.KEYUP) or not place:
            return event
        if event.type == pygame.KEYUP:
            self._fronts.pop(place, None)
        elif place not in self._fronts:
            self._fronts[place] = front
        elif self._fronts[place] != front or now == self._last_repeat:
            return None
        else:
            self._last_repeat = now
            return Event(KEY_REPEAT, {**event.dict, "mod": self._modifiers})
        self._modifiers = event.mod
        return event
