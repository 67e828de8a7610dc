"""Hints at the table. No pygame here."""

from collections.abc import Callable
from enum import IntEnum

from game.advice.fair_goal_hints import fair_goal_hint, sight_of
from game.advice.goal_hints import GoalBook, Way, goal_hint
from game.advice.hints import HINT_SECONDS, Hint, HintBook, HintKind, fair_hint
from game.advice.short_hints import short_words
from game.engine.actions import Action
from game.engine.card_names import as_object
from game.engine.patience import Patience
from game.play.current_game import Change, ChangeKind
from game.play.game_manager import GameManager
from game.solver.outcome import Outcome, Verdict
from game.translation import _
from game.worker.client import Answered
from game.worker.jobs import FairFrom, Priority, Pursue, Solve
from game.worker.request import NO_REQUEST, Request


class Detail(IntEnum):
    """How much of a hint is shown. A gentle hint shows one level more each time it is asked for."""

    EXISTS = 0
    CARD = 1
    WHERE = 2


class Adviser:
    def __init__(self, manager: GameManager, on_help: Callable[[], None] | None = None) -> None:
        self._manager = manager
        self.on_help = on_help or (lambda: setattr(manager.game, "helped", True))
        """Called before the player learns anything from the solver."""
        self.hint: Hint | None = None
        """The hint that is being shown."""
        self.detail = Detail.WHERE
        self._words = ""
        self._game = manager.game
        self._book = HintBook(manager.game.rules)
        self._proof_in_book = False
        self._goal_book: tuple[Patience, GoalBook] | None = None
        self._fair: Hint | None = None
        """The fair hint for the present position, once it is known."""
        self._fair_line: tuple[Action, ...] = ()
        self._fair_plan: tuple[Patience, list[Action], tuple[Action, ...]] | None = None
        """The last fair search in a challenge: its game, the actions until then, and its line."""
        self._request = NO_REQUEST
        self._asks = self._moves_owed = 0
        self._playing = False

    @property
    def searching(self) -> bool:
        return self._request.pending

    @property
    def book(self) -> HintBook:
        """All that the solver has found about the game on the table."""
        game = self._manager.game
        if game is not self._game:
            self._game, self._book, self._proof_in_book = game, HintBook(game.rules), False
        if game.proof and not (self._proof_in_book or game.guessed):
            self._proof_in_book = True
            self._book.remember(game.start, Outcome(Verdict.WIN, game.proof))
        return self._book

    @property
    def way(self) -> Way | None:
        """In a challenge, the way on or back to its goal. None until a search has found it."""
        game = self._manager.game
        return self._goals.way(game) if game.challenge else None

    @property
    def _goals(self) -> GoalBook:
        game = self._manager.game
        assert game.challenge
        if self._goal_book is None or self._goal_book[0] is not game:
            self._goal_book = game, GoalBook(game.challenge)
        return self._goal_book[1]

    @property
    def _is_fair(self) -> bool:
        return self._manager.settings.fair_hints or bool(self._manager.game.guessed)

    @property
    def _pursues_fairly(self) -> bool:
        """Whether this is a challenge in which an ordinary hint would use hidden cards."""
        game = self._manager.game
        return bool(game.challenge and self._is_fair and sight_of(game).unseen)

    @property
    def words(self) -> str:
        return self._words if self.hint else ""

    def ask(self) -> None:
        self._asks += 1
        self._answer()

    def play_hint(self) -> None:
        """Each call plays one hinted action, as soon as it is known."""
        self._moves_owed += 1
        self._answer()

    def dismiss(self) -> None:
        """Close the hint, and forget any that were still to come."""
        self._request.cancel()
        self.hint = None
        self._asks = self._moves_owed = 0

    def suggested(self, action: Action) -> bool:
        return self.hint is not None and self.hint.move == action

    def search_position(self, priority: Priority, answered: Answered) -> Request:
        """Search the present position. `answered` should pass the outcome to `learn`."""
        game = self._manager.game
        if game.challenge:
            return self._manager.solver.submit_hint(
                Pursue.of(game, self._goals.nearest(game)), answered
            )
        job = Solve.of(game.rules, game.position, HINT_SECONDS, advise=True)
        return self._manager.solver.submit(job, priority, answered)

    def learn(self, outcome: Outcome) -> None:
        """Remember the outcome of a search of the present position, unless cards were guessed."""
        game = self._manager.game
        if game.challenge:
            self._goals.learn(game, outcome)
        if game.guessed or game.challenge:
            return
        self.book.remember(game.position, outcome)
        if outcome.verdict is Verdict.WIN:
            self._manager.prove([*game.actions, *outcome.line])

    def changed(self, change: Change) -> None:
        """Follow a change in the game. This may play a move, so it must be the last listener."""
        self._fair = None
        if change.event is ChangeKind.DEALT:
            self._answer()  # Whatever was asked for while the deal was being sought.
        elif self._playing:
            self.hint = None
        else:
            self.dismiss()

    def _answer(self) -> None:
        manager = self._manager
        while (self._asks or self._moves_owed) and not (manager.dealing or self.searching):
            game = manager.game
            if game.succeeded:
                self.dismiss()
            elif (hint := self._look_up()) is None:
                self._search()
            elif self._moves_owed and hint.move:
                self._asks, self._moves_owed = 0, self._moves_owed - 1
                self.on_help()
                self._playing = True
                # Sending safe cards home would leave the hinted line, and might lose the win.
                manager.play([hint.move], then_safe_cards=False)
                self._playing = False
            else:
                self._show(hint)

    def _show(self, hint: Hint) -> None:
        steps = (self.detail + 1 if hint == self.hint else 0) + max(0, self._asks - 1)
        gentle = self._manager.settings.gentle_hints
        self.dismiss()
        self.hint, self.detail = hint, Detail(min(steps, Detail.WHERE)) if gentle else Detail.WHERE
        self._words = self._worded(hint)
        self.on_help()
        self._manager.save()

    def _worded(self, hint: Hint) -> str:
        rules, position = self._manager.game.rules, self._manager.game.position
        in_challenge = self._manager.game.challenge is not None
        if hint.move is None or self.detail is Detail.WHERE:
            if in_challenge:
                return hint.reason
            line = self._fair_line if hint.kind is HintKind.FAIR else self.book.line(position)
            return short_words(rules, position, hint, line, self._manager.game.actions)
        if self.detail is Detail.EXISTS:
            return {
                Verdict.WIN: _("You can still win. Ask again to see which card to move."),
                Verdict.LOSS: _("You can't win from here. Ask again for the best move."),
                Verdict.UNKNOWN: _("There's a useful move. Ask again to see which card."),
            }[Verdict.UNKNOWN if in_challenge else hint.verdict]
        if not hint.move.target:
            return _("Look at the highlighted pile. Ask again to see what to do.")
        card = position[hint.move.source][-hint.move.size]
        return _("Look at {card}. Ask again to see what to do.").format(card=as_object(card))

    def _look_up(self) -> Hint | None:
        game = self._manager.game
        if self._pursues_fairly:
            line = self._rest_of_fair_plan()
            return fair_goal_hint(game, line) if line else self._fair
        if game.challenge:
            return goal_hint(game, way) if (way := self.way) else None
        if self._is_fair:
            return self._fair
        book = self.book
        # A fair deal's proof is the line of fair hints, which ordinary hints keep to.
        if not self._manager.fair_deal and book.prefer_obvious(game.position, game.keys_seen):
            # The proof is saved, so hints can follow the new plan after a restart too.
            game.prove([*game.actions, *book.winning_line(game.position)])
        return book.hint(game.position, game.keys_seen, bool(game.proof), game.actions)

    def _rest_of_fair_plan(self) -> tuple[Action, ...]:
        """A plan is followed to its end, because a new search might undo its moves."""
        game = self._manager.game
        if self._fair_plan is None or self._fair_plan[0] is not game:
            return ()
        _game, before, line = self._fair_plan
        followed = max(0, len(game.steps) - len(before))
        on_it = game.actions == [*before, *line[:followed]]
        return line[followed:] if on_it and not game.ended else ()

    def _search(self) -> None:
        game, solver = self._manager.game, self._manager.solver
        if self._pursues_fairly:
            self._request = solver.submit_hint(Pursue.of(game, fair=True), self._pursued_fairly)
        elif game.challenge:
            self._request = self.search_position(Priority.ASKED, self._searched)
        elif self._is_fair:
            history = FairFrom.of(game.rules, game.start, game.actions)
            self._request = solver.submit_hint(history, self._advised_fairly)
        else:
            job = Solve.of(game.rules, game.position, HINT_SECONDS, advise=True)
            self._request = solver.submit_hint(job, self._searched)

    def _searched(self, outcome: Outcome, _seed: int) -> None:
        self.learn(outcome)
        self._answer()

    def _pursued_fairly(self, outcome: Outcome, _seed: int) -> None:
        game = self._manager.game
        self._fair_plan = game, list(game.actions), outcome.line
        self._fair = fair_goal_hint(game, outcome.line)
        self._answer()

    def _advised_fairly(self, outcome: Outcome, _seed: int) -> None:
        game = self._manager.game
        played = len(game.steps)
        if self._manager.fair_deal and list(game.proof[:played]) == game.actions:
            # This deal was proved by following fair hints. A hint that ran short of time may differ
            # from that proof, so the proof's move is used.
            proved = game.proof[played : played + 1]
            if outcome.line[:1] != proved:
                outcome = Outcome(Verdict.UNKNOWN, proved)
        self._fair = fair_hint(game.rules, game.position, outcome, bool(game.guessed), game.actions)
        self._fair_line = outcome.line
        self._answer()
