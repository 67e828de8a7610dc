"""How a game is scored. The score is worked out from the timed actions, not kept in a position."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Final, Generic, NamedTuple, TypeVar

from game.translation import N_, grouped

P = TypeVar("P")
A = TypeVar("A")

PENALTY_INTERVAL_MS: Final = 10_000
PENALTY_POINTS: Final = 2
BONUS_POOL: Final = 700_000
BONUS_FROM_SECONDS: Final = 30


class Score(NamedTuple):
    base: int
    bonus: int = 0

    @property
    def total(self) -> int:
        return self.base + self.bonus


@dataclass(frozen=True)
class Scoring(Generic[P, A]):
    points: Callable[[P, A, P], Iterable[int]]
    """The points that an action earns, given the positions before and after it.

    They come as separate amounts, in order, because the floor applies after each.
    """
    start: int = 0
    floor: int | None = None
    timed: bool = False
    money: bool = False
    chains: Callable[[A], bool] | None = None
    """Whether an action extends the chain of plays in a row. Any other action ends the chain."""
    chain_points: int = 0
    """The k-th action of a chain scores k times this."""
    left_over: Callable[[P], int] | None = None
    """How many cards or passes a winning position has to spare."""
    bonus_title: str = N_("Time bonus")
    left_over_points: int = 1
    """The bonus for each card or pass that is left over at a win."""
    warning: str = ""
    """A sentence about a cost that someone playing for a score must know before paying it."""

    def after_action(self, score: int, before: P, action: A, after: P) -> int:
        for points in self.points(before, action, after):
            score = self._floored(score + points)
        return score

    def after_waiting(self, score: int, from_ms: int, to_ms: int) -> int:
        if not self.timed:
            return score
        penalties = to_ms // PENALTY_INTERVAL_MS - from_ms // PENALTY_INTERVAL_MS
        return self._floored(score - PENALTY_POINTS * penalties)

    def win_bonus(self, clock_ms: int) -> int:
        seconds = clock_ms // 1000
        return BONUS_POOL // seconds if self.timed and seconds >= BONUS_FROM_SECONDS else 0

    def left_over_bonus(self, won: P) -> int:
        return self.left_over(won) * self.left_over_points if self.left_over else 0

    def written_bonus(self, bonus: int) -> str:
        """Such as "3 x 50", so that nobody takes the points for a count of cards."""
        count, rest = divmod(bonus, self.left_over_points)
        if self.left_over_points == 1 or rest:
            return self.written(bonus)
        return f"{grouped(count)} x {self.written(self.left_over_points)}"

    def written(self, score: int) -> str:
        if not self.money:
            return grouped(score)
        return f"-${grouped(-score)}" if score < 0 else f"${grouped(score)}"

    def _floored(self, score: int) -> int:
        return score if self.floor is None else max(self.floor, score)
