"""The simple players whose success measures a challenge. Neither ever takes a move back."""

from collections.abc import Hashable
from math import exp
from random import Random
from typing import Final, NamedTuple

from game.engine.goals import Challenge, Goal, Kind, is_won_by_clearing
from game.engine.position import Position
from game.engine.ruleset import Ruleset
from game.solver.budget import Budget
from game.solver.fair.sight import first_sight
from game.solver.goal_search import Line, Pursuit, Standing, opening
from game.solver.grades.simple_player import play_out

_KEENNESS: Final = 6
"""A move that leaves one card fewer in the way is e to this power times as likely."""
_COST_OF_SPACE: Final = 0.25
_CHAIN_SIGHT: Final = 2
_WORTH_OF_HEIGHT: Final = 0.1
_MOST_MOVES: Final = 60


class _Choice(NamedTuple):
    weight: float
    position: Position
    chain: int
    key: Hashable
    least: int


class Digger:
    """With every card in view, it heads straight for the goal and plans no further.

    It takes cards off those that it wants, and builds rather than fill a cell or a gap. In a game
    like Golf it looks three cards ahead.
    """

    def __init__(self, rules: Ruleset, goal: Goal, start: Position) -> None:
        self._pursuit, self._start = Pursuit(rules, goal, start), opening(rules, start)
        self._clears = is_won_by_clearing(rules, start)
        self._known: dict[Hashable, list[_Choice]] = {}

    def obvious_moves(self, most: int = _MOST_MOVES) -> int | None:
        """How many moves it takes by always making its first choice. None if that fails."""
        now, seen = self._start, {self._pursuit.key(self._start)}
        while now.played < most and (choices := self._choices(now, seen)):
            now = self._taken(now, max(choices, key=lambda choice: choice.weight), seen)
            if self._pursuit.is_met(now):
                return now.played
        return None

    def success(self, within: int | None, tries: int, chance: Random) -> float:
        return sum(self._try(within or _MOST_MOVES, chance) for _ in range(tries)) / tries

    def _try(self, within: int, chance: Random) -> float:
        """One try, as an estimate of the chance of success.

        A move that is sure to fail is not played. Its likelihood is taken off the result instead,
        so that a few tries can tell a chance of 1 in 20 from one of 1 in 200.
        """
        now, seen, share = self._start, {self._pursuit.key(self._start)}, 1.0
        while not self._pursuit.is_met(now):
            choices = self._choices(now, seen)
            hopeful = [c for c in choices if now.played + 1 + max(c.least, 0) <= within]
            if not hopeful:
                return 0.0
            weights = [choice.weight for choice in hopeful]
            share *= sum(weights) / sum(choice.weight for choice in choices)
            now = self._taken(now, chance.choices(hopeful, weights)[0], seen)
        return share

    def _taken(self, now: Standing, choice: _Choice, seen: set[Hashable]) -> Standing:
        seen.add(choice.key)
        return Standing(choice.position, now.played + 1, now.score, choice.chain)

    def _choices(self, now: Standing, seen: set[Hashable]) -> list[_Choice]:
        key = self._pursuit.key(now)
        if key not in self._known:
            self._known[key] = self._weighed(now)
        return [choice for choice in self._known[key] if choice.key not in seen]

    def _weighed(self, now: Standing) -> list[_Choice]:
        pursuit, choices = self._pursuit, []
        for action, after in pursuit.steps(now):
            least, in_the_way = pursuit.distance(after.position)
            cost = (least + in_the_way) / 2
            if self._clears:
                least = pursuit.least(after)
                cost = cost / 4 - self._sight(after, _CHAIN_SIGHT)
                cost -= _WORTH_OF_HEIGHT * len(now.position[action.source])
            elif action.target not in pursuit.rules.foundations and not now.position[action.target]:
                cost += _COST_OF_SPACE
            weight = exp(-_KEENNESS * cost)
            choices.append(_Choice(weight, after.position, after.chain, pursuit.key(after), least))
        return choices

    def _sight(self, now: Standing, depth: int) -> int:
        """How many more cards can be played, up to `depth`."""
        if not depth or self._pursuit.is_met(now):
            return depth
        steps = self._pursuit.steps(now)
        return max((1 + self._sight(after, depth - 1) for _, after in steps), default=0)


def is_all_in_view(rules: Ruleset, start: Position) -> bool:
    return not first_sight(rules, start).unseen


def _is_a_dig(rules: Ruleset, goal: Goal, start: Position) -> bool:
    """Whether the goal is to reach named cards soon, with every card in view."""
    if goal.kind is not Kind.CARDS or goal.within is None or not is_all_in_view(rules, start):
        return False
    return Pursuit(rules, goal, start).distance(start).least > 0


def habitual_lines(rules: Ruleset, start: Position, tries: int, chance: Random) -> list[Line]:
    """Games by the player that grades deals, which sees no hidden card and knows of no goal."""
    playouts = (play_out(rules, start, chance, Budget()) for _ in range(tries))
    return [playout.line for playout in playouts if playout]


def success(challenge: Challenge, tries: int, chance: Random) -> float:
    """The share of a simple player's tries that meet the goal."""
    rules, goal, start = challenge.rules, challenge.goal, challenge.start
    if challenge.id.startswith("puzzle:") or _is_a_dig(rules, goal, start):
        return Digger(rules, goal, start).success(goal.within, tries, chance)
    lines = habitual_lines(rules, start, tries, chance)
    return sum(goal.met_after(rules, start, line) is not None for line in lines) / tries
