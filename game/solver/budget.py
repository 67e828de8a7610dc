"""How long a search may go on."""

from collections.abc import Callable
from time import process_time
from typing import final


@final
class Budget:
    """A limit on nodes, on CPU seconds, on both or on neither.

    Only a node limit gives the same result on every machine. A search calls `spend` at least every
    few milliseconds, and stops once that returns False.
    """

    def __init__(
        self,
        nodes: int | None = None,
        seconds: float | None = None,
        interrupted: Callable[[], bool] | None = None,
    ) -> None:
        self.nodes = nodes
        self.deadline = None if seconds is None else process_time() + seconds
        self.interrupted = interrupted
        self.spent = 0
        self.exhausted = False
        self._whole: Budget | None = None

    def spend(self, nodes: int) -> bool:
        """Record work done, and say whether the search may go on."""
        self.spent += nodes
        if (
            (self._whole is not None and not self._whole.spend(nodes))
            or (self.nodes is not None and self.spent >= self.nodes)
            or (self.deadline is not None and process_time() >= self.deadline)
            or (self.interrupted is not None and self.interrupted())
        ):
            self.exhausted = True
        return not self.exhausted

    def share(self, nodes: int) -> "Budget":
        """A budget of at most `nodes`, whose spending is also charged to this one."""
        part = Budget(nodes)
        part._whole = self
        return part
