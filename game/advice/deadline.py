"""The time at which a hint is due. It is wall-clock time, however little CPU the search gets."""

from collections.abc import Callable
from time import monotonic
from typing import Final, NamedTuple

Clock = Callable[[], float]

DUE_SECONDS: Final = 4.0
"""A hint must show within 5 s. The last second is kept for wording and drawing it."""
_SEARCH_SHARE: Final = 0.9


class Deadline(NamedTuple):
    """A deadline can be sent to the worker, since all processes share the monotonic clock."""

    started: float
    seconds: float
    clock: Clock

    @classmethod
    def from_now(cls, seconds: float = DUE_SECONDS, clock: Clock = monotonic) -> "Deadline":
        return cls(clock(), seconds, clock)

    def passed(self, by: float = 0.0) -> bool:
        return self.clock() >= self.started + self.seconds + by

    def near(self) -> bool:
        """Whether the main search must stop, to leave time for finding any useful move."""
        return self.clock() >= self.started + self.seconds * _SEARCH_SHARE


def either(*stops: Callable[[], bool] | None) -> Callable[[], bool]:
    """Combine several stop conditions into one `interrupted` callback for a budget."""
    given = [stop for stop in stops if stop]
    return lambda: any(stop() for stop in given)
