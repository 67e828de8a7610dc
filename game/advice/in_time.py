"""The best advice, ordinary or fair, that can be had by a deadline."""

from collections.abc import Callable, Sequence

from game.advice.chances import sights
from game.advice.deadline import Deadline, either
from game.advice.hints import advise
from game.engine.actions import Action
from game.engine.position import Position
from game.engine.ruleset import Ruleset
from game.solver.budget import Budget
from game.solver.fair import fair_advice
from game.solver.fair.plan import make_plan
from game.solver.outcome import Outcome


def advice_in_time(
    rules: Ruleset,
    position: Position,
    deadline: Deadline,
    interrupted: Callable[[], bool] | None = None,
) -> Outcome:
    """Advise by the deadline.

    The search for a win stops early, to leave time to find a useful move.
    """
    stopped_once = False

    def late() -> bool:
        nonlocal stopped_once
        if stopped_once:
            return deadline.passed()
        stopped_once = deadline.near()
        return stopped_once

    return advise(rules, position, interrupted=either(interrupted, late))


def fair_advice_in_time(
    rules: Ruleset,
    start: Position,
    actions: Sequence[Action],
    deadline: Deadline,
    interrupted: Callable[[], bool] | None = None,
) -> Outcome:
    """The usual fair advice or, if that takes too long, a new plan made with the least effort."""
    outcome = fair_advice(rules, start, actions, either(interrupted, deadline.near))
    if outcome.line or not deadline.near():
        return outcome
    *_, sight = sights(rules, start, actions)
    budget = Budget(interrupted=either(interrupted, deadline.passed))
    return make_plan(rules, sight.masked(), 1, budget)
