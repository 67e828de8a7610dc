"""Finds winnable deals. It keeps the next one ready, or several if they are to be fair deals."""

import random
from collections.abc import Callable
from functools import partial

from game.engine.actions import Action
from game.engine.patience import is_fair
from game.engine.ruleset import Ruleset
from game.engine.shuffle import LAST_NEW_DEAL
from game.rulesets.codes import write_code
from game.solver.known_games import is_shipped, known_of
from game.solver.outcome import Outcome
from game.storage.fair_deals import FairDeals
from game.storage.files.folder import Folder
from game.worker.client import SolverClient
from game.worker.jobs import Hunt, Priority, Variant
from game.worker.request import NO_REQUEST

Found = Callable[[int, tuple[Action, ...]], None]
"""Takes a deal number and its winning line; the line is empty if the worker failed."""
_DealKind = tuple[str, str | None]
"""A variant's code, and a grade."""


def random_seed() -> int:
    return random.randint(1, LAST_NEW_DEAL)


def grade_for(rules: Ruleset, wanted: str | None) -> str | None:
    """The grade to ask for.

    It is None for a shipped game that has no measured scale of grades, since measuring one would
    delay the deal.
    """
    return None if is_shipped(rules) and not known_of(rules).graded else wanted


class Dealer:
    def __init__(self, solver: SolverClient, folder: Folder | None = None) -> None:
        self._solver = solver
        self._fair = FairDeals(folder or Folder(None))
        self._ready: dict[_DealKind, tuple[int, tuple[Action, ...]]] = {}
        self._hunted: _DealKind | None = None
        self._request = NO_REQUEST
        self._waiting: Found | None = None

    def find(self, rules: Ruleset, grade: str | None, found: Found) -> None:
        if grade and is_fair(grade):
            ready = self._fair.take(rules, grade)
        else:
            ready = self._ready.pop((write_code(rules), grade), None)
        if ready:
            self.stop()
            found(*ready)
            return
        self.look_ahead(rules, grade)
        self._waiting = found
        self._request.hurry()

    def look_ahead(self, rules: Ruleset, grade: str | None) -> None:
        variant = write_code(rules), grade
        if variant in self._ready or variant == self._hunted:
            return
        if grade and is_fair(grade) and self._fair.has_enough(rules, grade):
            return
        self.stop()
        self._hunted = variant
        hunt = Hunt(Variant.of(rules), random_seed(), grade)
        self._request = self._solver.submit(hunt, Priority.AHEAD, partial(self._answered, rules))

    def stop(self) -> None:
        self._request.cancel()
        self._hunted = self._waiting = None

    def _answered(self, rules: Ruleset, outcome: Outcome, seed: int) -> None:
        variant, waiting = self._hunted, self._waiting
        self._hunted = self._waiting = None
        if waiting:
            waiting(seed or random_seed(), outcome.line)
        elif variant and outcome.line:
            grade = variant[1]
            if grade and is_fair(grade):
                self._fair.add(rules, grade, seed, outcome.line)
                self.look_ahead(rules, grade)
            else:
                self._ready[variant] = seed, outcome.line
