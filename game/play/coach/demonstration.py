"""Watch the solver: it plays the game out, and says why."""

from collections.abc import Callable
from enum import StrEnum
from typing import Final, NamedTuple

from game.advice.goal_hints import goal_hint
from game.advice.reasons import purpose
from game.engine.actions import Action
from game.engine.offers import Offer
from game.engine.wording import action_sentence, cannot_know, sentences
from game.play.coach.adviser import Adviser
from game.play.current_game import Change, ChangeKind
from game.play.game_manager import GameManager
from game.solver.outcome import Outcome, Verdict
from game.translation import _
from game.worker.jobs import Priority
from game.worker.request import NO_REQUEST

_MOVE_SECONDS: Final = 0.6
_DRAW_SECONDS: Final = 0.35
_SECONDS_A_LETTER: Final = 0.06


class Speed(StrEnum):
    SLOW = "slow"
    NORMAL = "normal"
    FAST = "fast"
    """At this speed there is no time to read, so reasons are shown only while paused."""


_RATES: Final = {Speed.SLOW: 0.5, Speed.NORMAL: 1.0, Speed.FAST: 2.5}


class _Next(NamedTuple):
    action: Action
    reason: str
    reading_seconds: float
    wins: bool


class _OwnPlay(NamedTuple):
    """The player's own history when the solver took over: its length, and the moves to redo."""

    steps: int
    undone: list[tuple[Action, bool]]


class Demonstration:
    def __init__(self, manager: GameManager, adviser: Adviser, say: Callable[[str], None]) -> None:
        self._manager, self._adviser, self._say = manager, adviser, say
        self.on_no_win = say
        """Tells the player that there is nothing to show, in a game that could be won earlier."""
        self.running = self.paused = False
        self.speed = Speed.NORMAL
        self._request = NO_REQUEST
        self._next: _Next | None = None
        self._own: _OwnPlay | None = None
        """Kept from the solver's first move until the player's next change."""
        self._waited = 0.0
        self._playing = self._has_moved = False
        manager.listeners.append(self._changed)

    @property
    def searching(self) -> bool:
        return self._request.pending

    @property
    def moving(self) -> bool:
        """Whether the demonstration has work to do without a press from the player."""
        return self.running and not (self.paused and self._next)

    @property
    def offer(self) -> Offer | None:
        """The move that `words` describes, for the table to highlight."""
        game = self._manager.game
        if self._next and (self.paused or self._reason):
            return game.rules.offer(game.position, self._next.action)
        return None

    @property
    def words(self) -> str:
        game = self._manager.game
        if self._next and self.paused:
            move = action_sentence(game.rules, game.position, self._next.action)
            return sentences(move, self._next.reason)
        return self._reason or (_("The solver is playing.") if self.running else "")

    @property
    def _reason(self) -> str:
        return self._next.reason if self._next and self.speed is not Speed.FAST else ""

    def start(self) -> None:
        self.stop()
        self._adviser.dismiss()
        game = self._manager.game
        if game.guessed:
            self._say(cannot_know())
            return
        self.running, self._has_moved = True, False
        adviser = self._adviser
        if (adviser.way if game.challenge else adviser.book.verdict(game.position)) is None:
            self._request = self._adviser.search_position(Priority.ASKED, self._searched)

    def stop(self) -> None:
        self._request.cancel()
        self._next = None
        self.running = self.paused = False

    def hand_back(self) -> None:
        """Stop, and let the player go on from here."""
        self.stop()
        if self._has_moved:
            self._say(_("It's your turn. Undo takes back all of the solver's moves."))

    def undo(self) -> None:
        """Stop, and take back the solver's moves but none of the player's."""
        self.stop()
        if self._has_moved:
            self._manager.undo()

    def pause(self) -> None:
        self.paused = self.running

    def toggle_pause(self) -> None:
        self.paused = self.running and not self.paused

    def play_one(self) -> None:
        """Make the next move now, and then wait."""
        self.pause()
        if self._next:
            self._play(self._next)

    def set_speed(self, speed: Speed) -> None:
        self.speed, self._waited = speed, 0

    def change_speed(self, by: int) -> None:
        speeds = list(Speed)
        self.set_speed(speeds[max(0, min(len(speeds) - 1, speeds.index(self.speed) + by))])

    def step(self, seconds: float) -> None:
        if not self.running or self.searching:
            return
        if self._next is None:
            self._look_ahead()
        if self._next and not self.paused:
            self._waited += seconds * _RATES[self.speed]
            wait = _MOVE_SECONDS if self._next.action.source else _DRAW_SECONDS
            if self._reason:
                wait += self._next.reading_seconds
            if self._waited >= wait:
                self._play(self._next)

    def _look_ahead(self, already_read: str = "") -> None:
        game, book = self._manager.game, self._adviser.book
        if way := self._adviser.way:
            self._adviser.on_help()
            if move := (hint := goal_hint(game, way)).move:
                self._next, self._waited = _Next(move, "", 0, len(way.line) == 1), 0
            else:
                self.stop()
                self.on_no_win(hint.reason)
            return
        line = book.winning_line(game.position)
        if not line:
            self.stop()
            if book.verdict(game.position) is Verdict.LOSS:
                outlook = _("The game can't be won from here.")
            else:
                outlook = _("The solver found no way to win.")
            tell = self.on_no_win if game.proof else self._say
            tell(outlook)
            return
        self._adviser.on_help()
        reason = purpose(game.rules, game.position, line, played=game.actions)
        reading = 0.0 if reason == already_read else len(reason) * _SECONDS_A_LETTER
        self._next, self._waited = _Next(line[0], reason, reading, len(line) == 1), 0

    def _play(self, move: _Next) -> None:
        game = self._manager.game
        joined, self._has_moved = self._has_moved, True
        if not joined:
            self._own = _OwnPlay(len(game.steps), game.undone.copy())
        if move.wins or not game.actions_left:
            self.stop()
        self._next, self._playing = None, True
        self._manager.play_for_player(move.action, joined=joined)
        self._playing = False
        if self.running:
            self._look_ahead(move.reason)

    def _searched(self, outcome: Outcome, _seed: int) -> None:
        self._adviser.learn(outcome)

    def _changed(self, change: Change) -> None:
        if self._playing:
            return
        self.stop()
        game, own, self._own, self._has_moved = self._manager.game, self._own, None, False
        if own and change.event is ChangeKind.UNDONE and len(game.steps) == own.steps:
            # Undo has taken back the solver's moves. Give Redo the player's own moves again.
            game.undone = own.undone
            self._manager.save()
