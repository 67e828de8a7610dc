"""Has the worker search a trial's samples."""

from collections import deque
from collections.abc import Callable, Sequence
from functools import partial
from typing import Final

from game.advice.chances import Trial
from game.solver.outcome import Verdict
from game.worker.client import SolverClient
from game.worker.jobs import Priority, Sample
from game.worker.request import Request

_AHEAD: Final = 6
"""How many samples are sent at once: enough to keep the worker busy without delaying others."""


class Sampler:
    """A trial needs its results in order, and the worker answers jobs of one priority in order."""

    def __init__(self, solver: SolverClient) -> None:
        self._solver = solver
        self._requests: deque[Request] = deque()

    @property
    def running(self) -> bool:
        return bool(self._requests)

    def run(
        self,
        trial: Trial,
        priority: Priority = Priority.ASKED,
        on_done: Callable[[], object] = lambda: None,
    ) -> None:
        """Search the samples that `trial` still lacks, and drop any other trial."""
        self.stop()
        self._send(trial, priority, on_done)

    def stop(self) -> None:
        while self._requests:
            self._requests.pop().cancel()

    def _send(self, trial: Trial, priority: Priority, on_done: Callable[[], object]) -> None:
        had = len(trial.results)
        for number in range(had + len(self._requests), min(had + _AHEAD, trial.samples)):
            job = Sample.of(trial.rules, trial.sample(number), trial.moves, trial.nodes)
            answered = partial(self._answered, trial, priority, on_done)
            self._requests.append(self._solver.submit_sample(job, priority, answered))
        if trial.done:
            on_done()

    def _answered(
        self,
        trial: Trial,
        priority: Priority,
        on_done: Callable[[], object],
        verdicts: Sequence[Verdict],
    ) -> None:
        self._requests.popleft()
        trial.record(verdicts)
        self._send(trial, priority, on_done)
