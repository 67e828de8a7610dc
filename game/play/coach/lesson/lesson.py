"""Plays an easy deal, and has the player make the first move of each kind."""

from collections.abc import Callable
from typing import Final
from uuid import uuid4

from game.engine.actions import Action
from game.engine.offers import Offer
from game.engine.patience import Patience
from game.engine.ruleset import Ruleset
from game.play.coach.adviser import Adviser
from game.play.coach.lesson.equivalence import line_from
from game.play.coach.lesson.finder import Finder
from game.play.coach.lesson.instructions import instruction, offer_of
from game.play.coach.lesson.plan import Plan
from game.play.coach.lesson.rule_words import goal, rule
from game.play.current_game import Change, ChangeKind
from game.play.game_manager import GameManager
from game.solver.outcome import Outcome, Verdict
from game.solver.solve import can_hunt
from game.translation import _

_OPENING_SECONDS: Final = 4.0
_READING_SECONDS: Final = 2.0
_LONG_ENOUGH_TO_READ: Final = 3
"""The fewest moves for which "Watch the next moves" is shown. With fewer it would only flicker."""
_WRONG_MOVE_SECONDS: Final = 0.6
"""How long a wrong move stays on the table, so that the player sees it being taken back."""


class _LessonGame(Patience):
    """A lesson's game. It is marked as counted from the start, to keep it out of the statistics."""

    def __init__(self, rules: Ruleset, seed: int, teaching: Callable[[], bool]) -> None:
        super().__init__(rules, seed, uuid4().hex)
        self.counted = self.helped = True
        self._teaching = teaching

    def safe_move(self) -> Action | None:
        """No card goes home by itself during the lesson, since that would leave its line."""
        return None if self._teaching() else super().safe_move()


class Lesson:
    """The lesson does not poll the solver. Its owner must, as `Coach.step` does."""

    def __init__(self, manager: GameManager, adviser: Adviser) -> None:
        self._manager, self._adviser = manager, adviser
        self.words = ""
        self.offer: Offer | None = None
        """The move that the player is asked to make."""
        self.finished = False
        """True from the player's last move of the lesson until the next change in the game."""
        self._finder: Finder | None = None
        self._plan: Plan | None = None
        self._game: Patience | None = None
        self._played = self._stops = 0
        """How many actions of the line have been played, and how many stops it has."""
        self._wait = 0.0
        self._acting = self._cut_short = False
        manager.listeners.append(self._changed)

    @property
    def searching(self) -> bool:
        return self._finder is not None

    @property
    def running(self) -> bool:
        """True from `start` until the lesson ends, including the search for a deal."""
        return self.searching or self._plan is not None

    @property
    def progress(self) -> tuple[int, int]:
        """The number of the current or next stop, counting from 1, and the number of stops."""
        if self._plan is None:
            return self._stops, self._stops
        return 1 + sum(stop.place < self._played for stop in self._plan.stops), self._stops

    def start(self) -> None:
        self.stop()
        rules = self._manager.game.rules
        if not can_hunt(rules):
            self._manager.tell(_("A lesson in this game needs the compiled solver."))
            return
        self.words = _("Finding an easy deal to learn with…")
        self._finder = Finder(self._manager, rules, lambda plan: self._begin(rules, plan))

    def stop(self) -> None:
        """End the lesson, and leave its deal on the table."""
        if self._finder:
            self._finder.stop()
        self._finder = self._plan = self.offer = None
        self.words, self.finished, self._stops = "", False, 0

    def step(self, seconds: float) -> None:
        if self._finder:
            self._finder.step(seconds)
            return
        if self._plan is None or self.offer or self._manager.clock_stopped:
            return
        self._wait -= seconds
        if self._wait > 0:
            return
        if len(self._manager.game.steps) > self._played:
            self._take_back(self._plan)
        elif not self._moves_to_go(self._plan):
            self._ask(self._plan)
        else:
            if self._moves_to_go(self._plan) >= _LONG_ENOUGH_TO_READ:
                self.words = _("Watch the next moves. Your turn comes soon.")
            self._manager.play([self._plan.line[self._played]])

    def _begin(self, rules: Ruleset, plan: Plan | None) -> None:
        self.stop()
        game = _LessonGame(rules, plan.seed, lambda: self._plan is not None) if plan else None
        if not (plan and game and game.prove(plan.line)):
            self._manager.tell(_("No deal was found for a lesson. Please try again."))
            return
        self._drop_last_lesson()
        self._manager.open(game)
        self._adviser.dismiss()
        self._plan, self._game, self._played, self._stops = plan, game, 0, len(plan.stops)
        self._wait = _OPENING_SECONDS
        self.words = _("Your goal: {goal}").format(goal=goal(rules, game.start))

    def _drop_last_lesson(self) -> None:
        """Reset the last lesson's game so that it is not set aside, unless the player played on.

        If it were set aside, it would be brought back ahead of the player's own game.
        """
        game = self._manager.game
        if game is self._game and len(game.steps) <= self._played:
            game.restart()
            game.begun, game.previous = False, None

    def _moves_to_go(self, plan: Plan) -> int:
        return plan.next_stop(self._played).place - self._played

    def _ask(self, plan: Plan, *, again: bool = False) -> None:
        rules, position = self._manager.game.rules, self._manager.game.position
        action, kind = plan.line[self._played], plan.next_stop(self._played).kind
        self.offer = offer_of(rules, position, action)
        sentences = (
            _("That move is allowed, but try this one for now.") if again else "",
            instruction(rules, position, self.offer),
            rule(rules, position, action, kind),
        )
        self.words = " ".join(filter(None, sentences))

    def _take_back(self, plan: Plan) -> None:
        self._acting = True
        self._manager.rewind(self._played)
        self._acting = False
        if self._moves_to_go(plan):
            self.words = _("Just watch for now. Your turn comes soon.")
            self._wait = _READING_SECONDS
        else:
            self._ask(plan, again=True)

    def _changed(self, change: Change) -> None:
        """Follow a change. This must not play a move, as other listeners have yet to be told."""
        game, plan = self._manager.game, self._plan
        if self._acting:
            return
        if self.searching:
            if change.event in (ChangeKind.CLEARED, ChangeKind.UNDONE):
                self._break_off()
        elif plan is None or game.won:
            self.stop()
        elif change.event is ChangeKind.PLAYED:
            self._judge(plan)
        elif change.event is ChangeKind.UNDONE and len(game.steps) == self._played:
            self._wait = 0  # The player took back their own wrong move.
        else:
            self._break_off()
        # Wait until the next deal is on the table, or its opening message would replace this one.
        if self._cut_short and change.event is not ChangeKind.CLEARED:
            self._cut_short = False
            self._manager.tell(_("That ended the lesson. Choose Learn to play to start another."))

    def _break_off(self) -> None:
        self.stop()
        self._cut_short = True

    def _judge(self, plan: Plan) -> None:
        game, played = self._manager.game, self._played
        rest = None
        if len(game.steps) == played + 1:
            expected = game.rules.apply(game.positions[played], plan.line[played])
            rest = line_from(game.rules, game.position, expected, plan.line[played + 1 :])
        if self.offer:
            self.offer, self.words = None, ""
        if rest is None:
            self._wait = _WRONG_MOVE_SECONDS
            return
        if tuple(rest) != plan.line[played + 1 :]:
            self._adviser.learn(Outcome(Verdict.WIN, tuple(rest)))
        self._plan, self._played = plan._replace(line=(*game.actions, *rest)), played + 1
        if played < plan.stops[-1].place:
            self._wait = plan.seconds_before(self._played)
            return
        self._plan, self.finished = None, True
        self.words = _(
            "That is the lesson. Your goal: {goal} You can play on, as this deal can still be won."
        ).format(goal=goal(game.rules, game.position))
