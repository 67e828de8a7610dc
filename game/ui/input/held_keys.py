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
        """For the scancode of each key that is down, what took its press."""
        self._modifiers = 0
        self._last_repeat: float | None = None

    def translate(self, event: Event, front: object, now: float) -> Event | None:
        """A key repeats once a turn at most, and only for whatever took its press."""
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
