"""The window's side of the worker: it sends jobs and delivers answers, without ever blocking."""

import logging
from collections.abc import Callable
from itertools import count
from time import monotonic
from typing import TYPE_CHECKING, Final

from game.advice.deadline import Clock, Deadline
from game.engine.actions import parse_action
from game.solver.arrival import ARRIVAL
from game.solver.outcome import Outcome, Verdict
from game.worker.jobs import Advise, Job, Order, ParLine, Priority, Question, Reply, Sample
from game.worker.request import Request

if TYPE_CHECKING:
    from game.worker.connection import Connection

Answered = Callable[[Outcome, int], None]
"""A callback for a job's outcome. Its second argument is the deal number that a hunt found."""

_MOST_RESTARTS: Final = 3
_GRACE_SECONDS: Final = 0.3
"""How long after its deadline a hint may still come from the worker."""
_STOPGAP_SECONDS: Final = 0.2

log = logging.getLogger(__name__)


class SolverClient:
    """Starts the worker when it is first needed, and again if it dies or hangs."""

    def __init__(self, clock: Clock = monotonic) -> None:
        self._clock = clock
        self.wake: Callable[[], None] = lambda: None
        """Called from another thread whenever an answer is ready for `poll`."""
        self._held = False
        self._tickets = count(1)
        self._pending: dict[int, Request] = {}
        self._link: Connection | None = None
        self._restarts = 0
        self._awaits_compiled = ARRIVAL.on_its_way

    @property
    def pid(self) -> int | None:
        return self._link.pid if self._link else None

    @property
    def idle(self) -> bool:
        return not self._pending

    def hold(self) -> None:
        """Let jobs wait, without starting the worker, until the next `poll` or `start`."""
        self._held = True

    def start(self) -> None:
        """Start the worker now, unless it is running, and give it every job that is waiting."""
        self._held = False
        if self._link is None:
            try:
                from game.worker.connection import Connection

                self._link = Connection(self._restarts, lambda: self.wake())  # noqa: PLW0108
            except OSError:
                log.exception("the solver's worker could not start")
            for request in self._pending.values():
                self._send(request.order)

    def submit(self, job: Job, priority: Priority, answered: Answered) -> Request:
        def deliver(reply: Reply) -> None:
            line = tuple(map(parse_action, reply.line))
            answered(Outcome(Verdict(reply.verdict), line), reply.seed)

        return self._submit(job, priority, deliver)

    def submit_hint(self, question: Question, answered: Answered) -> Request:
        """Ask for a hint, which comes within 5 s by the clock even if the worker never runs."""
        job = Advise(question, Deadline.from_now(clock=self._clock))
        return self.submit(job, Priority.ASKED, answered)

    def submit_sample(
        self, job: Sample, priority: Priority, answered: Callable[[list[Verdict]], None]
    ) -> Request:
        """The answer is a verdict for each move, or none if the search failed."""
        return self._submit(job, priority, lambda reply: answered([*map(Verdict, reply.line)]))

    def poll(self) -> bool:
        """Deliver the answers that have come, and say whether there is any news."""
        answered = self._take_up_compiled()
        if self._held and self._pending:
            self.start()
        self._held = False
        while reply := self._next_reply() or self._stopgap():
            if request := self._pending.pop(reply.ticket, None):
                answered = True
                request.answer(reply)
        return answered

    def cancel_all(self) -> None:
        for request in list(self._pending.values()):
            request.cancel()

    def close(self) -> None:
        self.cancel_all()
        if link := self._link:
            self._link = None
            link.kill()
            link.wait()

    def _submit(self, job: Job, priority: Priority, deliver: Callable[[Reply], None]) -> Request:
        order = Order(next(self._tickets), job, int(priority))
        request = self._pending[order.ticket] = Request(order, self._update, deliver)
        self._send(order)
        if not self._held:
            self.start()
        return request

    def _next_reply(self) -> Reply | None:
        if link := self._link:
            if link.replies:
                self._restarts = 0
                return link.replies.popleft()
            working = not all(self._is_put_off(one.order) for one in self._pending.values())
            if not link.failed(working=working):
                return None
            link.kill()
            self._link = None
        if not self._pending:
            return None
        if self._restarts >= _MOST_RESTARTS:
            # The most urgent job is probably the cause. Answer it as unknown, so that the player
            # does not wait for ever and the other jobs can run.
            log.error("the solver's worker keeps failing")
            self._restarts = 0
            culprit = min(self._pending, key=lambda ticket: self._pending[ticket].order.priority)
            return Reply(culprit, Verdict.UNKNOWN.value)
        self._restarts += 1
        self.start()
        return None

    def _stopgap(self) -> Reply | None:
        """Answer an overdue hint with a brief search in this process.

        The worker's priority is low, so a busy machine may give it no time at all.
        """
        for ticket, job, _ in (request.order for request in self._pending.values()):
            if isinstance(job, Advise) and job.deadline.passed(by=_GRACE_SECONDS):
                from game.worker.hint_jobs import advice_for

                self._send(Order(ticket))
                brief = Deadline.from_now(_STOPGAP_SECONDS, self._clock)
                return Reply.of(ticket, advice_for(job._replace(deadline=brief)))
        return None

    def _update(self, order: Order) -> None:
        """Pass on a request's new priority, or its cancellation."""
        if order.job is None:
            self._pending.pop(order.ticket, None)
        self._send(order)

    def _send(self, order: Order) -> None:
        if self._link and not self._is_put_off(order):
            self._link.send(order)

    def _is_put_off(self, order: Order) -> bool:
        """Par waits for the compiled solver, since the general search would set another."""
        return self._awaits_compiled and isinstance(order.job, ParLine)

    def _take_up_compiled(self) -> bool:
        """Once run.py has built the solver, hand every job to a new worker, and return True."""
        if not self._awaits_compiled:
            return False
        ARRIVAL.look()
        self._awaits_compiled = ARRIVAL.on_its_way
        if not self._awaits_compiled and (link := self._link):
            self._link = None
            link.kill()
            self.start()
        return not self._awaits_compiled
