"""Hints from only what the player has seen. docs/developers/coach.md has the method."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from typing import Final, NamedTuple

from game.engine.actions import Action
from game.engine.position import Position
from game.engine.ruleset import Ruleset
from game.solver.budget import Budget
from game.solver.fair.plan import make_plan, nodes_an_effort
from game.solver.fair.sight import Sight, first_sight
from game.solver.outcome import Outcome, Verdict

# Advice depends only on the history, so each plan since the last new card is made again to see
# whether the player followed it. These limits keep that replay short.
FULL_EFFORT: Final = 16
EFFORT_SHARES: Final = 2
"""The plans share this many times the full effort, and each may use 1 / this of what is left."""
# The first few departures from a plan each cause a new plan. After that, a departure skips to the
# end of its *stretch*, a block of actions, and only one plan is made for the whole block.
MOST_EXACT_DEPARTURES: Final = 6
# A stretch's length is a power of this number, and it ends at a multiple of its length.
STRETCH: Final = 4
MOST_PLANS: Final = 4096

_UNLIMITED: Final = 1 << 60


class _Plan(NamedTuple):
    outcome: Outcome
    nodes: int


_plans: dict[Hashable, _Plan] = {}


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
    return _advice(rules, sight.masked(), since, budget)


def fair_moves(
    rules: Ruleset, start: Position, actions: Sequence[Action], budget: Budget
) -> Iterator[tuple[Action, Position]]:
    """Each hint in turn and where it leads, until there is none or the budget is spent."""
    sight, earlier = _last_discovery(rules, start, actions, budget)
    masked, since = sight.masked(), list(earlier)
    for action in since:
        sight = sight.after(rules, action)
    while line := _advice(rules, masked, since, budget).line:
        sight = sight.after(rules, line[0])
        since.append(line[0])
        if len(sight.unseen) < len(masked.unseen):
            masked, since = sight.masked(), []
        yield line[0], sight.position


def forget() -> None:
    """Empty the cache of plans. This changes no result."""
    _plans.clear()


def _last_discovery(
    rules: Ruleset, start: Position, actions: Sequence[Action], budget: Budget
) -> tuple[Sight, Sequence[Action]]:
    """The sight when the player last saw a new card, and the actions since."""
    sight = latest = first_sight(rules, start)
    played = 0
    for number, action in enumerate(actions, 1):
        if not sight.unseen or not budget.spend(0):
            break
        sight = sight.after(rules, action)
        if len(sight.unseen) < len(latest.unseen):
            latest, played = sight, number
    return latest, actions[played:]


def _advice(rules: Ruleset, sight: Sight, since: Sequence[Action], budget: Budget) -> Outcome:
    planner = _Planner(rules, budget)
    departures = resumes_at = 0
    plan = planner.plan(sight)
    for played, action in enumerate(since, 1):
        if not budget.spend(0):
            break
        # None of these actions shows a card.
        before, sight = sight.position, Sight(rules.apply(sight.position, action), sight.unseen)
        followed = False
        if played > resumes_at:
            # Compare resulting positions too, since a pair's two cards can be named in either
            # order.
            followed = any(
                hint == action or rules.apply(before, hint) == sight.position
                for hint in plan.line[:1]
            )
            if followed and len(plan.line) > 1:
                plan = Outcome(plan.verdict, plan.line[1:])
                continue
            departures += not followed
            if not followed and departures > MOST_EXACT_DEPARTURES:
                resumes_at = _stretch_end(played, len(since))
        if played >= resumes_at:
            planner.charge(followed)
            was_winning = plan.verdict is Verdict.WIN
            plan = planner.plan(sight)
            if was_winning and plan.verdict is Verdict.UNKNOWN:
                plan = planner.second_try(sight) or plan
    return Outcome(Verdict.UNKNOWN) if budget.exhausted else plan


def _stretch_end(played: int, latest: int) -> int:
    """The end of the longest stretch that contains action number `played` and ends by `latest`."""
    end, length = played, STRETCH
    while length <= latest and (longer := played + -played % length) <= latest:
        end, length = longer, length * STRETCH
    return end


class _Planner:
    """Makes the plans since the last new card, within the effort that they share."""

    def __init__(self, rules: Ruleset, budget: Budget) -> None:
        self._rules, self._budget = rules, budget
        self._effort_left = EFFORT_SHARES * FULL_EFFORT
        self._may_try_again = True
        self._cost_if_followed = self._cost_if_left = 0

    def plan(self, sight: Sight) -> Outcome:
        effort = max(1, self._effort_left // EFFORT_SHARES)
        outcome, nodes = _plan(self._rules, sight, effort, self._budget)
        self._cost_if_followed = min(effort, nodes // nodes_an_effort(self._rules))
        # With unseen cards the node count misses some work, so an abandoned plan costs its full
        # effort.
        self._cost_if_left = effort if sight.unseen else max(1, self._cost_if_followed)
        return outcome

    def charge(self, followed: bool) -> None:
        """Deduct the last plan's effort, now that the player has finished or abandoned it."""
        self._effort_left -= self._cost_if_followed if followed else self._cost_if_left

    def second_try(self, sight: Sight) -> Outcome | None:
        """Plan again at full effort, at most once, so that low effort seldom loses a known win."""
        if not self._may_try_again:
            return None
        self._may_try_again = False
        return _plan(self._rules, sight, FULL_EFFORT, self._budget).outcome


def _plan(rules: Ruleset, sight: Sight, effort: int, budget: Budget) -> _Plan:
    key = type(rules), repr(rules), sight.name(), sight.position, effort
    plan = _plans.get(key)
    if plan is None:
        counted = budget.share(_UNLIMITED)
        plan = _Plan(make_plan(rules, sight, effort, counted), counted.spent)
        if len(_plans) >= MOST_PLANS:
            forget()
        if not budget.exhausted:
            _plans[key] = plan
    return plan
