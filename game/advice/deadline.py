"""When a hint is due by the wall clock, which runs on however little CPU the search is given."""

from collections.abc import Callable
from time import monotonic
from typing import Final, NamedTuple

Clock = Callable[[], float]

DUE_SECONDS: Final = 4.0
"""A player waits 5 s at most. The rest is for starting, wording and drawing."""
_SEARCH_SHARE: Final = 0.9


class Deadline(NamedTuple):
    """All processes of a machine share the usual clock, so it may be sent to the worker."""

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
    """A budget's `interrupted`, from several reasons to stop."""
    given = [stop for stop in stops if stop]
    return lambda: any(stop() for stop in given)
