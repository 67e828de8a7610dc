"""Reads and presses the game through AT-SPI alone. It runs on the system's Python.

`client.py find` waits until the table can be read. `client.py win` then wins a game of Klondike by
asking for hints, and prints all that it was told.
"""

import re
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any, Final, TypeVar

import pyatspi
from gi.repository import GLib

T = TypeVar("T")

_TIMEOUT_SECONDS: Final = 60
_MOST_MOVES: Final = 250
_ROUTE: Final = re.compile(r"From ([A-Z]\w+(?: \d+)?) to ([A-Z]\w+(?: \d+)?)\.")
_CARD: Final = re.compile(r"\w+ of (?:clubs|diamonds|hearts|spades)")


def eventually(look: Callable[[], T | None], what: str) -> T:
    deadline, context = time.monotonic() + _TIMEOUT_SECONDS, GLib.MainContext.default()
    while time.monotonic() < deadline:
        while context.iteration(False):
            continue
        with suppress(GLib.Error, IndexError):  # A node may go while it is being read.
            if found := look():
                return found
        time.sleep(0.004)
    sys.exit(f"never saw {what}")


def walk(node: Any) -> Iterator[Any]:
    yield node
    for child in filter(None, node):
        yield from walk(child)


class Listener:
    def __init__(self) -> None:
        self._heard: list[str] = []
        self._last = ""
        for kind in ("property-change:accessible-description", "state-changed:focused"):
            pyatspi.Registry.registerEventListener(self._hear, f"object:{kind}")
        self.window = eventually(self._window, "the window")

    def find(self, role: str, name: str) -> Any:
        def look() -> Any:
            found = (n for n in walk(self.window) if n.name == name and n.getRoleName() == role)
            return next(([node] for node in found), None)

        return eventually(look, f"the {role} {name}")[0]

    def press(self, node: Any, expected: str) -> str:
        """Returns the first announcement after it that matches `expected`."""
        self._heard.clear()
        node.queryAction().doAction(0)
        return self.listen_for(expected)

    def listen_for(self, expected: str) -> str:
        def look() -> str | None:
            return next((words for words in self._heard if re.search(expected, words)), None)

        return eventually(look, f"an announcement like {expected}")

    def _hear(self, event: Any) -> None:
        """As Orca does: the description of whatever has the focus, when either changes."""
        if "focused" in event.type and not event.detail1:
            return
        with suppress(GLib.Error):
            event.source.clearCache()
            words = event.source.description
            focused = event.source.getState().contains(pyatspi.STATE_FOCUSED)
            if focused and words and words != self._last:
                self._last = words
                self._heard.append(words.strip())
                print(words.strip(), flush=True)

    def _window(self) -> Any:
        programs = filter(None, pyatspi.Registry.getDesktop(0))
        windows = (window for program in programs for window in filter(None, program))
        return next((window for window in windows if window.name == "Cascade"), None)


def win(listener: Listener) -> None:
    hint, piles = listener.find("push button", "Hint"), {}
    for node in walk(listener.window):
        if node.getRoleName() == "list box":
            piles[node.name] = node

    def cards(pile: str) -> list[Any]:
        piles[pile].clearCache()
        return list(piles[pile])

    for _ in range(_MOST_MOVES):
        advice = listener.press(hint, f"{_ROUTE.pattern}|Draw |Turn the waste")
        if route := _ROUTE.search(advice):
            wanted = _CARD.findall(advice)[0]
            card = next(card for card in cards(route[1]) if card.name == wanted)
            listener.press(card, f"Picked up: {wanted}")
            said = listener.press(cards(route[2])[-1], f"^{wanted}.* to {route[2]}")
        else:
            said = listener.press(cards("Stock")[-1], "Drew|turned over")
        if "Button: Finish" in said:
            said = listener.press(listener.find("push button", "Finish"), "You won")
        if "You won" in said:
            listener.find("push button", "Statistics")
            return
    sys.exit("the hints did not win")


if __name__ == "__main__":
    found = Listener()
    found.find("list box", "Column 7")
    if sys.argv[1] == "win":
        win(found)
