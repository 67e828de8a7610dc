"""Whether another move was clearly better than the one played, on what the player could see."""

from enum import StrEnum
from math import comb, sqrt
from typing import Final, NamedTuple

from game.advice.chances import Trial, effort_at, other_moves
from game.engine.actions import Action
from game.engine.piles import WASTE
from game.engine.position import Position
from game.engine.ruleset import Ruleset
from game.rulesets.clearing import UpOrDownGame
from game.solver.fair.sight import Sight
from game.solver.outcome import Verdict

RISK: Final = 0.01
"""The accepted chance of wrongly calling a move a mistake, divided among the moves compared."""
_CLEAR_LEAD: Final = 0.1
"""The lead, as a share of the samples, that counts as clear. So does winning twice as often."""
_STANDARD_ERRORS: Final = 1.645
"""The one-sided 95% bound: a measured lead falls this far below the true one once in 20 times."""
_WAITING_TIMES: Final = 4
"""A move that only postpones the choice must win this many times as often to count as better."""


class LossKind(StrEnum):
    MISTAKE = "mistake"
    LUCK = "luck"


class Contest(NamedTuple):
    """Compares another move with the one played, by how many samples each alone or both win."""

    move: Action
    only_it: int
    only_played: int
    both: int
    samples: int

    @property
    def lead(self) -> int:
        return self.only_it - self.only_played

    def wins_times_as_often(self, times: int) -> bool:
        return self.only_it + self.both >= times * (self.only_played + self.both)

    @property
    def leads_clearly(self) -> bool:
        return self.lead >= _CLEAR_LEAD * self.samples or self.wins_times_as_often(2)

    @property
    def may_lead_clearly(self) -> bool:
        """Whether a clear lead is still possible, at 95% confidence.

        This is Tango's score test for paired proportions (1998). It supposes that the true lead is
        exactly `_CLEAR_LEAD`, and asks whether the measured lead is too small for that.
        """
        n, clear = self.samples, _CLEAR_LEAD
        # With that lead, the likeliest share of samples that only the played move wins is the
        # root of a quadratic with these coefficients.
        a = 2 * n
        b = (2 * n - self.lead) * clear - self.only_it - self.only_played
        c = -self.only_played * clear * (1 - clear)
        only_played = (sqrt(b * b - 4 * a * c) - b) / (2 * a)
        error = sqrt(n * (2 * only_played + clear * (1 - clear)))
        return self.leads_clearly or clear * n - self.lead <= _STANDARD_ERRORS * error

    @property
    def by_chance(self) -> float:
        """The sign test's p-value: how often a fair coin would give at least this lead."""
        tosses = self.only_it + self.only_played
        return sum(comb(tosses, heads) for heads in range(self.only_it, tosses + 1)) / (1 << tosses)


class Comparison(Trial):
    """A trial of the move that was played, which is `moves[0]`, against every other move."""

    def __init__(self, rules: Ruleset, sight: Sight, played: Action) -> None:
        position, others = sight.masked().position, other_moves(rules, sight, played)
        super().__init__(rules, sight, [played, *others], effort_at(rules, sight))
        self._waiting = {move for move in others if _puts_off(rules, position, played, move)}

    def kind(self) -> LossKind | None:
        """Mistake or luck.

        Each needs its own evidence, so None means that the samples cannot tell.
        """
        if self.better(RISK):
            return LossKind.MISTAKE
        in_doubt = any(contest.may_lead_clearly for contest in self.contests(proved=False))
        return None if in_doubt else LossKind.LUCK

    def better(self, risk: float) -> list[Action]:
        """The moves that are shown to be clearly better, the best first.

        A move that postpones a choice looks too good: the search knows the cards, so it always
        chooses rightly later on. Such a move must therefore win by a larger margin.
        """
        contests = self.contests()
        return [
            contest.move
            for contest in contests
            if contest.leads_clearly
            and contest.by_chance <= risk / len(contests)
            and (contest.move not in self._waiting or contest.wins_times_as_often(_WAITING_TIMES))
        ]

    def contests(self, *, proved: bool = True) -> list[Contest]:
        """Compare each other move with the one played, the largest lead first.

        If `proved`, undecided searches count in favour of the move played, and otherwise against
        it.
        """

        def wins(verdict: Verdict, if_undecided: bool) -> bool:
            return if_undecided if verdict is Verdict.UNKNOWN else verdict is Verdict.WIN

        contests = []
        for place, move in enumerate(self.moves[1:], 1):
            pairs = [(wins(row[place], not proved), wins(row[0], proved)) for row in self.results]
            only_it, only_played = pairs.count((True, False)), pairs.count((False, True))
            contests.append(
                Contest(move, only_it, only_played, pairs.count((True, True)), len(pairs))
            )
        return sorted(contests, key=lambda contest: -contest.lead)


def _puts_off(rules: Ruleset, position: Position, played: Action, other: Action) -> bool:
    """Whether the move that was played could still be made after the other."""
    if isinstance(rules, UpOrDownGame):
        return False  # Every move buries the top of the waste.
    if not other.source and WASTE in rules.piles:
        limit = rules.pass_limit
        if limit is None or position.pass_number < limit:
            return True
    after, made = rules.apply(position, other), _cards_of(position, played)
    return any(_cards_of(after, move) == made for move in rules.moves(after))


def _cards_of(position: Position, action: Action) -> object:
    """Identify a move by its card and what that lands on, whichever piles they are in."""
    if not action.target:
        return action
    onto = position[action.target]
    return position[action.source][-action.size].id, onto[-1].id if onto else action.target[0]
