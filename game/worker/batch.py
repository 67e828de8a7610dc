"""Spreads a list of jobs over several processes, none of which outlives this one."""

import logging
import os
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from multiprocessing import active_children, get_context
from typing import Final, TypeVar

from game.worker.kill_with_parent import killed_with_parent

T = TypeVar("T")
R = TypeVar("R")

_TRIES_ALONE: Final = 2
_MOST_PROCESSES: Final = 60 if sys.platform == "win32" else sys.maxsize
"""Windows cannot wait for many more processes at once."""

log = logging.getLogger(__name__)


def spread(function: Callable[[T], R], jobs: Sequence[T], processes: int, lost: R) -> Iterator[R]:
    """Yield the results in the order of the jobs. A job that keeps failing gives `lost`."""
    # If this process is killed, Python's resource tracker removes the pool's semaphores. That is
    # no fault, so it should not print a warning.
    os.environ.setdefault("PYTHONWARNINGS", "ignore:resource_tracker")
    done = 0
    while done < len(jobs):
        for result in _until_failure(function, jobs[done:], min(processes, _MOST_PROCESSES)):
            done += 1
            yield result
        if done < len(jobs):
            # One dead process fails every job in the pool. Running the next job alone shows
            # whether it was the cause.
            tries = (list(_until_failure(function, [jobs[done]], 1)) for _ in range(_TRIES_ALONE))
            yield from next(filter(None, tries), [lost])
            done += 1


def _until_failure(function: Callable[[T], R], jobs: Sequence[T], processes: int) -> Iterator[R]:
    others, ignore_ctrl_c = set(active_children()), (signal.SIGINT, signal.SIG_IGN)
    pool = ProcessPoolExecutor(processes, get_context("spawn"), signal.signal, ignore_ctrl_c)
    # The processes are killed before the pool shuts down, so that it waits for no running job.
    with pool, ExitStack() as kills:
        try:
            futures = [pool.submit(function, job) for job in jobs[:processes]]
            for child in set(active_children()) - others:
                assert child.pid is not None
                kills.callback(child.kill)
                kills.enter_context(killed_with_parent(child.pid))
            futures += [pool.submit(function, job) for job in jobs[processes:]]
            for future in futures:
                yield future.result()
        except Exception as error:
            log.warning("a job of the batch failed: %r", error)
