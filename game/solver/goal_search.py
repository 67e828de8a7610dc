"""Looks for a line that meets a challenge's goal, in any ruleset."""

from collections.abc import Hashable, Iterable, Iterator
from heapq import heappop, heappush
from itertools import count
from typing import Final, NamedTuple

from game.engine.actions import DRAW_ONE, Action
from game.engine.goals import Goal, Kind, is_won_by_clearing
from game.engine.piles import STOCK, WASTE
from game.engine.position import Position
from game.engine.ruleset import Ruleset
from game.solver.accelerators import kernel_for
from game.solver.budget import Budget
from game.solver.goal_distance import measurer
from game.solver.outcome import Outcome, Verdict
from game.solver.solve import solve

Line = tuple[Action, ...]

_MOST_POSITIONS: Final = 100_000
_KERNEL_NODES: Final = 50_000
_POINTS_A_MOVE: Final = 5
"""The search counts this many missing points as one move that is still to make."""


class Standing(NamedTuple):
    """All that decides whether a goal can still be met."""

    position: Position
    played: int = 0
    score: int = 0
    """Without the bonus for a win."""
    chain: int = 0


def opening(rules: Ruleset, position: Position) -> Standing:
    return Standing(position, score=rules.scoring.start if rules.scoring else 0)


class Pursuit:
    """A goal as a search sees it, without the history that a session keeps."""

    def __init__(self, rules: Ruleset, goal: Goal, start: Position) -> None:
        self.rules, self.goal = rules, goal
        self.distance = measurer(rules, goal, start)
        # The keys of these games leave out suits, which tell a named card from its like.
        self._minds_suits = goal.kind is Kind.CARDS and is_won_by_clearing(rules, start)

    def after(self, now: Standing, action: Action) -> Standing:
        position = self.rules.apply(now.position, action)
        chain = now.chain + 1 if action.target == WASTE else 0
        score, scoring = now.score, self.rules.scoring
        if scoring and self.goal.kind is Kind.SCORE:
            score = scoring.after_action(score, now.position, action, position)
            if scoring.chains and scoring.chains(action):
                score += scoring.chain_points * chain
        return Standing(position, now.played + 1, score, chain)

    def steps(self, now: Standing) -> Iterator[tuple[Action, Standing]]:
        if not self.rules.won(now.position):
            for action in self.rules.search_moves(now.position):
                if action != DRAW_ONE:
                    yield action, self.after(now, action)

    def is_met(self, now: Standing) -> bool:
        """Whether the goal is reached, whatever the limit on moves."""
        rules, goal = self.rules, self.goal
        if goal.kind is Kind.WIN:
            return rules.won(now.position)
        if goal.kind is Kind.CARDS:
            return not goal.cards_missing(rules, now.position)
        if goal.kind is Kind.CHAIN:
            return now.chain >= goal.amount
        scoring = rules.scoring
        bonus = scoring.left_over_bonus(now.position) if scoring and rules.won(now.position) else 0
        return now.score + bonus >= goal.amount

    def least(self, now: Standing) -> int:
        """No line from here meets the goal in fewer moves."""
        if self.goal.kind is Kind.CHAIN:
            return self.goal.amount - now.chain
        return self.distance(now.position).least

    def key(self, now: Standing) -> Hashable:
        position = now.position
        key = self.rules.key(position)
        if self._minds_suits:
            return key, tuple(position[name] for name in self.rules.tableau)
        if self.goal.kind in (Kind.SCORE, Kind.CHAIN):
            return key, now.score, now.chain, position.pass_number
        return key

    def part_that_meets(self, now: Standing, line: Iterable[Action]) -> Line | None:
        """A legal line up to where it meets the goal. None if it does not, within the limit."""
        part: list[Action] = []
        for action in line:
            if now.played == self.goal.within:
                break
            now = self.after(now, action)
            part.append(action)
            if self.is_met(now):
                return tuple(part)
        return None


def line_to_goal(rules: Ruleset, goal: Goal, now: Standing, budget: Budget) -> Outcome:
    """WIN with a line that meets the goal, LOSS if there is none within its limit, or UNKNOWN.

    The budget is for `search_goal`. A kernel, whose nodes cost far less, has a fixed one besides.
    """
    pursuit = Pursuit(rules, goal, now.position)
    if goal.within is not None and now.played > goal.within:
        return Outcome(Verdict.LOSS)
    if pursuit.is_met(now):
        return Outcome(Verdict.WIN)
    by_winning = None
    if kernel_for(rules):
        won = solve(rules, now.position, Budget(_KERNEL_NODES, None, budget.interrupted))
        by_winning = pursuit.part_that_meets(now, won.line)
        if goal.kind is Kind.WIN and won.verdict is Verdict.LOSS:
            return Outcome(Verdict.LOSS)
        if goal.kind is Kind.WIN and by_winning:
            return Outcome(Verdict.WIN, by_winning)
    outcome = search_goal(pursuit, now, budget)
    if by_winning and not 0 < len(outcome.line) <= len(by_winning):
        return Outcome(Verdict.WIN, by_winning)
    return outcome


def search_goal(pursuit: Pursuit, start: Standing, budget: Budget) -> Outcome:
    """Best first from a standing that has not met the goal. A node is one expanded position.

    It drops only repeats and what cannot succeed in the moves left, so running out proves a loss.
    """
    within, order = pursuit.goal.within, count()
    earliest = {pursuit.key(start): start.played}
    waiting: list[tuple[float, int, Standing, Line]] = [(0, 0, start, ())]
    while waiting:
        if not budget.spend(1) or len(earliest) >= _MOST_POSITIONS:
            return Outcome(Verdict.UNKNOWN)
        *_, now, line = heappop(waiting)
        if now.played == within:
            continue
        for action, child in pursuit.steps(now):
            key = pursuit.key(child)
            # Under a limit, a position that is reached again sooner has more moves left.
            if key in earliest and (within is None or earliest[key] <= child.played):
                continue
            earliest[key] = child.played
            least, estimate = _outlook(pursuit, child)
            if least <= 0 and pursuit.is_met(child):
                return Outcome(Verdict.WIN, (*line, action))
            if within is None or child.played + least <= within:
                heappush(waiting, (estimate, -next(order), child, (*line, action)))
    return Outcome(Verdict.LOSS)


def _outlook(pursuit: Pursuit, now: Standing) -> tuple[int, float]:
    """The fewest moves still needed, and a cost by which the search takes the lowest first."""
    goal, position = pursuit.goal, now.position
    if goal.kind is Kind.CHAIN:
        # Every chain is tried before the next card is drawn.
        return pursuit.least(now), -len(position.piles.get(STOCK, ())) - now.chain / goal.amount
    least, in_the_way = pursuit.distance(position)
    if goal.kind is Kind.SCORE:
        return least, now.played - now.score / _POINTS_A_MOVE - pursuit.rules.progress(position)
    if goal.kind is Kind.WIN and not least:
        return least, now.played - pursuit.rules.progress(position)
    # Where there is no bound to steer by, the game's own idea of progress has to do it.
    steer = 0 if least else pursuit.rules.progress(position) / 2
    return least, now.played + least + in_the_way - steer
