"""Finds a deal to teach with: the best of a few easy ones."""

from collections.abc import Callable
from typing import Final

from game.engine.ruleset import Ruleset
from game.play.coach.lesson.plan import Plan
from game.play.dealer import grade_for, random_seed
from game.play.desk import GameManager
from game.solver.grades import Grade
from game.solver.outcome import Outcome
from game.solver.process.jobs import Hunt, Priority, Variant

_MOST_DEALS: Final = 6
_PATIENCE_SECONDS: Final = 2.5
"""After this long, the best deal so far will do."""


class Finder:
    """One search. `found` is called once, with None if the search fails."""

    def __init__(
        self, desk: GameManager, rules: Ruleset, found: Callable[[Plan | None], None]
    ) -> None:
        self._desk, self._rules, self._found = desk, rules, found
        self._plans: list[Plan] = []
        self._deals = 0
        self._seconds = 0.0
        self._hunt()

    def step(self, seconds: float) -> None:
        self._seconds += seconds
        if self._plans and self._seconds > _PATIENCE_SECONDS:
            self._choose()

    def stop(self) -> None:
        self._desk.solver.cancel(self._ticket)

    def _hunt(self) -> None:
        hunt = Hunt(
            Variant.of(self._rules), random_seed(), grade_for(self._rules, Grade.EASY.value)
        )
        self._ticket = self._desk.solver.submit(hunt, Priority.ASKED, self._answered)

    def _answered(self, outcome: Outcome, seed: int) -> None:
        self._deals += 1
        plan = Plan.of(self._rules, seed, outcome.line) if outcome.line else None
        # Winning a deal that was once given up would change the statistics.
        if plan and plan.stops and not self._desk.records.is_given_up(self._rules, seed):
            self._plans.append(plan)
        if plan and self._deals < _MOST_DEALS:
            self._hunt()
        else:
            self._choose()

    def _choose(self) -> None:
        self.stop()
        self._found(max(self._plans, key=lambda plan: plan.merit, default=None))
