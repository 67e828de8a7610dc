"""One worker process and its pipes.

Threads do the reading and writing, so neither can block the window.
"""

import logging
import multiprocessing
from collections import deque
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from queue import SimpleQueue
from threading import Thread
from typing import TYPE_CHECKING, Final

from game.worker.jobs import Order, Pulse, Reply
from game.worker.kill_with_parent import killed_with_parent
from game.worker.watchdog import Watchdog

if TYPE_CHECKING:
    from game.worker.worker import Channel

_EXIT_TIMEOUT_SECONDS: Final = 2.0

log = logging.getLogger(__name__)


def _serve(orders: "Channel", replies: "Channel") -> None:
    """Only the worker's own process imports all that it searches with."""
    from game.worker.worker import serve

    serve(orders, replies)


class Connection:
    def __init__(self, restarts: int, on_reply: Callable[[], None]) -> None:
        """Raises `OSError` if the process cannot be started."""
        self._on_reply = on_reply
        self.replies: deque[Reply] = deque()
        self._orders: SimpleQueue[Order | None] = SimpleQueue()
        self._orders_sent = self._orders_taken = 0
        self._messages = self._messages_noticed = 0

        context = multiprocessing.get_context("spawn")
        their_orders, orders = context.Pipe(duplex=False)
        replies, their_replies = context.Pipe(duplex=False)
        with their_orders, their_replies:
            self._process = context.Process(
                target=_serve, args=(their_orders, their_replies), name="solver", daemon=True
            )
            self._process.start()
        assert self._process.pid is not None
        self.pid = self._process.pid
        self._kill_on_exit = ExitStack()
        self._kill_on_exit.enter_context(killed_with_parent(self.pid))
        self._watchdog = Watchdog(restarts)
        self._reader = Thread(target=self._read, args=(replies,), name="replies", daemon=True)
        self._reader.start()
        Thread(target=self._write, args=(orders,), name="orders", daemon=True).start()

    def send(self, order: Order) -> None:
        self._orders_sent += 1
        self._orders.put(order)

    def failed(self, *, working: bool) -> bool:
        """Whether the worker has died, or has been silent too long while it owes an answer.

        `working` says that a job is pending. An unacknowledged order counts too, since the worker
        may have hung in a job that has since been cancelled.
        """
        if not self._reader.is_alive():
            return not self.replies
        owing = working or self._orders_taken < self._orders_sent
        if not owing or self._messages_noticed != self._messages:
            self._messages_noticed = self._messages
            self._watchdog.reset()
        if hung := self._watchdog.has_hung():
            log.warning("the solver's worker has hung")
        return hung

    def kill(self) -> None:
        self._process.kill()

    def wait(self) -> None:
        self._reader.join(_EXIT_TIMEOUT_SECONDS)

    def _write(self, channel: "Channel") -> None:
        with suppress(OSError), closing(channel):
            while order := self._orders.get():
                channel.send(order)

    def _read(self, channel: "Channel") -> None:
        with self._kill_on_exit, suppress(EOFError, OSError), closing(channel):
            while True:
                message = channel.recv()
                self._messages += 1
                if isinstance(message, Pulse):
                    self._orders_taken = message.orders_taken
                elif isinstance(message, Reply):
                    self.replies.append(message)
                    self._on_reply()
        self._orders.put(None)
        self._process.join()
