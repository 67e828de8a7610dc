"""Waits between the loop's turns."""

from contextlib import suppress
from time import perf_counter, sleep
from typing import Final

import pygame
from pygame.event import Event

from game.system import sdl

WAKE: Final = pygame.event.custom_type()
_BLOCKING_DRIVERS: Final = ("x11", "wayland", "windows", "cocoa")
"""With any other driver, SDL waits by polling a thousand times a second."""
_POLL_SECONDS: Final = 1 / 60


def wake() -> None:
    """End the loop's wait. Any thread may call this."""
    with suppress(pygame.error):  # The window may have closed.
        pygame.event.post(Event(WAKE))


class Pacer:
    """pygame's own clock counts whole milliseconds, so its 60 Hz is 62.5 Hz."""

    def __init__(self) -> None:
        self._due = perf_counter()
        self._can_block = pygame.display.get_driver() in _BLOCKING_DRIVERS

    def wait(self, frame: float, until: float) -> None:
        """Wait until the next frame is due, and then until an event comes or the time is `until`.

        A late frame, as after vsync, is not caught up on.
        """
        now = perf_counter()
        self._due = max(self._due + frame, now)
        sleep(self._due - now)
        if (left := until - perf_counter()) <= 0:
            return
        if self._can_block:
            sdl.wait_for_event(left)
        else:
            while not sdl.has_event() and (left := until - perf_counter()) > 0:
                sleep(min(left, _POLL_SECONDS))
        self._due = perf_counter()
