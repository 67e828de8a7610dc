"""Play from here: a reviewed game, taken back to one of its moves and set as a puzzle."""

from collections.abc import Callable, Sequence

from game.engine.actions import Action
from game.engine.patience import Patience
from game.play.coach.adviser import Adviser
from game.play.current_game import Change, ChangeKind
from game.play.game_manager import GameManager
from game.solver.outcome import Outcome, Verdict
from game.translation import _
from game.worker.jobs import Priority
from game.worker.request import NO_REQUEST


class Retry:
    """Runs the puzzle on a copy of the reviewed game. The original is set aside with all its moves.

    The deal is the same, so a win counts as a win with help, and completes a daily deal.
    """

    def __init__(self, manager: GameManager, adviser: Adviser, say: Callable[[str], None]) -> None:
        self._manager, self._adviser, self._say = manager, adviser, say
        self._puzzle: Patience | None = None
        self._own: Patience | None = None
        self._request = NO_REQUEST
        self._due = False
        self._first_try = True
        """Whether the latest move was made from the puzzle's starting position."""
        self._start = 0
        """How many actions lead to the puzzle's position."""
        self._at_start = True
        manager.listeners.append(self._changed)

    @property
    def running(self) -> bool:
        """Whether the game on the table is the puzzle."""
        return self._manager.game is self._puzzle

    @property
    def searching(self) -> bool:
        return self._due or self._request.pending

    def start(self, count: int, line: Sequence[Action]) -> None:
        """Set the position after `count` actions as a puzzle. `line` wins from there."""
        manager = self._manager
        if not self.running:
            self._own = manager.game
        puzzle = manager.game.copy()
        puzzle.rewind(count)
        puzzle.undone.clear()
        puzzle.helped = True
        manager.open(puzzle)
        self._puzzle, self._start, self._at_start = manager.game, count, True
        self._adviser.learn(Outcome(Verdict.WIN, tuple(line)))
        self._say(_("You can win from here. Can you see how?"))

    def go_back(self) -> None:
        """Return to the game that was reviewed, even from a puzzle set within another puzzle."""
        self._manager.open(self._own)

    def step(self) -> bool:
        """Start judging the player's latest move. True if there was one to judge."""
        due, self._due = self._due, False
        if due and self._adviser.book.verdict(self._manager.game.position) is None:
            self._request = self._adviser.search_position(Priority.CHECK, self._searched)
        elif due:
            self._answer()
        return due

    def stop(self) -> None:
        self._request.cancel()
        self._due = False

    def _searched(self, outcome: Outcome, _seed: int) -> None:
        self._adviser.learn(outcome)
        self._answer()

    def _answer(self) -> None:
        if self._adviser.hint:
            return
        verdict = self._adviser.book.verdict(self._manager.game.position)
        if verdict is Verdict.LOSS:
            self._say(_("Now the game can't be won. Undo, and try another way."))
        elif self._first_try and verdict is Verdict.WIN:
            self._say(_("You found it! You can still win after that move, so play on."))
        elif self._first_try:
            self._say(_("The solver can't tell whether you can still win after that move."))

    def _changed(self, change: Change) -> None:
        self.stop()
        game = self._manager.game
        if game is self._puzzle:
            self._due = change.event is ChangeKind.PLAYED and not game.won
            self._first_try, self._at_start = self._at_start, len(game.steps) == self._start
