"""Spreads a list of jobs over several processes, none of which outlives this one."""

import multiprocessing
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing, suppress
from multiprocessing.connection import wait
from typing import Any, Final, TypeVar

from game.worker.kill_with_parent import tethered
from game.worker.worker import Channel

T = TypeVar("T")
R = TypeVar("R")

_MOST_TRIES: Final = 3
_MOST_PROCESSES: Final = 60 if sys.platform == "win32" else sys.maxsize
"""Windows cannot wait for many more pipes at once."""


def spread(function: Callable[[T], R], jobs: Sequence[T], processes: int, lost: R) -> Iterator[R]:
    """The results in order. A job whose process keeps dying gives `lost`.

    `multiprocessing.Pool` would wait for ever for the job of a process that was killed.
    """
    waiting = [(place, 1) for place in reversed(range(len(jobs)))]
    busy: dict[Any, tuple[int, int]] = {}
    free: list[Channel] = []
    done: dict[int, R] = {}
    with ExitStack() as stack:
        for wanted in range(len(jobs)):
            while wanted not in done:
                while waiting and len(busy) < min(processes, _MOST_PROCESSES):
                    channel = free.pop() if free else _spawn(function, stack)
                    busy[channel] = place, _ = waiting.pop()
                    with suppress(OSError):  # If it has died, `recv` will say so.
                        channel.send(jobs[place])
                ready: list[Any] = wait(busy)
                for channel in ready:
                    place, tries = busy.pop(channel)
                    try:
                        done[place] = channel.recv()
                        free.append(channel)
                    except (EOFError, OSError):
                        if tries < _MOST_TRIES:
                            waiting.append((place, tries + 1))
                        else:
                            done[place] = lost
            yield done.pop(wanted)


def _spawn(function: Callable[[T], R], stack: ExitStack) -> Channel:
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    with theirs:
        process = context.Process(target=_work, args=(function, theirs), daemon=True)
        process.start()
    assert process.pid is not None
    stack.callback(process.join)
    stack.callback(process.kill)
    stack.enter_context(tethered(process.pid))
    return stack.enter_context(closing(ours))


def _work(function: Callable[[Any], object], channel: Channel) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(EOFError, OSError):
        while True:
            channel.send(function(channel.recv()))
