"""Finds winnable deals, the next one ahead of need."""

import random
from collections.abc import Callable

from game.engine.actions import Action
from game.engine.ruleset import Ruleset
from game.engine.shuffle import LAST_NEW_DEAL
from game.rulesets.codes import write_code
from game.rulesets.more import MORE_GAMES
from game.solver.outcome import Outcome
from game.solver.process.client import SolverClient
from game.solver.process.jobs import Hunt, Priority, Variant

Found = Callable[[int, tuple[Action, ...]], None]
"""Takes a deal number and its winning line; the line is empty if the worker failed."""
_Kind = tuple[str, str | None]
"""A variant's code, and a grade."""


def random_seed() -> int:
    return random.randint(1, LAST_NEW_DEAL)


def grade_for(rules: Ruleset, wanted: str | None) -> str | None:
    """The twenty-two have no measured scale, and making one can hold up a deal for long."""
    return None if type(rules) in MORE_GAMES else wanted


class Dealer:
    def __init__(self, solver: SolverClient) -> None:
        self._solver = solver
        self._ready: dict[_Kind, tuple[int, tuple[Action, ...]]] = {}
        self._hunted: _Kind | None = None
        self._ticket = 0
        self._waiting: Found | None = None

    def find(self, rules: Ruleset, grade: str | None, found: Found) -> None:
        if ready := self._ready.pop((write_code(rules), grade), None):
            self.stop()
            found(*ready)
            return
        self.look_ahead(rules, grade)
        self._waiting = found
        self._solver.hurry(self._ticket)

    def look_ahead(self, rules: Ruleset, grade: str | None) -> None:
        variant = write_code(rules), grade
        if variant in self._ready or variant == self._hunted:
            return
        self.stop()
        self._hunted = variant
        hunt = Hunt(Variant.of(rules), random_seed(), grade)
        self._ticket = self._solver.submit(hunt, Priority.AHEAD, self._answered)

    def stop(self) -> None:
        self._solver.cancel(self._ticket)
        self._hunted = self._waiting = None

    def _answered(self, outcome: Outcome, seed: int) -> None:
        variant, waiting = self._hunted, self._waiting
        self._hunted = self._waiting = None
        if waiting:
            waiting(seed or random_seed(), outcome.line)
        elif variant and outcome.line:
            self._ready[variant] = seed, outcome.line
