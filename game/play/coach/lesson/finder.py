"""Finds a deal to teach with: the best of a few easy ones."""

from collections.abc import Callable
from typing import Final

from game.advice.reasons.plan import moves_whole_pile_to_gap
from game.engine.ruleset import Ruleset
from game.play.coach.lesson.plan import Plan
from game.play.dealer import grade_for, random_seed
from game.play.game_manager import GameManager
from game.solver.grades import Grade
from game.solver.outcome import Outcome
from game.worker.jobs import Hunt, Priority, Variant

_MOST_DEALS: Final = 6
_MOST_TRIES: Final = 40
"""How many deals are tried while none has been suitable."""
_TIMEOUT_SECONDS: Final = 2.5
"""After this long, the best deal so far will do."""


class Finder:
    """One search for a lesson's deal. It calls `found` once, with a plan or, on failure, None."""

    def __init__(
        self, manager: GameManager, rules: Ruleset, found: Callable[[Plan | None], None]
    ) -> None:
        self._manager, self._rules, self._found = manager, rules, found
        self._plans: list[Plan] = []
        self._deals = 0
        self._seconds = 0.0
        self._hunt()

    def step(self, seconds: float) -> None:
        self._seconds += seconds
        if self._plans and self._seconds > _TIMEOUT_SECONDS:
            self._choose()

    def stop(self) -> None:
        self._request.cancel()

    def _hunt(self) -> None:
        hunt = Hunt(
            Variant.of(self._rules), random_seed(), grade_for(self._rules, Grade.EASY.value)
        )
        self._request = self._manager.solver.submit(hunt, Priority.ASKED, self._answered)

    def _answered(self, outcome: Outcome, seed: int) -> None:
        self._deals += 1
        plan = Plan.of(self._rules, seed, outcome.line) if outcome.line else None
        if plan and self._will_do(plan):
            self._plans.append(plan)
        if plan and self._deals < (_MOST_DEALS if self._plans else _MOST_TRIES):
            self._hunt()
        else:
            self._choose()

    def _will_do(self, plan: Plan) -> bool:
        rules = self._rules
        # Winning a deal that was once given up would change the statistics.
        if not plan.stops or self._manager.records.is_given_up(rules, plan.seed):
            return False
        position = rules.deal(plan.seed)
        for action in plan.line[: plan.stops[-1].place + 1]:
            # Such a move makes sense only to someone who knows the stock, so it teaches nothing.
            if moves_whole_pile_to_gap(rules, position, action):
                return False
            position = rules.apply(position, action)
        return True

    def _choose(self) -> None:
        self.stop()
        self._found(max(self._plans, key=lambda plan: plan.merit, default=None))
