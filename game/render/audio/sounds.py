"""Plays the card sounds. Without an audio device the game is silent, and nothing fails."""

from time import monotonic
from typing import Final

from game.render.audio.speaker import SPEAKER

# An open audio device costs CPU even in silence.
_CLOSE_AFTER_SECONDS: Final = 15
_SHORTEST_GAP: Final = 0.04


class Sounds:
    def __init__(self) -> None:
        self.muted = False
        self.volume = 100
        """In per cent."""
        self._last: float | None = None

    @property
    def available(self) -> bool:
        """False if the last attempt to use the audio device failed."""
        return not SPEAKER.failures

    def play(self, name: str) -> None:
        if not self.muted and (self._last is None or monotonic() - self._last >= _SHORTEST_GAP):
            self._last = monotonic()
            # Squaring makes equal steps of the setting sound roughly equal.
            SPEAKER.player_volume = (self.volume / 100) ** 2
            SPEAKER.play(name)

    def rest(self) -> None:
        if self._last is not None and monotonic() - self._last > _CLOSE_AFTER_SECONDS:
            self._last = None
            if self.available:  # Closing would reset the wait before the next attempt.
                SPEAKER.close()
