"""Decides whether a losing move was a mistake or bad luck.

Unless it was a mistake, the moves before it are searched for one. This is the look back.
"""

from collections import deque
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Final, NamedTuple

from game.advice.chances import Effort, Trial, effort_for, sights
from game.advice.comparison import RISK, Comparison, LossKind
from game.engine.actions import Action
from game.engine.position import Position
from game.engine.ruleset import Ruleset

_LOOK_BACK: Final = 40
"""How many earlier moves may be looked at."""
_SEARCHES_BACK: Final = 10
"""The look back ends after this many searches for each sample of a full trial."""
_NODES_BACK: Final = 200_000_000
"""The look back also ends once its searches have been allowed this many nodes in all."""
# An earlier move must pass two cheap tests before it gets a full trial. First it must lose at least
# 2 of 12 samples. Then another move must lead it by at least 3 wins in 20 samples.
_FIRST_LOOK: Final = 2, 12
_SECOND_LOOK: Final = 3, 20


class Mistake(NamedTuple):
    after: int
    """How many actions came before it."""
    better: Action


class Blame:
    """Judges the last of `actions`, which is proved to lose. `winning` would have kept the win.

    The caller runs the trial that `wanted` gives, again and again, until it gives None.
    """

    def __init__(
        self, rules: Ruleset, start: Position, actions: Sequence[Action], winning: Action | None
    ) -> None:
        self._rules, self._actions, self._winning = rules, actions, winning
        self._sights = deque(enumerate(sights(rules, start, actions[:-1])), _LOOK_BACK + 1)
        self._index, sight = self._sights.pop()
        self.deciding = Comparison(rules, sight, actions[-1]) if sight.unseen else None
        """The trial of the losing move. It is None if every card had been seen."""
        self._earlier: Mistake | None = None
        self._earlier_trials = self._look_back()
        self._earlier_trial: Trial | None = None
        self.looked_back = False
        """Whether the search for an earlier mistake has ended."""

    @property
    def judged(self) -> bool:
        return self.deciding is None or self.deciding.done

    @property
    def kind(self) -> LossKind | None:
        """Mistake or luck. None before the move is judged, or if the samples cannot tell."""
        return self._judgement[0] if self.judged else None

    @property
    def mistake(self) -> Mistake | None:
        """The last move if it was one, or else the latest earlier mistake that was found."""
        better = self._judgement[1] if self.judged else None
        return Mistake(self._index, better) if better else self._earlier

    @property
    def wanted(self) -> Trial | None:
        if not self.judged:
            return self.deciding
        if self.kind is not LossKind.MISTAKE and (
            not self._earlier_trial or self._earlier_trial.done
        ):
            self._earlier_trial = next(self._earlier_trials, None)
            self.looked_back = self._earlier_trial is None
        return self._earlier_trial

    @cached_property
    def _judgement(self) -> tuple[LossKind | None, Action | None]:
        if self.deciding is None:
            return LossKind.MISTAKE, self._winning
        better = self.deciding.better(RISK)
        best = self._winning if self._winning in better else next(iter(better), None)
        return self.deciding.kind(), best

    def _look_back(self) -> Iterator[Trial]:
        """Yield trials of earlier moves, latest first. The caller must finish each in turn."""
        usual, nodes = effort_for(self._rules)
        searches = min(_SEARCHES_BACK * usual, _NODES_BACK // nodes)
        for index, sight in reversed(self._sights):
            if searches <= 0:
                return
            trial = Comparison(self._rules, sight, self._actions[index])
            if len(trial.moves) == 1:
                continue
            losses, few = _FIRST_LOOK
            alone = Trial(self._rules, sight, trial.moves[:1], Effort(few, nodes))
            yield alone
            searches -= few
            if alone.tallies()[0].unknown > few // 2:
                return  # Earlier positions are harder still.
            if alone.tallies()[0].lost < losses:
                continue
            (lead, more), samples = _SECOND_LOOK, trial.samples
            trial.samples = min(more, samples)
            yield trial
            if trial.contests()[0].lead >= lead and samples > trial.samples:
                trial.samples = samples
                yield trial
            if better := trial.better(RISK / len(self._sights)):
                self._earlier = Mistake(index, better[0])
                return
            searches -= len(trial.results) * len(trial.moves)
