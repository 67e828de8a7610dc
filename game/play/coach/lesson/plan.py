"""Where a lesson stops along a winning line, and how fast it goes between."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from game.engine.actions import Action
from game.engine.ruleset import Ruleset
from game.play.coach.lesson.kinds import MoveKind, kinds_of

_MOST_MOVES: Final = 110
_LONGEST_STRETCH: Final = 70
_LEFT_TO_PLAY: Final = 10
_MOVES_WORTH_A_STOP: Final = 40

_SLOW_SECONDS: Final = 0.7
_BRISK_SECONDS: Final = 0.15
_STRETCH_SECONDS: Final = 5.0


class Stop(NamedTuple):
    place: int
    """How many actions of the line come before it."""
    kind: MoveKind


class Plan(NamedTuple):
    seed: int
    line: tuple[Action, ...]
    stops: tuple[Stop, ...]

    @classmethod
    def of(cls, rules: Ruleset, seed: int, line: Sequence[Action]) -> "Plan":
        """Plan a stop at the first move of each kind, except for kinds that come too late."""
        places: dict[MoveKind, int] = {}
        position, last = rules.deal(seed), 0
        for place, action in enumerate(line[: min(_MOST_MOVES, len(line) - _LEFT_TO_PLAY)]):
            if place - last > _LONGEST_STRETCH:
                break
            kinds = kinds_of(rules, position, action, line[place - 1] if place else None)
            if kind := next((kind for kind in kinds if kind not in places), None):
                places[kind] = last = place
            position = rules.apply(position, action)
        return cls(seed, tuple(line), tuple(Stop(place, kind) for kind, place in places.items()))

    @property
    def merit(self) -> int:
        """A score for choosing among plans. It is higher for more stops, and for an earlier end."""
        return _MOVES_WORTH_A_STOP * len(self.stops) - self.stops[-1].place

    def next_stop(self, place: int) -> Stop:
        """The first stop at or after this place in the line."""
        return next(stop for stop in self.stops if stop.place >= place)

    def seconds_before(self, place: int) -> float:
        """The pause before this move. A long run of moves goes quickly, but slows before a stop."""
        start = max((stop.place + 1 for stop in self.stops if stop.place < place), default=0)
        end = self.next_stop(place).place
        if place == start or end - place < 2:
            return _SLOW_SECONDS
        return min(_SLOW_SECONDS, max(_BRISK_SECONDS, _STRETCH_SECONDS / (end - start)))
