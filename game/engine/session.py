"""One game being played: its history, clock and score."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import takewhile
from typing import Generic, Protocol, TypeVar

from game.engine.errors import IllegalActionError
from game.engine.scoring import Score, Scoring
from game.translation import _

P = TypeVar("P")
A = TypeVar("A")
V = TypeVar("V")
V_co = TypeVar("V_co", covariant=True)


class Rules(Protocol[P, A, V_co]):
    """All that a session needs of a game with positions P, actions A and views V."""

    @property
    def scoring(self) -> Scoring[P, A] | None: ...
    def deal(self, seed: int) -> P: ...
    def seat_to_act(self, position: P) -> int: ...
    def allows(self, position: P, action: A) -> bool: ...
    def apply(self, position: P, action: A) -> P: ...
    def won(self, position: P) -> bool: ...
    def view(self, position: P, seat: int) -> V_co: ...


@dataclass(frozen=True, slots=True)
class Step(Generic[P, A]):
    """An action, with the position and score that it led to."""

    action: A
    time_ms: int
    automatic: bool
    position: P
    score: int


class Session(Generic[P, A, V]):
    """A game in play. It checks each action, which the rules' own `apply` does not.

    The caller advances `clock_ms`.
    """

    def __init__(self, rules: Rules[P, A, V], seed: int) -> None:
        self.rules = rules
        self.seed = seed
        self.start = rules.deal(seed)
        self.steps: list[Step[P, A]] = []
        self.undone: list[tuple[A, bool]] = []
        """Actions to redo, the next one last, each with whether it was automatic."""
        self.clock_ms = 0

    @property
    def position(self) -> P:
        return self.steps[-1].position if self.steps else self.start

    @property
    def positions(self) -> list[P]:
        """Every position, from the deal to the present one."""
        return [self.start, *(step.position for step in self.steps)]

    @property
    def actions(self) -> list[A]:
        return [step.action for step in self.steps]

    @property
    def won(self) -> bool:
        return self.rules.won(self.position)

    @property
    def seat_to_act(self) -> int:
        return self.rules.seat_to_act(self.position)

    @property
    def score(self) -> Score | None:
        scoring = self.rules.scoring
        if scoring is None:
            return None
        if self.steps and self.won:
            last = self.steps[-1]
            left_over = scoring.left_over_bonus(last.position)
            return Score(last.score, scoring.win_bonus(last.time_ms) + left_over)
        return Score(self._score_now(scoring))

    @property
    def chain(self) -> int:
        """The length of the present chain of plays, or 0 in a game that does not score chains."""
        scoring = self.rules.scoring
        if scoring is None or scoring.chains is None:
            return 0
        latest_first = (step.action for step in reversed(self.steps))
        return len(list(takewhile(scoring.chains, latest_first)))

    def view(self, seat: int = 0) -> V:
        return self.rules.view(self.position, seat)

    def play(self, action: A, *, automatic: bool = False, seat: int | None = None) -> None:
        """Take an action at the present clock, or raise and change nothing.

        An automatic action is undone together with the one before it.
        """
        if seat is not None and seat != self.seat_to_act:
            raise IllegalActionError(_("it is not seat {seat}'s turn").format(seat=seat))
        self._append(action, automatic)
        self.undone.clear()

    def undo(self) -> bool:
        """Take back the last action and the automatic ones that it caused."""
        if not self.steps:
            return False
        chosen = (n for n in reversed(range(len(self.steps))) if not self.steps[n].automatic)
        self.rewind(next(chosen, 0))
        return True

    def rewind(self, count: int) -> None:
        """Take back all but the first `count` actions, automatic or not."""
        while len(self.steps) > count:
            step = self.steps.pop()
            self.undone.append((step.action, step.automatic))

    def redo(self) -> bool:
        if not self.undone:
            return False
        while True:
            self._append(*self.undone[-1])
            self.undone.pop()
            if not self.undone or not self.undone[-1][1]:
                return True

    def restart(self) -> None:
        self.steps.clear()
        self.undone.clear()
        self.clock_ms = 0

    def _append(self, action: A, automatic: bool) -> None:
        before = self.position
        if self.rules.won(before):
            raise IllegalActionError(_("{action} comes after the win").format(action=action))
        if not self.rules.allows(before, action):
            raise IllegalActionError(
                _("{action} is not legal in this position").format(action=action)
            )
        after = self.rules.apply(before, action)
        scoring = self.rules.scoring
        score = (
            scoring.after_action(self._score_now(scoring), before, action, after) if scoring else 0
        )
        if scoring and scoring.chains and scoring.chains(action):
            score += scoring.chain_points * (self.chain + 1)
        self.steps.append(Step(action, self.clock_ms, automatic, after, score))

    def _score_now(self, scoring: Scoring[P, A]) -> int:
        if not self.steps:
            return scoring.after_waiting(scoring.start, 0, self.clock_ms)
        last = self.steps[-1]
        return scoring.after_waiting(last.score, last.time_ms, self.clock_ms)
