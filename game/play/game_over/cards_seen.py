"""Which cards a game has shown, at a cost that does not grow with its history."""

from __future__ import annotations

from collections.abc import Generator
from typing import Final
from weakref import WeakKeyDictionary

from game.engine.in_view import CardIds, shown
from game.engine.patience import Patience


class CardsSeen:
    """A snapshot of a game's history. It reuses what earlier snapshots of that game have read."""

    def __init__(self, game: Patience) -> None:
        self._rules, self._start, self._steps = game.rules, game.start, game.steps.copy()
        self._seen: list[CardIds]
        """The cards seen so far, at the start and after each step that has been read."""
        last = _latest.get(game)
        if last and last._start is game.start:
            kept = min(len(self._steps), len(last._seen) - 1)
            while kept and self._steps[kept - 1] is not last._steps[kept - 1]:
                kept -= 1
            self._seen = last._seen[: kept + 1]
        else:
            self._seen = [shown(game.rules, game.start)]
        _latest[game] = self

    def read(self) -> Generator[None, None, CardIds]:
        """Yields before each position that is still to be read, and returns every card seen."""
        steps, seen = self._steps, self._seen
        for place in range(len(seen) - 1, len(steps)):
            yield
            before = steps[place - 1].position if place else self._start
            cards = shown(self._rules, steps[place].position, before)
            seen.append(seen[-1] if cards <= seen[-1] else seen[-1] | cards)
        return seen[-1]


_latest: Final[WeakKeyDictionary[Patience, CardsSeen]] = WeakKeyDictionary()
