"""Runs a review's searches in the worker, and takes the player back."""

from collections.abc import Callable
from functools import partial

from game.play.coach.adviser import Adviser
from game.play.desk import Change, GameManager
from game.solver.outcome import Outcome
from game.solver.process.jobs import Priority, Solve
from game.solver.review import REVIEW_SECONDS, Review


class Reviewer:
    def __init__(self, desk: GameManager, adviser: Adviser, say: Callable[[str], None]) -> None:
        self._desk, self._adviser, self._say = desk, adviser, say
        self._review: Review | None = None
        self._ticket: int | None = None
        self.rewinding = False
        """Whether the player is waiting to be taken back."""
        desk.listeners.append(self._changed)

    @property
    def searching(self) -> bool:
        return self._ticket is not None

    def review(self) -> Review:
        """The review of the game so far, which fills in as the answers come."""
        game = self._desk.game
        if not game.won:
            self._adviser.on_help()
        self._review = self._review or Review(game, self._adviser.book)
        review = self._review
        if not self.searching:
            self._go_on(review)
        return review

    def take_back(self) -> None:
        self.rewinding = True
        self.review()

    def stop(self) -> None:
        self._desk.solver.cancel(self._ticket)
        self._ticket, self.rewinding = None, False

    def _go_on(self, review: Review) -> None:
        index = review.wanted
        if index is not None:
            job = Solve.of(review.rules, review.positions[index], REVIEW_SECONDS)
            self._ticket = self._desk.solver.submit(
                job, Priority.ASKED, partial(self._searched, review, index)
            )
        elif self.rewinding:
            self.rewinding = False
            if review.turning_move and review.last_winnable is not None:
                self._desk.rewind(review.last_winnable)
                self._say(f"{review.finding()} From here you can win. Redo brings your moves back.")
            else:
                self._say(review.finding())

    def _searched(self, review: Review, index: int, outcome: Outcome, _seed: int) -> None:
        self._ticket = None
        review.record(index, outcome)
        self._go_on(review)

    def _changed(self, _change: Change) -> None:
        self.stop()
        self._review = None
