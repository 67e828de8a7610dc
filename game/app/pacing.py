"""Keeps the loop to a rate. pygame's clock counts whole milliseconds, which makes 60 into 62.5."""

from time import perf_counter, sleep


class Pacer:
    def __init__(self) -> None:
        self._due = perf_counter()

    def wait(self, rate: float) -> None:
        """A late turn is not made up for, so waiting for the screen's refresh adds no delay."""
        now = perf_counter()
        self._due = max(self._due + 1 / rate, now)
        sleep(self._due - now)
