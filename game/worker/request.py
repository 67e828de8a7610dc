"""The handle on a job that the solver has been given."""

from collections.abc import Callable
from typing import Final

from game.worker.jobs import Order, Priority, Reply


class Request:
    def __init__(
        self, order: Order, send: Callable[[Order], None], deliver: Callable[[Reply], None]
    ) -> None:
        self.order, self._send, self._deliver = order, send, deliver

    @property
    def pending(self) -> bool:
        """Whether an answer is still to come. It is already false while the answer is delivered."""
        return self.order.job is not None

    def hurry(self) -> None:
        """Give the job the highest priority, because the player is now waiting for it."""
        self.order = self.order._replace(priority=int(Priority.ASKED))
        self._send(self.order)

    def cancel(self) -> None:
        """Make sure that no answer is delivered, even one that is already on its way."""
        if self.pending:
            self.order = Order(self.order.ticket)
            self._send(self.order)

    def answer(self, reply: Reply) -> None:
        self.order = Order(self.order.ticket)
        self._deliver(reply)


NO_REQUEST: Final = Request(Order(0), lambda order: None, lambda reply: None)
"""A request that is never pending, to hold until the first real one is made."""
