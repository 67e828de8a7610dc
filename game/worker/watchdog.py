"""Tells a worker that has hung from one that is only slow."""

import math
import sys
from functools import cache
from importlib import import_module
from threading import Thread
from time import monotonic
from typing import Final

LOOK_EVERY: Final = 0.25
LONGEST_LOOK: Final = 0.5
"""Time beyond this between looks, as when the machine sleeps or nobody polls, does not count."""
SPINNING_SECONDS: Final = 3.0
"""Of the worker's own CPU time, so a busy machine brings it no nearer."""
STOPPED_SECONDS: Final = 1.0
STARVED_SECONDS: Final = math.inf if sys.platform == "linux" else 15.0
"""Without any CPU at all. Only Linux tells a starved process from one that waits for ever."""

_WANTS_TO_RUN: Final = ("running", "disk-sleep")


class Watchdog:
    """It only looks at a worker that owes an answer and has stopped sending its pulse."""

    def __init__(self, pid: int, timeout_factor: int = 1) -> None:
        self._pid, self.timeout_factor = pid, timeout_factor
        self.reset()

    def reset(self) -> None:
        self._looked = monotonic() + LOOK_EVERY
        self._cpu: float | None = None
        self._spun = self._stopped = self._starved = 0.0

    def has_hung(self) -> bool:
        waited = min(monotonic() - self._looked, LONGEST_LOOK)
        if waited < LOOK_EVERY or _loading().is_alive():
            return False
        self._looked = monotonic()
        cpu, wants_to_run = _vital_signs(self._pid)
        used, self._cpu = 0.0 if self._cpu is None else cpu - self._cpu, cpu
        self._spun += min(used, waited)
        self._starved = 0.0 if used else self._starved + waited
        self._stopped = 0.0 if used or wants_to_run else self._stopped + waited
        return (
            self._spun > SPINNING_SECONDS * self.timeout_factor
            or self._stopped > STOPPED_SECONDS * self.timeout_factor
            or self._starved > STARVED_SECONDS * self.timeout_factor
        )


@cache
def _loading() -> Thread:
    """Most runs never need psutil, and importing it would cost the window two frames."""
    thread = Thread(target=import_module, args=("psutil",), name="psutil", daemon=True)
    thread.start()
    return thread


def _vital_signs(pid: int) -> tuple[float, bool]:
    """Its CPU seconds so far, and whether it would run if it could."""
    import psutil

    try:
        process = psutil.Process(pid)
        times = process.cpu_times()
        return times.user + times.system, process.status() in _WANTS_TO_RUN
    except (psutil.Error, OSError):
        return 0.0, True
