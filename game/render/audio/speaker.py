"""The audio device. It can take seconds to open, so only a background thread uses it."""

import atexit
import threading
from contextlib import suppress
from queue import SimpleQueue
from time import monotonic
from typing import Final

import pygame

from game.render import art
from game.system.sdl import open_audio

_TOO_LATE_SECONDS: Final = 0.5
_LONGEST_PAUSE_SECONDS: Final = 30
_TIMEOUT_SECONDS: Final = 2
_NO_AUDIO: Final = (pygame.error, NotImplementedError, ImportError, OSError)


class Speaker:
    def __init__(self) -> None:
        self.failures = 0
        """How many attempts in a row have failed. Each lengthens the wait before the next."""
        self.volume = 1.0
        """The machine's volume, which a kiosk's operator sets."""
        self.player_volume = 1.0
        """The share of that which the player has chosen."""
        self._next_try = 0.0
        self._loaded: dict[str, pygame.mixer.Sound] = {}
        self._requests: SimpleQueue[tuple[str, float] | threading.Event] = SimpleQueue()
        self._thread: threading.Thread | None = None

    def play(self, name: str) -> None:
        if self._thread is None:
            self._thread = threading.Thread(target=self._work, name="speaker", daemon=True)
            self._thread.start()
            atexit.register(self.close, wait=True)  # This runs before pygame's own exit handler.
        self._requests.put((name, monotonic()))

    def close(self, *, wait: bool = False) -> None:
        """Close the device. The next sound opens it again."""
        if self._thread:
            closed = threading.Event()
            self._requests.put(closed)
            closed.wait(_TIMEOUT_SECONDS if wait else 0)

    def _work(self) -> None:
        while True:
            request = self._requests.get()
            if isinstance(request, threading.Event):
                self._close_device()
                self.failures, self._next_try = 0, 0
                request.set()
            elif request[1] >= self._next_try:
                self._try(*request)

    def _try(self, name: str, asked_at: float) -> None:
        try:
            if not pygame.mixer.get_init():
                self._loaded.clear()
                open_audio(44100, 2, buffer=1024)
            if name not in self._loaded:
                self._loaded[name] = pygame.mixer.Sound(art.sound_path(name))
            if monotonic() - asked_at < _TOO_LATE_SECONDS:
                self._loaded[name].set_volume(self.volume * self.player_volume)
                self._loaded[name].play()
        except _NO_AUDIO:
            self._close_device()
            self._next_try = monotonic() + min(self.failures**2, _LONGEST_PAUSE_SECONDS)
            self.failures += 1
        else:
            self.failures = 0

    def _close_device(self) -> None:
        self._loaded.clear()
        with suppress(*_NO_AUDIO):
            pygame.mixer.quit()


SPEAKER: Final = Speaker()
"""SDL has only one mixer, so all tables share this speaker."""
