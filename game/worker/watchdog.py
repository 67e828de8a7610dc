"""Decides that the worker has hung, from how long it has been silent."""

from time import monotonic
from typing import Final

SILENT_SECONDS: Final = 5.0
"""A healthy search sends a pulse five times a second, so this leaves plenty for a busy machine."""
LONGEST_GAP: Final = 0.5
"""The most silence that one check can add. A longer gap means that the window was not running
either, as when a laptop sleeps."""


class Watchdog:
    def __init__(self, restarts: int) -> None:
        # The timeout doubles with each restart in a row, in case the machine is simply that slow.
        self._timeout: float = SILENT_SECONDS * 2**restarts
        self._checked, self._silence = monotonic(), 0.0

    def reset(self) -> None:
        self._silence = 0.0

    def has_hung(self) -> bool:
        now = monotonic()
        self._silence += min(now - self._checked, LONGEST_GAP)
        self._checked = now
        return self._silence > self._timeout
