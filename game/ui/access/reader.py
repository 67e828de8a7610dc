"""The link to the system's screen reader, through AccessKit. The game plays on without it."""

import logging
import sys
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

from pygame import Rect

if TYPE_CHECKING:
    from game.ui.access.items import Item

log = logging.getLogger(__name__)


class Request(NamedTuple):
    """What a reader asks of an item."""

    key: str
    action: str
    """One of "focus", "press", "set", "up" and "down"."""
    value: str = ""


class ReaderLink:
    def __init__(self) -> None:
        self.on = False
        self._adapter: Any = None
        self._tree: Any = None
        self._switches = deque[bool]()
        self._requests = deque[Any]()

    def connect(self, handle: int) -> None:
        """Attach to the window. Windows and macOS need this before the window is first shown."""
        with self._guarded():
            import accesskit

            # These are called from other threads, under the library's lock. Python code there
            # would deadlock with any call of ours, so each is a callable written in C.
            came, went = (partial(self._switches.append, on) for on in (True, False))
            asked = self._requests.append
            if sys.platform == "win32":
                self._adapter = accesskit.windows.SubclassingAdapter(handle, came, asked)
            elif sys.platform == "darwin":
                accesskit.macos.add_focus_forwarder_to_window_class("SDLWindow")
                self._adapter = accesskit.macos.SubclassingAdapter.for_window(handle, came, asked)
            else:
                self._adapter = accesskit.unix.Adapter(came, asked, went)

    def arrived(self) -> bool:
        """Note whether a reader is on. True if one has just started, and needs the whole tree."""
        fresh = False
        while self._switches:
            self.on = fresh = self._switches.popleft() and self._adapter is not None
        if fresh:
            with self._guarded():
                from game.ui.access.reader_tree import ReaderTree

                self._tree = ReaderTree()
        return fresh and self.on

    def requests(self) -> list[Request]:
        found = []
        with self._guarded():
            while self.on and self._requests:
                if request := self._tree.request(self._requests.popleft()):
                    found.append(Request(*request))
        return found

    def show(self, tree: "Item", announcement: str) -> None:
        with self._guarded():
            # Nothing may be called on the adapter while a reader is still switching it on.
            if self.on and not self._switches:
                update = self._tree.update(tree, announcement)
                _raise(self._adapter.update_if_active(lambda: update))

    def place_window(self, rect: Rect, *, focused: bool) -> None:
        with self._guarded():
            if not self.on or self._switches or sys.platform == "win32":
                return
            if sys.platform == "darwin":
                _raise(self._adapter.update_view_focus_state(focused))
            else:
                bounds = self._tree.bounds(rect)
                self._adapter.set_root_window_bounds(bounds, bounds)
                self._adapter.update_window_focus_state(focused)

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        try:
            yield
        except (KeyboardInterrupt, SystemExit):
            raise
        except BaseException as error:  # A panic in the library is no `Exception`.
            missing = isinstance(error, ModuleNotFoundError)
            level = logging.INFO if missing else logging.WARNING
            log.log(level, "screen readers cannot be served", exc_info=True)
            # The adapter is kept: on Windows it stands in for the window's own procedure.
            self.on, self._switches = False, deque()
            self._requests = deque()


def _raise(events: Any) -> None:
    if events is not None:
        events.raise_events()
