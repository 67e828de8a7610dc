"""Show me: the solver plays the game out."""

from collections.abc import Callable
from typing import Final

from game.play.coach.adviser import Adviser
from game.play.desk import Change, GameManager
from game.solver.outcome import Outcome, Verdict
from game.solver.process.jobs import Priority

_MOVE_SECONDS: Final = 0.6
_DRAW_SECONDS: Final = 0.35


class Demonstration:
    def __init__(self, desk: GameManager, adviser: Adviser, say: Callable[[str], None]) -> None:
        self._desk, self._adviser, self._say = desk, adviser, say
        self.running = False
        self._ticket: int | None = None
        self._wait = 0.0
        self._playing = False
        desk.listeners.append(self._changed)

    @property
    def searching(self) -> bool:
        return self._ticket is not None

    def start(self) -> None:
        self.stop()
        self._adviser.dismiss()
        self.running, self._wait = True, _MOVE_SECONDS
        game = self._desk.game
        if self._adviser.book.verdict(game.position) is None:
            self._ticket = self._adviser.search_position(Priority.ASKED, self._searched)

    def stop(self) -> None:
        self._desk.solver.cancel(self._ticket)
        self._ticket, self.running = None, False

    def step(self, seconds: float) -> None:
        self._wait -= seconds
        if not self.running or self.searching or self._wait > 0:
            return
        game, book = self._desk.game, self._adviser.book
        line = book.winning_line(game.position)
        if not line:
            self.stop()
            lost = book.verdict(game.position) is Verdict.LOSS
            outlook = "No win is left" if lost else "No win was found"
            self._say(f"{outlook} to show from here.{' Try Take me back.' * bool(game.proof)}")
            return
        self._wait = _MOVE_SECONDS if line[0].source else _DRAW_SECONDS
        self.running = len(line) > 1
        self._adviser.on_help()
        game.played_out = not self.running
        self._playing = True
        self._desk.play(line[:1], then_safe_cards=False)
        self._playing = False

    def _searched(self, outcome: Outcome, _seed: int) -> None:
        self._ticket = None
        self._adviser.learn(outcome)

    def _changed(self, _change: Change) -> None:
        if not self._playing:
            self.stop()
