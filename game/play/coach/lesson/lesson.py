"""Plays an easy deal, and has the learner make the first move of each kind."""

from collections.abc import Callable
from typing import Final
from uuid import uuid4

from game.engine.actions import Action
from game.engine.goals import Challenge
from game.engine.offers import Offer
from game.engine.patience import Patience
from game.engine.ruleset import Ruleset
from game.play.coach.adviser import Adviser
from game.play.coach.lesson.equivalence import line_from
from game.play.coach.lesson.finder import Finder
from game.play.coach.lesson.instructions import Controls, offer_of
from game.play.coach.lesson.page import Page, Phase
from game.play.coach.lesson.plan import Plan
from game.play.current_game import Change, ChangeKind
from game.play.game_manager import GameManager
from game.solver.outcome import Outcome, Verdict
from game.solver.solve import can_hunt
from game.translation import _, language

_WRONG_MOVE_SECONDS: Final = 0.6
"""How long a wrong move stays on the table, so that the learner sees it being taken back."""


class _LessonGame(Patience):
    """A lesson's game. It is marked as counted from the start, to keep it out of the statistics."""

    def __init__(self, rules: Ruleset, seed: int, teaching: Callable[[], bool]) -> None:
        super().__init__(rules, seed, uuid4().hex)
        self.counted = self.helped = True
        self._teaching = teaching
        self.lessons_turn = False
        """Whether the lesson, and not the learner, is changing the game."""

    def play(self, action: Action, *, automatic: bool = False, seat: int | None = None) -> None:
        """The lesson's moves join the learner's last one, so Undo and Redo go a whole step."""
        super().play(action, automatic=automatic or self.lessons_turn, seat=seat)

    def safe_move(self) -> Action | None:
        """No card moves by itself during the lesson, since that would leave its line."""
        return None if self._teaching() else super().safe_move()


def _identity(game: Patience) -> str:
    """A challenge is the same one at each attempt, though every attempt is a new game."""
    return game.challenge.id if game.challenge else game.id


class Lesson:
    """The lesson does not poll the solver. Its owner must, as `Coach.step` does."""

    def __init__(self, manager: GameManager, adviser: Adviser) -> None:
        self._manager, self._adviser = manager, adviser
        self.page: Page | None = None
        self.controls = Controls()
        """The table keeps this up to date."""
        self._finder: Finder | None = None
        self._plan: Plan | None = None
        self._game: _LessonGame | None = None
        self._own: Patience | None = None
        """The game or challenge that a lesson interrupted, until the player is back in it."""
        self._keys_explained: dict[bool, int] = {}
        """The steps that explain the keys, for a move of one press (True) and of two (False)."""
        self._played = 0
        """How many actions of the line have been played."""
        self._wait = 0.0
        self._cut_short = False
        self._worded: tuple[object, str] = None, ""
        manager.listeners.append(self._changed)

    @property
    def phase(self) -> Phase | None:
        return self.page.phase if self.page else None

    @property
    def searching(self) -> bool:
        return self.phase is Phase.SEARCH

    @property
    def running(self) -> bool:
        """True from `start` until the last step is made, including the search for a deal."""
        return self.phase not in (None, Phase.END)

    @property
    def waiting(self) -> bool:
        """Whether nothing more happens until `go_on` is called."""
        return self.phase in (Phase.GOAL, Phase.READY)

    @property
    def finished(self) -> bool:
        """True from the last step until the learner plays on, or undoes that step."""
        return self.phase is Phase.END

    @property
    def can_go_back(self) -> bool:
        """Whether a lesson has set aside a game of the kind that is on the table."""
        return self._own is not None and self._own.rules.id == self._manager.game.rules.id

    @property
    def offer(self) -> Offer | None:
        """The move that the learner is asked to make."""
        return self.page.asked[0] if self.page and self.page.asked and not self._astray else None

    @property
    def words(self) -> str:
        """They are remembered, since working out a rule means trying every card in the deck."""
        worded_for = self.page, self.controls, language()
        if worded_for != self._worded[0]:
            self._worded = worded_for, self._words_of(self.page) if self.page else ""
        return self._worded[1]

    def start(self) -> None:
        self.stop()
        game = self._manager.game
        rules = game.rules
        if not can_hunt(rules):
            self._manager.tell(_("A lesson in this game needs the fast solver."))
            return
        self.page = Page(Phase.SEARCH, rules, game.position)
        self._finder = Finder(self._manager, rules, lambda plan: self._begin(rules, plan))

    def stop(self) -> None:
        """End the lesson, and leave its deal on the table."""
        if self._finder:
            self._finder.stop()
        self._finder = self._plan = self.page = None

    def go_back(self) -> None:
        """End the lesson, and return to the game that it interrupted."""
        own = self._own
        assert own
        self._take_back()
        if own.challenge:
            self.lead_to(own.challenge)
            return
        self.stop()
        self._drop_last_lesson()
        self._manager.open(own)

    def leave(self) -> None:
        """End the lesson and clear its deal away, unless the player has played on in it."""
        self._take_back()
        if not self._on_lessons_deal:
            self.stop()
        elif self.can_go_back:
            self.go_back()
        else:
            self.stop()
            self._drop_last_lesson()
            self._manager.new_deal()

    def forget_way_back(self) -> None:
        """Stop offering the interrupted game. It stays set aside."""
        self._own = None

    def go_on(self) -> None:
        """Leave a page that waits for the learner."""
        if not (self._plan and self.page and self.waiting):
            return
        self._take_back()
        if self.phase is Phase.GOAL:
            self._turn_page(self._plan)
        elif self.controls.by_ear:
            self.remark("")
            self._play(self._plan, 1)
        else:
            self.page, self._wait = self.page._replace(phase=Phase.WATCH, remark=""), 0

    def skip(self) -> None:
        """Play all the moves that lead to the next step."""
        if self._plan and self.phase in (Phase.READY, Phase.WATCH):
            self._take_back()
            self._play(self._plan, self._plan.next_stop(self._played).place - self._played)

    def remark(self, sentence: str) -> None:
        """Put a sentence before the present page's words, for as long as that page shows."""
        if self._plan and sentence and self.phase is Phase.WATCH:
            self._turn_page(self._plan)  # The moves stop, so that there is time to read.
        if self.page and self.page.remark != sentence:
            self.page = self.page._replace(remark=sentence)

    def lead_to(self, challenge: Challenge) -> None:
        """Open a challenge. Leaving it returns to the learner's own game, if they have one."""
        self.stop()
        if self._manager.aside:
            self._drop_last_lesson()
            self._manager.bring_back()
        self._manager.open_challenge(challenge)

    def step(self, seconds: float) -> None:
        if self._finder:
            self._finder.step(seconds)
            return
        moving = self._astray or self.phase is Phase.WATCH
        if self._plan is None or not moving or self._manager.clock_stopped:
            return
        self._wait -= seconds
        if self._wait > 0:
            return
        if self._astray:
            self._take_back()
            self.remark(self._why_taken_back())
        else:
            self._play(self._plan, 1)

    @property
    def _astray(self) -> bool:
        """Whether a wrong move lies on the table."""
        return self._plan is not None and len(self._manager.game.steps) > self._played

    @property
    def _on_lessons_deal(self) -> bool:
        game = self._manager.game
        return game is self._game and len(game.steps) <= self._played

    def _words_of(self, page: Page) -> str:
        """The keys are explained at the first step that needs them, and after a mistake."""
        controls = self.controls
        if controls.keys and page.asked and not page.remark:
            offer = page.asked[0]
            if offer.actions[0].source:
                one_press = offer.at_a_tap or not offer.target
                first = self._keys_explained.setdefault(one_press, page.number)
                controls = controls._replace(knows_keys=page.number > first)
        return page.words(controls)

    def _begin(self, rules: Ruleset, plan: Plan | None) -> None:
        self.stop()
        game = _LessonGame(rules, plan.seed, lambda: self.running) if plan else None
        if not (plan and game and game.prove(plan.line)):
            self._manager.tell(_("No deal was found for a lesson. Please try again."))
            return
        self._drop_last_lesson()
        left = self._manager.game.at_stake
        self._manager.open(game)
        if not left.over and (not left.ended if left.challenge else left.unfinished):
            self._own = left
        self._adviser.dismiss()
        self._plan, self._game, self._played = plan, game, 0
        self._keys_explained = {}
        self.page = Page(
            Phase.GOAL, rules, game.start, steps=len(plan.stops), game_saved=self.can_go_back
        )

    def _drop_last_lesson(self) -> None:
        """Reset the last lesson's game so that it is not set aside, unless the player played on.

        If it were set aside, it would be brought back ahead of the player's own game.
        """
        game = self._manager.game
        if self._on_lessons_deal:
            game.restart()
            game.begun, game.previous = False, None

    def _turn_page(self, plan: Plan) -> None:
        """Show the page that belongs to the present place in the line."""
        game, played = self._manager.game, self._played
        done = sum(stop.place < played for stop in plan.stops)
        page = Page(Phase.END, game.rules, game.position, done, len(plan.stops))
        if done == len(plan.stops):
            self.page = page
        elif (stop := plan.next_stop(played)).place > played:
            self.page = page._replace(phase=Phase.READY, to_watch=stop.place - played)
        else:
            offer = offer_of(game.rules, game.position, plan.line[played])
            self.page = page._replace(phase=Phase.STEP, number=done + 1, asked=(offer, stop.kind))

    def _play(self, plan: Plan, count: int) -> None:
        actions = plan.line[self._played : self._played + count]
        self._played += count
        self._on_lessons_turn(lambda: self._manager.play(actions))
        self._wait = plan.seconds_before(self._played)
        if plan.next_stop(self._played).place == self._played:
            self._turn_page(plan)

    def _take_back(self) -> None:
        if self._astray:
            self._on_lessons_turn(lambda: self._manager.rewind(self._played))
            self._manager.game.undone.clear()  # Redo would only make the wrong move again.

    def _on_lessons_turn(self, change_game: Callable[[], None]) -> None:
        assert self._game
        self._game.lessons_turn = True
        try:
            change_game()
        finally:
            self._game.lessons_turn = False

    def _why_taken_back(self) -> str:
        if self.phase is Phase.STEP:
            return _("That move is allowed, but the lesson needs a different one.")
        return _("That move was taken back, because it isn't your turn yet.")

    def _changed(self, change: Change) -> None:
        """Follow a change. This must not play a move, as other listeners have yet to be told."""
        game, plan = self._manager.game, self._plan
        if self._game and self._game.lessons_turn:
            return
        self._follow_way_back(change)
        if self.searching:
            if change.event is ChangeKind.CLEARED:
                self._break_off()
        elif plan is None or game.won:
            self.stop()
        elif change.event is ChangeKind.UNDONE:
            if len(game.steps) < self._played:
                self._played = len(game.steps)
                self._turn_page(plan)
        elif self.finished:
            self.stop()
        elif change.event is ChangeKind.PLAYED:
            self._judge(plan)
        else:
            self._break_off()
        # Wait until the next deal is on the table, or its opening message would replace this one.
        if self._cut_short and change.event is not ChangeKind.CLEARED:
            self._cut_short = False
            self._manager.tell(_("That ended the lesson. Choose Learn to play to start another."))

    def _follow_way_back(self, change: Change) -> None:
        """A player who plays on can find their game in the menu, but a visitor has no menu."""
        manager, own = self._manager, self._own
        if own is None:
            return
        same = _identity(manager.game) == _identity(own)
        plays_on = change.event is ChangeKind.PLAYED and not self.running
        if (same and change.event is ChangeKind.DEALT) or (plays_on and manager.has_menu):
            self._own = None

    def _break_off(self) -> None:
        self.stop()
        self._cut_short = True

    def _judge(self, plan: Plan) -> None:
        """Follow the learner's move or Redo if it keeps to the line, and else take it back soon."""
        game = self._manager.game
        rest = None if self.phase is Phase.GOAL else self._rest_of_line(plan)
        if rest is None:
            self._wait = _WRONG_MOVE_SECONDS
            return
        self._played = len(game.steps)
        if rest != plan.line[self._played :]:
            self._adviser.learn(Outcome(Verdict.WIN, rest))
        self._plan = plan._replace(line=(*game.actions, *rest))
        self._turn_page(self._plan)

    def _rest_of_line(self, plan: Plan) -> tuple[Action, ...] | None:
        """The line from the present position, or None if the learner has left it."""
        game, played = self._manager.game, self._played
        made = len(game.steps)
        if tuple(game.actions) == plan.line[:made]:
            return plan.line[made:]
        if made != played + 1:
            return None
        expected = game.rules.apply(game.positions[played], plan.line[played])
        rest = line_from(game.rules, game.position, expected, plan.line[made:])
        return None if rest is None else tuple(rest)
