"""Hints from only what the player has seen. docs/fair-hints.md has the method."""

from collections.abc import Callable, Hashable, Sequence
from typing import Final

from game.engine.actions import Action
from game.engine.position import Position
from game.engine.ruleset import Ruleset
from game.solver.budget import Budget
from game.solver.fair.plan import make_plan
from game.solver.fair.sight import Sight, first_sight
from game.solver.outcome import Outcome, Verdict

# Each plan that the player left must be made again to know that, so later ones get less effort.
FULL_EFFORT: Final = 16
DEPARTURES_A_CUT: Final = 2
# After so many departures, one more passes over the rest of its stretch of actions.
CLOSELY_WATCHED: Final = 16
STRETCH: Final = 32
MOST_PLANS: Final = 4096

_plans: dict[Hashable, Outcome] = {}


def fair_advice(
    rules: Ruleset,
    start: Position,
    actions: Sequence[Action],
    interrupted: Callable[[], bool] | None = None,
) -> Outcome:
    """Advice for `start` after the legal `actions`: a function of the visible history alone.

    An empty line means that there is nothing to gain, or that the search was interrupted.
    """
    budget = Budget(None, None, interrupted)
    sight, since = _last_discovery(rules, start, actions, budget)
    departures = resumes_at = 0
    plan = _plan(rules, sight, departures, budget)
    for played, action in enumerate(since, 1):
        if not budget.spend(0):
            break
        sight = sight.after(rules, action)
        if played > resumes_at:
            followed = plan.line[:1] == (action,)
            if followed and len(plan.line) > 1:
                plan = Outcome(plan.verdict, plan.line[1:])
                continue
            departures += not followed
            stretch_end = played + -played % STRETCH
            if not followed and departures > CLOSELY_WATCHED and stretch_end <= len(since):
                resumes_at = stretch_end
        if played >= resumes_at:
            was_winning = plan.verdict is Verdict.WIN
            plan = _plan(rules, sight, departures, budget)
            if was_winning and plan.verdict is Verdict.UNKNOWN:
                # A win is not given up for want of effort.
                plan = _plan(rules, sight, 0, budget)
    return Outcome(Verdict.UNKNOWN) if budget.exhausted else plan


def forget() -> None:
    """Empty the memo, which changes no result."""
    _plans.clear()


def _last_discovery(
    rules: Ruleset, start: Position, actions: Sequence[Action], budget: Budget
) -> tuple[Sight, Sequence[Action]]:
    """The masked sight when the player last saw a new card, and the actions since."""
    sight = latest = first_sight(rules, start)
    played = 0
    for number, action in enumerate(actions, 1):
        if not sight.unseen or not budget.spend(0):
            break
        sight = sight.after(rules, action)
        if len(sight.unseen) < len(latest.unseen):
            latest, played = sight, number
    return latest.masked(), actions[played:]


def _plan(rules: Ruleset, sight: Sight, departures: int, budget: Budget) -> Outcome:
    effort = max(1, FULL_EFFORT // (1 + departures // DEPARTURES_A_CUT))
    key = type(rules), repr(rules), sight.name(), sight.position, effort
    plan = _plans.get(key)
    if plan is None:
        plan = make_plan(rules, sight, effort, budget)
        if len(_plans) >= MOST_PLANS:
            forget()
        if not budget.exhausted:
            _plans[key] = plan
    return plan
