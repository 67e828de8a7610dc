"""One worker process, behind two threads, so that a full or half-read pipe blocks only them."""

import logging
import multiprocessing
from collections import deque
from contextlib import ExitStack, closing, suppress
from queue import SimpleQueue
from threading import Thread
from typing import Final

from game.worker.jobs import Order, Pulse, Reply
from game.worker.kill_with_parent import tethered
from game.worker.watchdog import Watchdog
from game.worker.worker import Channel, serve

_LONGEST_FAREWELL: Final = 2.0

log = logging.getLogger(__name__)


class Connection:
    def __init__(self, timeout_factor: int) -> None:
        """Raises `OSError` if no process can be had."""
        self.replies: deque[Reply] = deque()
        self._orders: SimpleQueue[Order | None] = SimpleQueue()
        self._orders_sent = self._orders_taken = 0
        self._messages = self._messages_noticed = 0

        context = multiprocessing.get_context("spawn")
        their_orders, orders = context.Pipe(duplex=False)
        replies, their_replies = context.Pipe(duplex=False)
        with their_orders, their_replies:
            self._process = context.Process(
                target=serve, args=(their_orders, their_replies), name="solver", daemon=True
            )
            self._process.start()
        assert self._process.pid is not None
        self.pid = self._process.pid
        self._tether = ExitStack()
        self._tether.enter_context(tethered(self.pid))
        self._watchdog = Watchdog(self.pid, timeout_factor)
        self._reader = Thread(target=self._read, args=(replies,), name="replies", daemon=True)
        self._reader.start()
        Thread(target=self._write, args=(orders,), name="orders", daemon=True).start()

    def send(self, order: Order) -> None:
        self._orders_sent += 1
        self._orders.put(order)

    def failed(self, *, working: bool) -> bool:
        """Whether it has died or hung. A job that was cancelled may have hung it too."""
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
        self._reader.join(_LONGEST_FAREWELL)

    def _write(self, channel: Channel) -> None:
        with suppress(OSError), closing(channel):
            while order := self._orders.get():
                channel.send(order)

    def _read(self, channel: Channel) -> None:
        with self._tether, suppress(EOFError, OSError), closing(channel):
            while True:
                message = channel.recv()
                self._messages += 1
                if isinstance(message, Pulse):
                    self._orders_taken = message.orders_taken
                elif isinstance(message, Reply):
                    self._watchdog.timeout_factor = 1
                    self.replies.append(message)
        self._orders.put(None)
        self._process.join()
