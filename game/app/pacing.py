"""Limits the loop's rate. pygame's clock counts whole milliseconds, so its 60 Hz is 62.5 Hz."""

from time import perf_counter, sleep


class Pacer:
    def __init__(self) -> None:
        self._due = perf_counter()

    def wait(self, rate: float) -> None:
        """Sleep until the next turn is due. A late turn, as after vsync, is not caught up on."""
        now = perf_counter()
        self._due = max(self._due + 1 / rate, now)
        sleep(self._due - now)
