"""Watches the game on the table for the moment when nothing more can be done in it."""

from typing import Final

from game.play.desk import Change, ChangeKind, GameManager
from game.play.game_over import GameOverJudge

_POSITIONS_A_STEP: Final = 40


class GameEnd:
    def __init__(self, desk: GameManager) -> None:
        self._desk = desk
        self.watching = False
        """Set by a table that will tell the player."""
        self.over = False
        self.unannounced = False
        """Set when it comes to be over, for whoever tells the player to clear."""
        self._judge: GameOverJudge | None = None
        self._due = True
        desk.listeners.append(self._changed)

    @property
    def thinking(self) -> bool:
        return self.watching and (self._due or self._judge is not None)

    def step(self) -> bool:
        """True when it finds the game over."""
        desk = self._desk
        if self._due and self.watching:
            self._due = False
            self._judge = None if desk.dealing or desk.game.won else GameOverJudge(desk.game)
        if self._judge is None or (verdict := self._judge.think(_POSITIONS_A_STEP)) is None:
            return False
        self._judge = None
        self.over = self.unannounced = verdict
        return verdict

    def _changed(self, change: Change) -> None:
        # No move can mend a game that is over, so it is not announced again.
        if not (self.over and change.event is ChangeKind.PLAYED):
            self._due, self._judge = True, None
            self.over = self.unannounced = False
