"""Watches the game on the table for the moment when nothing more can be done in it."""

from typing import Final

from game.play.current_game import Change, ChangeKind, CurrentGame
from game.play.game_over.judge import PLAIN_POSITIONS, GameOverJudge
from game.solver.outcome import Outcome, Verdict
from game.worker.client import SolverClient
from game.worker.jobs import Judge, Priority
from game.worker.request import NO_REQUEST

_POSITIONS_A_STEP: Final = 40


class GameEnd:
    """After each move it runs a brief search in the window, and asks the worker if that fails."""

    def __init__(self, manager: CurrentGame, solver: SolverClient) -> None:
        self._manager, self._solver = manager, solver
        self.watching = False
        """Nothing is judged until a table sets this, to say that it will show the result."""
        self.over = False
        self.unanswered = False
        """Set when the game is found to be over. It is cleared when the player answers."""
        self._glance: GameOverJudge | None = None
        self._request = NO_REQUEST
        self._due = True
        manager.listeners.append(self._changed)

    @property
    def thinking(self) -> bool:
        return self.watching and (self._due or self._glance is not None or self._request.pending)

    def step(self) -> bool:
        """Judge a little further, and return True if that shows the game to be over."""
        manager, game = self._manager, self._manager.game
        if self._due and self.watching:
            self._due = False
            if manager.dealing or game.succeeded:
                return False
            if game.over:
                self.over = self.unanswered = True
                return True
            self._glance = GameOverJudge(game, PLAIN_POSITIONS)
        glance = self._glance
        if glance is None or (verdict := glance.think(_POSITIONS_A_STEP)) is None:
            return False
        self._glance = None
        if verdict:
            self._found_over()
        elif glance.too_large:
            job = Judge.of(game.rules, game.position, glance.seen)
            self._request = self._solver.submit(job, Priority.GAME_OVER, self._judged)
        return verdict

    def stop(self) -> None:
        """Give up any judging that is under way."""
        self._request.cancel()
        self._glance = None

    def _judged(self, outcome: Outcome, _seed: int) -> None:
        if outcome.verdict is Verdict.LOSS:
            self._found_over()

    def _found_over(self) -> None:
        self.over = self.unanswered = True
        self._manager.mark_over()

    def _changed(self, change: Change) -> None:
        # No move can mend a game that is over, so it is not announced again.
        if not (self.over and change.event is ChangeKind.PLAYED):
            self.stop()
            self._due = True
            self.over = self.unanswered = False
