"""The process that searches, so that the window never waits."""

import ctypes
import logging
import os
import signal
import sys
from contextlib import suppress
from time import monotonic
from typing import Final, Protocol

from game.advice.chances import verdicts_after
from game.advice.game_over import MOST_POSITIONS, is_over
from game.advice.hints import advise
from game.advice.par import par_line
from game.engine.actions import parse_action
from game.engine.patience import is_fair
from game.engine.shuffle import LAST_NEW_DEAL
from game.solver.budget import Budget
from game.solver.fair import fair_advice
from game.solver.fair.deals import try_fair
from game.solver.grades import Grade, try_graded
from game.solver.outcome import Outcome, Verdict
from game.solver.solve import solve, try_seed
from game.worker.hint_jobs import advice_for
from game.worker.jobs import (
    Advise,
    FairFrom,
    Hunt,
    Job,
    Judge,
    Order,
    ParLine,
    Priority,
    Pulse,
    Reply,
    Sample,
)

_LISTEN_EVERY: Final = 0.005
_PULSE_EVERY: Final = 0.2
_NICENESS: Final = 10
_BELOW_NORMAL_PRIORITY_CLASS: Final = 0x4000
_URGENT_POSITIONS: Final = 30_000
"""A search for game over that needs more positions than this drops to the win light's priority."""

log = logging.getLogger(__name__)


class Channel(Protocol):
    """One end of a `multiprocessing.Pipe`, whose class differs on Windows."""

    def send(self, obj: object, /) -> None: ...
    def recv(self) -> object: ...
    def poll(self, timeout: float | None = 0.0) -> bool: ...
    def close(self) -> None: ...


def serve(orders: Channel, replies: Channel) -> None:
    """Run jobs until the pipe closes, as it does even if the window is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _lower_priority()
    with suppress(EOFError, OSError):
        _Worker(orders, replies).run()


def _lower_priority() -> None:
    if sys.platform == "win32":
        this_process = ctypes.c_void_p(-1)
        ctypes.WinDLL("kernel32").SetPriorityClass(this_process, _BELOW_NORMAL_PRIORITY_CLASS)
    else:
        with suppress(OSError):
            os.nice(_NICENESS)


class _Worker:
    def __init__(self, orders: Channel, replies: Channel) -> None:
        self._orders, self._replies = orders, replies
        self._jobs: dict[int, Job] = {}
        self._priorities: dict[int, int] = {}
        self._listened = self._pulsed = 0.0
        self._orders_taken = 0

    def run(self) -> None:
        while True:
            if not self._jobs:
                self._orders.poll(None)
            self._listen()
            if (ticket := self._most_urgent()) is None:
                continue
            try:
                reply = self._slice(ticket)
            except (EOFError, OSError):
                raise
            except Exception:
                log.exception("a search failed")
                reply = Reply(ticket, Verdict.UNKNOWN.value)
            if reply is not None and ticket in self._jobs:
                self._drop(ticket)
                self._replies.send(reply)

    def _slice(self, ticket: int) -> Reply | None:
        """Work on a job, and return its reply, or None if it is not finished.

        A hunt tries one deal number. Any search stops when a more urgent job arrives.
        """
        job = self._jobs[ticket]
        rules = job.variant.rules()
        cut_short = False

        def displaced() -> bool:
            nonlocal cut_short
            if monotonic() - self._listened > _LISTEN_EVERY:
                self._listen()
            cut_short |= self._most_urgent() != ticket
            return cut_short

        if isinstance(job, Hunt):
            self._jobs[ticket] = job._replace(seed=job.seed % LAST_NEW_DEAL + 1)
            budget = Budget(interrupted=displaced)
            if is_fair(job.grade):
                outcome = try_fair(rules, job.seed, budget)
            elif job.grade:
                outcome = try_graded(rules, job.seed, Grade(job.grade), budget)
            else:
                outcome = try_seed(rules, job.seed, budget)
            return Reply.of(ticket, outcome, job.seed) if outcome.verdict is Verdict.WIN else None
        if isinstance(job, Judge):
            urgent = self._priorities[ticket] < Priority.CHECK
            budget = Budget(_URGENT_POSITIONS if urgent else MOST_POSITIONS, None, displaced)
            over = is_over(rules, job.position(), job.seen, budget)
            if cut_short:
                return None
            if urgent and budget.exhausted:
                self._priorities[ticket] = Priority.CHECK
                return None
            return Reply.of(ticket, Outcome(Verdict.LOSS if over else Verdict.UNKNOWN))
        if isinstance(job, Sample):
            moves = [parse_action(text) for text in job.moves]
            verdicts = verdicts_after(rules, job.position(), moves, job.nodes, displaced)
            written = tuple(verdict.value for verdict in verdicts)
            return None if cut_short else Reply(ticket, Verdict.UNKNOWN.value, written)
        if isinstance(job, Advise):
            outcome = advice_for(job, displaced)
        elif isinstance(job, ParLine):
            line = par_line(rules, job.seed, Budget(interrupted=displaced))
            outcome = Outcome(Verdict.WIN if line else Verdict.UNKNOWN, line)
        elif isinstance(job, FairFrom):
            actions = [parse_action(text) for text in job.actions]
            outcome = fair_advice(rules, job.start(), actions, displaced)
        elif job.advise:
            outcome = advise(rules, job.position(), job.seconds, displaced)
        else:
            outcome = solve(rules, job.position(), Budget(None, job.seconds, displaced))
        done = not cut_short or outcome.verdict is Verdict.WIN
        return Reply.of(ticket, outcome) if done else None

    def _most_urgent(self) -> int | None:
        """The ticket to work on. Within a priority hints go first, as only they have a deadline."""
        return min(
            self._jobs,
            key=lambda t: (self._priorities[t], not isinstance(self._jobs[t], Advise)),
            default=None,
        )

    def _listen(self) -> None:
        self._listened, taken_before = monotonic(), self._orders_taken
        while self._orders.poll():
            order = self._orders.recv()
            assert isinstance(order, Order)
            self._orders_taken += 1
            if order.job is None:
                self._drop(order.ticket)
            else:
                self._jobs.setdefault(order.ticket, order.job)
                self._priorities[order.ticket] = order.priority
        if self._orders_taken > taken_before or self._listened - self._pulsed > _PULSE_EVERY:
            self._pulsed = self._listened
            self._replies.send(Pulse(self._orders_taken))

    def _drop(self, ticket: int) -> None:
        self._jobs.pop(ticket, None)
        self._priorities.pop(ticket, None)
