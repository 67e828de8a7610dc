"""The light that shows whether the game can still be won."""

from collections.abc import Callable

from game.engine.actions import DRAW_ONE
from game.engine.position import Position
from game.play.coach.adviser import Adviser
from game.play.game_manager import GameManager
from game.solver.outcome import Outcome, Verdict
from game.worker.jobs import Priority
from game.worker.request import NO_REQUEST


class WinLight:
    """It shares the hint book, so a line found for the light or for a hint serves both."""

    def __init__(
        self, manager: GameManager, adviser: Adviser, on_stuck: Callable[[], None]
    ) -> None:
        self._manager, self._adviser, self._on_stuck = manager, adviser, on_stuck
        self.verdict: Verdict | None = None
        """None while the light is off, or its search is still running."""
        self._position: Position | None = None
        self._request = NO_REQUEST
        self._stuck = False

    @property
    def on(self) -> bool:
        return self._position is not None

    def follow(self) -> None:
        """Catch up with the game and the preference."""
        manager, game = self._manager, self._manager.game
        # With guessed cards the light stays off, and the deal's label says why.
        # It is off in a challenge too, where a win may not be the goal.
        off = manager.dealing or game.guessed or game.challenge
        wanted = manager.settings.win_light and not off
        position = game.position if wanted else None
        if position is self._position:
            return
        self._request.cancel()
        before = game.steps[-2].position if len(game.steps) > 1 else game.start
        moved_on = (
            bool(game.steps) and before is self._position and game.steps[-1].action != DRAW_ONE
        )
        # A lost game stays lost after any move, so the light need not wait for a search.
        self.verdict = Verdict.LOSS if moved_on and self.verdict is Verdict.LOSS else None
        self._position = position
        self._stuck &= moved_on
        if position is None:
            return
        if game.begun and not game.won:
            self._adviser.on_help()
        if self._adviser.book.verdict(position) is None:
            self._request = self._adviser.search_position(Priority.CHECK, self._searched)
        else:
            self._read_book()

    def stop(self) -> None:
        self._request.cancel()

    def _searched(self, outcome: Outcome, _seed: int) -> None:
        if self._position is self._manager.game.position and not self._manager.dealing:
            self._adviser.learn(outcome)
            self._read_book()

    def _read_book(self) -> None:
        book, position = self._adviser.book, self._manager.game.position
        if self.verdict is not Verdict.LOSS:
            self.verdict = book.verdict(position)
        # Tell the player only once that they are stuck, and not at every turn of the stock.
        if self.verdict is Verdict.LOSS and not book.line(position) and not self._stuck:
            self._stuck = True
            self._on_stuck()
