"""Runs writes in order on a background thread, and retries those that fail."""

import threading
from collections.abc import Callable
from typing import Final

from msgspec import Struct

EVERY_LANE: Final = "*"


class _Job(Struct, eq=False):
    key: str
    lane: str
    run: Callable[[], None]
    failed: bool = False


class Writer:
    """A queue of jobs in lanes. The jobs of one lane run strictly in order.

    A job that fails blocks its own lane until the next `submit` or `flush` retries it. A failed job
    in `EVERY_LANE` blocks them all.
    """

    def __init__(self, on_error: Callable[[Exception], None]) -> None:
        self._on_error = on_error
        self._jobs: list[_Job] = []
        self._lock = threading.Lock()
        self._thread: threading.Thread | None = None

    @property
    def behind(self) -> bool:
        """Whether any job is yet to succeed."""
        return bool(self._jobs)

    def submit(self, key: str, run: Callable[[], None], lane: str | None = None) -> None:
        """Queue a job, replacing its lane's last job if that has the same key.

        The lane is the key, unless one is given.
        """
        job = _Job(key, lane or key, run)
        with self._lock:
            last = next((old for old in reversed(self._jobs) if old.lane == job.lane), None)
            if last and last.key == key:
                self._jobs.remove(last)
            self._jobs.append(job)
            self._wake()

    def flush(self) -> None:
        """Wait until every job has succeeded, failed, or been blocked by one that failed."""
        with self._lock:
            thread = self._wake()
        if thread:
            thread.join()

    def _wake(self) -> threading.Thread | None:
        for job in self._jobs:
            job.failed = False
        if self._jobs and self._thread is None:
            thread = threading.Thread(target=self._work, name="writer", daemon=False)
            thread.start()
            self._thread = thread
        return self._thread

    def _work(self) -> None:
        while job := self._take():
            try:
                job.run()
            except Exception as error:
                job.failed = True
                self._on_error(error)
            else:
                with self._lock:
                    self._jobs = [other for other in self._jobs if other is not job]

    def _take(self) -> _Job | None:
        with self._lock:
            held_up = set()
            for job in self._jobs:
                if job.failed:
                    held_up.add(job.lane)
                if held_up.isdisjoint((job.lane, EVERY_LANE)):
                    return job
            self._thread = None
            return None
