"""Runs a hint job. The worker calls this, and so does the window if the worker is late."""

from collections.abc import Callable

from game.advice.fair_goal_hints import fair_way_to_goal
from game.advice.goal_hints import way_to_goal
from game.advice.in_time import advice_in_time, fair_advice_in_time
from game.engine.actions import parse_action
from game.solver.outcome import Outcome
from game.worker.jobs import Advise, FairFrom, Pursue


def advice_for(job: Advise, interrupted: Callable[[], bool] | None = None) -> Outcome:
    rules, asked = job.variant.rules(), job.question
    if isinstance(asked, Pursue):
        if asked.fair:
            return fair_way_to_goal(asked.game(), job.deadline, interrupted)
        known = tuple(map(parse_action, asked.known))
        return way_to_goal(asked.game(), known, job.deadline, interrupted)
    if isinstance(asked, FairFrom):
        actions = [parse_action(text) for text in asked.actions]
        return fair_advice_in_time(rules, asked.start(), actions, job.deadline, interrupted)
    return advice_in_time(rules, asked.position(), job.deadline, interrupted)
