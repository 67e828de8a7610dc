"""Watches the visits, and counts them and their games."""

from collections.abc import Callable
from datetime import datetime

from game.engine.patience import Patience
from game.kiosk.data.counts import Counts


class Usage:
    def __init__(self, counts: Counts, clock: Callable[[], datetime]) -> None:
        self._counts, self._clock = counts, clock
        self._unplayed: str | None = None
        self._unwon: str | None = None
        self._won: set[str] = set()

    def visit_began(self) -> None:
        self._won.clear()
        self._counts.add(self._clock().date(), "visits")

    def watch(self, game: Patience) -> None:
        """Count a game at the moment it is begun or won, so that resuming it counts nothing."""
        if game.begun and game.id == self._unplayed:
            self._counts.add(self._clock().date(), "games")
        if game.succeeded and game.id == self._unwon and game.id not in self._won:
            self._won.add(game.id)
            self._counts.add(self._clock().date(), "won")
        self._unplayed = None if game.begun else game.id
        self._unwon = None if game.succeeded else game.id
