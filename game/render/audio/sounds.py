"""Card sounds. Without an audio device there are none, and no trouble."""

from time import monotonic
from typing import Final

from game.render.audio.speaker import SPEAKER

# An open audio device costs CPU even in silence.
_CLOSE_AFTER_SECONDS: Final = 15
_SHORTEST_GAP: Final = 0.04


class Sounds:
    def __init__(self) -> None:
        self.muted = False
        self._last: float | None = None

    @property
    def available(self) -> bool:
        """False while the last try at the device has failed."""
        return not SPEAKER.failures

    def play(self, name: str) -> None:
        if not self.muted and (self._last is None or monotonic() - self._last >= _SHORTEST_GAP):
            self._last = monotonic()
            SPEAKER.play(name)

    def rest(self) -> None:
        if self._last is not None and monotonic() - self._last > _CLOSE_AFTER_SECONDS:
            self._last = None
            if self.available:  # Closing would also end the pause between tries.
                SPEAKER.close()
