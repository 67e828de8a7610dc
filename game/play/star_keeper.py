"""Finds the par of the deal on the table, and records the stars of a win."""

from functools import partial
from typing import Final

from game.advice.par import par_from
from game.engine.patience import Patience
from game.engine.stars import Par, Stars, stars_of
from game.play.current_game import Change, ChangeKind
from game.play.game_manager import GameManager
from game.solver.outcome import Outcome
from game.worker.jobs import ParLine, Priority, Variant
from game.worker.request import NO_REQUEST

_PLAYED_MS: Final = 10_000
"""Par is sought only once a deal has been played this long, so it never delays the next deal."""


class StarKeeper:
    def __init__(self, manager: GameManager) -> None:
        self._manager = manager
        self.watching = False
        """Set by a table that shows stars."""
        self.par: Par | None = None
        """Of the deal on the table. None until it is found, and if the solver finds no win."""
        self.best_before = 0
        """The most stars that this deal had earned before the present win."""
        self._asked_for: Patience | None = None
        self._request = NO_REQUEST
        manager.listeners.append(self._changed)

    @property
    def stars(self) -> Stars:
        """What the game on the table has earned. Par's star may still be `pending`."""
        return stars_of(self._manager.game, self.par)

    @property
    def pending(self) -> bool:
        return self._request.pending

    def step(self) -> None:
        game = self._manager.game
        due = game.won or game.clock_ms >= _PLAYED_MS
        if self.watching and due and game.in_statistics and self._asked_for is not game:
            self._asked_for = game
            job = ParLine(Variant.of(game.rules), game.seed)
            self._request = self._manager.solver.submit(
                job, Priority.AHEAD, partial(self._found, game)
            )

    def stop(self) -> None:
        self._request.cancel()

    def _found(self, game: Patience, outcome: Outcome, _seed: int) -> None:
        par = par_from(game.rules, game.seed, outcome.line) if outcome.line else None
        if game is self._manager.game:
            self.par = par
        self._record(game, par)

    def _changed(self, change: Change) -> None:
        game, asked = self._manager.game, self._asked_for
        if asked is not None and asked is not game:
            # A win that has left the table is still owed its answer.
            if not asked.won:
                self._request.cancel()
            self._asked_for, self._request, self.par = None, NO_REQUEST, None
        if self.watching and game.won and change.event is not ChangeKind.CLEARED:
            self.best_before = self._manager.progress.stars(game.rules, game.seed)
            self._record(game, self.par)
            self.step()
            if self.pending:
                self._request.hurry()

    def _record(self, game: Patience, par: Par | None) -> None:
        if earned := stars_of(game, par).earned:
            self._manager.progress.note_stars(game.rules, game.seed, earned)
