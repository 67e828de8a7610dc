"""Runs a review's searches in the worker, and rewinds the game to where it could be won."""

from collections.abc import Callable
from functools import partial

from game.advice.goal_hints import where_it_went_wrong
from game.advice.review import REVIEW_SECONDS, Review
from game.engine.wording import sentences
from game.play.coach.adviser import Adviser
from game.play.coach.sampler import Sampler
from game.play.current_game import Change
from game.play.game_manager import GameManager
from game.solver.outcome import Outcome
from game.translation import _
from game.worker.jobs import Priority, Solve
from game.worker.request import NO_REQUEST


class Reviewer:
    def __init__(self, manager: GameManager, adviser: Adviser, say: Callable[[str], None]) -> None:
        self._manager, self._adviser, self._say = manager, adviser, say
        self._review: Review | None = None
        self._request = NO_REQUEST
        self._sampler = Sampler(manager.solver)
        self.rewinding = False
        """Whether the player is waiting to be taken back."""
        self.offers_redo = True
        """Whether the table shows a Redo that the player can be told of."""
        manager.listeners.append(self._changed)

    @property
    def searching(self) -> bool:
        """Whether it is still looking for the turning point."""
        return self._request.pending

    @property
    def judging(self) -> bool:
        """Whether it is still telling a mistake from bad luck."""
        return self._sampler.running

    def review(self) -> Review:
        """The review of the game so far, which fills in as the answers come."""
        game = self._manager.game
        if not (game.won or game.guessed):
            self._adviser.on_help()
        self._review = self._review or Review(game, self._adviser.book)
        review = self._review
        if not self.searching:
            self._sampler.stop()
            self._go_on(review)
        return review

    def take_back(self) -> None:
        self.rewinding = True
        if not self._manager.game.challenge:
            self.review()
        elif not self.searching:
            self._back_to_goal()

    def stop(self) -> None:
        self._request.cancel()
        self._sampler.stop()
        self.rewinding = False

    def _back_to_goal(self) -> None:
        """Rewind a challenge to where its goal could last be met, and name the move after."""
        game, way = self._manager.game, self._adviser.way
        if way is None:
            self._request = self._adviser.search_position(Priority.ASKED, self._pursued)
            return
        self.rewinding = False
        self._adviser.on_help()
        if way.kept == len(game.steps):
            self._say(_("From here you can reach the goal."))
            return
        wrong = where_it_went_wrong(game, way)
        self._manager.rewind(way.kept)
        self._say(sentences(wrong, _("You're now back before that move, and can reach the goal.")))

    def _pursued(self, outcome: Outcome, _seed: int) -> None:
        self._adviser.learn(outcome)
        self._back_to_goal()

    def _go_on(self, review: Review) -> None:
        index = review.wanted
        if index is not None:
            job = Solve.of(review.rules, review.positions[index], REVIEW_SECONDS)
            self._request = self._manager.solver.submit(
                job, Priority.ASKED, partial(self._searched, review, index)
            )
        elif self.rewinding:
            self.rewinding = False
            self._rewind(review)
        elif trial := review.blame and review.blame.wanted:
            self._sampler.run(trial, Priority.ASKED, partial(self._go_on, review))

    def _rewind(self, review: Review) -> None:
        """Rewind to the last winnable position at once. "Mistake or bad luck" is added later."""
        if not review.turning_move or review.last_winnable is None:
            self._say(review.finding())
            return
        self._manager.rewind(review.last_winnable)
        self._say_where(review)
        if review.blame and review.blame.wanted:
            self._judge(review)

    def _judge(self, review: Review) -> None:
        if trial := review.blame and review.blame.wanted:
            self._sampler.run(trial, Priority.CHECK, partial(self._judge, review))
        elif not (self._adviser.hint or self._adviser.searching):
            self._say_where(review)

    def _say_where(self, review: Review) -> None:
        redo = _("Redo brings your moves back.") if self.offers_redo else ""
        self._say(sentences(review.account(briefly=True), _("From here you can win."), redo))

    def _searched(self, review: Review, index: int, outcome: Outcome, _seed: int) -> None:
        review.record(index, outcome)
        self._go_on(review)

    def _changed(self, _change: Change) -> None:
        self.stop()
        self._review = None
