"""Tells a mistake from bad luck, on what the player could see."""

from collections import deque
from collections.abc import Iterator, Sequence
from enum import StrEnum
from functools import cached_property
from math import comb
from typing import Final, NamedTuple

from game.engine.actions import Action
from game.engine.position import Position
from game.engine.ruleset import Ruleset
from game.solver.chances import Trial, distinct_moves, effort_for, sights
from game.solver.fair.sight import Sight
from game.solver.outcome import Verdict

RISK: Final = 0.01
"""Of calling a move a mistake when no other was better, shared among all that are compared."""
CLEAR_LEAD: Final = 0.1
"""The share of the samples by which a better move must lead."""
LOOK_BACK: Final = 40
"""How many earlier moves may be looked at."""
_SEARCHES_BACK: Final = 10
"""The look back ends after this many searches for each sample of a full trial."""
# An earlier move gets a full trial only if it shows so many losses in so many samples, and
# then another move so much of a lead.
_FIRST_LOOK: Final = 2, 12
_SECOND_LOOK: Final = 3, 20


class Kind(StrEnum):
    MISTAKE = "mistake"
    LUCK = "luck"


class Mistake(NamedTuple):
    after: int
    """How many actions came before it."""
    better: Action


class Blame:
    """Judges the last of `actions`, which is proved to lose a game that `winning` kept.

    Finish each trial that is `wanted` until there is none.
    """

    def __init__(
        self, rules: Ruleset, start: Position, actions: Sequence[Action], winning: Action | None
    ) -> None:
        self._rules, self._actions, self._winning = rules, actions, winning
        self._effort = effort_for(rules)
        self._sights = deque(enumerate(sights(rules, start, actions[:-1])), LOOK_BACK + 1)
        self._index, sight = self._sights.pop()
        self.deciding = self._comparison(self._index, sight) if sight.unseen else None
        """The trial of the last move. With nothing unseen it needs none."""
        self._earlier: Mistake | None = None
        self._earlier_trials = self._look_back()
        self._earlier_trial: Trial | None = None

    @property
    def judged(self) -> bool:
        return self.deciding is None or self.deciding.done

    @property
    def kind(self) -> Kind | None:
        """None until it is judged, and then if the undecided samples could tip it."""
        return self._kind if self.judged else None

    @cached_property
    def _kind(self) -> Kind | None:
        if self.deciding is None or clearly_better(self.deciding, RISK):
            return Kind.MISTAKE
        return None if clearly_better(self.deciding, RISK, proved=False) else Kind.LUCK

    @property
    def mistake(self) -> Mistake | None:
        """The last move or, after bad luck, the latest earlier mistake that was found."""
        if self.kind is not Kind.MISTAKE:
            return self._earlier
        better = clearly_better(self.deciding, RISK) if self.deciding else []
        move = better[0] if better and self._winning not in better else self._winning
        return Mistake(self._index, move) if move else None

    @property
    def wanted(self) -> Trial | None:
        if not self.judged:
            return self.deciding
        if self.kind is Kind.LUCK and (not self._earlier_trial or self._earlier_trial.done):
            self._earlier_trial = next(self._earlier_trials, None)
        return self._earlier_trial

    def _look_back(self) -> Iterator[Trial]:
        """Each trial that it yields is finished before it goes on."""
        searches = _SEARCHES_BACK * self._effort.samples
        for index, sight in reversed(self._sights):
            trial = self._comparison(index, sight)
            if searches <= 0:
                return
            if len(trial.moves) == 1:
                continue
            losses, samples = _FIRST_LOOK
            alone = Trial(
                self._rules, sight, trial.moves[:1], self._effort._replace(samples=samples)
            )
            yield alone
            searches -= samples
            if alone.tallies()[0].lost < losses:
                continue
            lead, trial.samples = _SECOND_LOOK
            yield trial
            if any(wins - defeats >= lead for _, wins, defeats in _contests(trial, proved=True)):
                trial.samples = self._effort.samples
                yield trial
                if better := clearly_better(trial, RISK / len(self._sights)):
                    self._earlier = Mistake(index, better[0])
                    return
            searches -= len(trial.results) * len(trial.moves)

    def _comparison(self, index: int, sight: Sight) -> Trial:
        """The move that was played comes first."""
        rules, played = self._rules, self._actions[index]
        position = sight.masked().position
        reached = rules.apply(position, played)
        others = [m for m in distinct_moves(rules, sight) if rules.apply(position, m) != reached]
        return Trial(rules, sight, [played, *others], self._effort)


def clearly_better(trial: Trial, risk: float, *, proved: bool = True) -> list[Action]:
    """The moves that beat the trial's first by a sign test on its samples, the best first.

    Undecided searches count for the first move, or without `proved` against it.
    """
    contests = sorted(_contests(trial, proved=proved), key=lambda one: one[2] - one[1])
    return [
        move
        for move, wins, defeats in contests
        if wins - defeats >= CLEAR_LEAD * len(trial.results)
        and _by_chance(wins, defeats) <= risk / len(contests)
    ]


def _contests(trial: Trial, *, proved: bool) -> Iterator[tuple[Action, int, int]]:
    """Each other move, with in how many samples it alone wins, and in how many the first alone."""

    def wins(verdict: Verdict, if_undecided: bool) -> bool:
        return if_undecided if verdict is Verdict.UNKNOWN else verdict is Verdict.WIN

    for place, move in enumerate(trial.moves[1:], 1):
        leads = [wins(row[place], not proved) - wins(row[0], proved) for row in trial.results]
        yield move, leads.count(1), leads.count(-1)


def _by_chance(wins: int, defeats: int) -> float:
    """How often a fair coin would give at least so many wins."""
    tosses = wins + defeats
    return sum(comb(tosses, heads) for heads in range(wins, tosses + 1)) / (1 << tosses)
