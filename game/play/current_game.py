"""The game on the table: playing, keeping and counting it. No pygame here."""

from collections.abc import Callable, Sequence
from enum import Enum
from functools import cached_property
from typing import Final, NamedTuple

from game.engine.actions import Action
from game.engine.leaving import Fate, Reason, fate_of
from game.engine.patience import LONGEST_CLOCK_MS, Patience
from game.engine.position import Position
from game.engine.ruleset import Ruleset
from game.engine.statistics import result_of
from game.rulesets.registry import FIRST_GAME, ruleset
from game.storage import records
from game.storage.files.folder import Folder
from game.storage.games import SavedGames
from game.storage.progress import Progress
from game.storage.settings import Preferences, Settings
from game.translation import N_, _, ngettext

TOO_LONG: Final = N_("This game has reached the limit on moves. Undo, restart or deal again.")
_SAVE_CLOCK_EVERY_MS: Final = 30_000


class ChangeKind(Enum):
    CLEARED = "cleared"
    """The last game has left the table, and the next is not yet there."""
    DEALT = "dealt"
    PLAYED = "played"
    UNDONE = "undone"


class Change(NamedTuple):
    event: ChangeKind
    positions: Sequence[Position] = ()
    """Each position on the way, ending with the present one."""


class CurrentGame:
    """Plays, saves and counts one game. Its subclass `GameManager` chooses which game that is."""

    records_file = records.FILE

    def __init__(
        self, folder: Folder, preferences: Preferences[Settings], saved_games: SavedGames
    ) -> None:
        self.folder, self.preferences, self._saved_games = folder, preferences, saved_games
        self.records = records.Records(folder, self.records_file)
        self.listeners: list[Callable[[Change], None]] = []
        self.game = Patience(ruleset(FIRST_GAME), 1)
        self.dealing = True
        """True while a winnable deal is sought. `game` is then an unplayable placeholder."""
        self.clock_stopped = False
        """Set by the scene for as long as the player cannot play."""
        self._rewound_from = 0

    @cached_property
    def progress(self) -> Progress:
        return Progress(self.folder, self.records)

    @property
    def settings(self) -> Settings:
        return self.preferences.now

    @property
    def can_undo(self) -> bool:
        return bool(self.game.steps)

    def slot(self, rules: Ruleset) -> str:
        """The name under which a game of these rules is kept."""
        return rules.id

    def tell(self, sentence: str) -> None:
        if sentence not in list(self.folder.notices):
            self.folder.notices.append(sentence)

    def play(self, actions: Sequence[Action], *, then_safe_cards: bool = True) -> None:
        """Play legal actions, which will undo as one."""
        game, before = self.game, len(self.game.steps)
        if game.challenge and not self.dealing:
            actions = self._allowed_by_goal(actions)
        if self.dealing or not actions:
            return
        if len(actions) > game.actions_left:
            self.tell(_(TOO_LONG))
            return
        for place, action in enumerate(actions):
            game.play(action, automatic=place > 0)
        if then_safe_cards and self.settings.safe_cards:
            while game.actions_left and (safe := game.safe_move()):
                game.play(safe, automatic=True)
        self._played_from(before)

    def _allowed_by_goal(self, actions: Sequence[Action]) -> Sequence[Action]:
        """Play stops where the goal is met, and a run is never left half moved by the limit."""
        game = self.game
        if game.ended:
            return ()
        if to_goal := game.to_goal(actions):
            return to_goal
        left = game.headway.moves_left if game.headway else None
        if left is None or len(actions) <= left:
            return actions
        words = ngettext(
            "That takes {count} move, which is more than you have left.",
            "That takes {count} moves, which is more than you have left.",
            len(actions),
        )
        self.tell(words.format(count=len(actions)))
        return ()

    def play_for_player(self, action: Action, *, joined: bool) -> None:
        """Play the solver's move. For the statistics, it neither begins, gives up nor wins a game.

        If `joined`, it will undo as one with the move before.
        """
        game, begun = self.game, self.game.begun
        if not game.actions_left:
            self.tell(_(TOO_LONG))
        elif not self.dealing:
            game.play(action, automatic=joined)
            game.begun, game.played_out = begun, game.succeeded
            game.untouched |= not begun
            self._changed(ChangeKind.PLAYED)

    def undo(self) -> None:
        if not self.dealing and self.can_undo and self.game.undo():
            self._changed(ChangeKind.UNDONE)

    def redo(self) -> None:
        before, goal = len(self.game.steps), self._rewound_from
        if not self.dealing and self.game.redo():
            while len(self.game.steps) < goal and self.game.redo():
                continue
            self._played_from(before)

    def rewind(self, count: int, *, animated: bool = True) -> None:
        """Go back to after `count` actions. One redo returns all the way."""
        game, before = self.game, len(self.game.steps)
        if self.dealing or count >= before:
            return
        positions = game.positions[count:before]
        game.rewind(count)
        self._changed(ChangeKind.UNDONE, positions[::-1] if animated else ())
        self._rewound_from = before

    def restart(self) -> None:
        if not self.dealing:
            game = self.game
            game.restart()
            if game.opened:
                game.opened = game.counted = False
            self._announce(Change(ChangeKind.CLEARED))
            self._changed(ChangeKind.DEALT)

    def prove(self, line: Sequence[Action]) -> None:
        if not self.game.proof and self.game.prove(line):
            self.save()

    def mark_over(self) -> None:
        """Note that the game on the table has been judged over."""
        self.game.over = True
        self._mark_challenge()
        self.save()

    @property
    def clock_runs(self) -> bool:
        """It runs from the first move to the win, even after undoing all."""
        started = bool(self.game.steps or self.game.undone)
        return started and not (self.dealing or self.clock_stopped or self.game.ended)

    def run_clock(self, ms: int) -> None:
        game = self.game
        ms = min(ms, LONGEST_CLOCK_MS - game.clock_ms)
        if self.clock_runs:
            game.clock_ms += ms
            if game.clock_ms % _SAVE_CLOCK_EVERY_MS < ms:
                self.save()

    def save(self) -> None:
        game = self.game
        if not self.dealing:
            if game.helped and game.in_statistics:
                self.records.remember_help(game.rules, game.seed)
            self._saved_games.save(self.slot(game.rules), game)

    def _let_go(self, game: Patience, reason: Reason, *, first: bool = True) -> Patience | None:
        """Every game leaves the table through here. Return the game if Undo is to keep it.

        If it is set aside, it is the `first` to come back, or else the last.
        """
        # A game that makes way for a challenge comes back whole, with the game behind its Undo.
        whole = reason is Reason.CHALLENGE or game.challenge is not None
        game = game if whole else game.at_stake
        fate = fate_of(game, reason)
        if fate is Fate.KEPT_FOR_UNDO:
            game.previous = None
            return game
        if fate is Fate.SET_ASIDE:
            self._saved_games.set_aside(self.slot(game.rules), game, first=first, always=whole)
        elif fate is Fate.KEPT_AS_ATTEMPT:
            self._saved_games.keep_attempt(game)
        elif fate is Fate.COUNTED:
            self._count(game)
        return None

    def _played_from(self, before: int) -> None:
        game = self.game
        self._abandon_other_deals()
        game.untouched = False
        self._changed(ChangeKind.PLAYED, [step.position for step in game.steps[before:]])

    def _abandon_other_deals(self) -> None:
        """After a move, give up the game behind Undo, and each deal that was set aside when over.

        A deal that is begun again, by Restart or Try again from here, has not been given up.
        Once it is won, the win takes the place of the lost attempt. A challenge gives up nothing.
        """
        game, slot = self.game, self.slot(self.game.rules)
        if game.challenge:
            game.previous = None
            return
        for aside in self._saved_games.aside(slot)[::-1]:
            save = aside.save
            if save.over and (save.id != game.id or game.won) and not save.from_position:
                if lost := self._saved_games.fetch(aside):
                    self._let_go(lost, Reason.ABANDONED)
                self._saved_games.remove(slot, aside)
        previous, game.previous = game.previous, None
        if previous and previous.id != game.id:
            self._let_go(previous, Reason.ABANDONED)

    def _changed(self, event: ChangeKind, positions: Sequence[Position] = ()) -> None:
        """Every change comes through here, so there is one check for a win."""
        self._rewound_from = 0
        self.game.played_out &= self.game.succeeded
        if self.game.challenge:
            self._mark_challenge()
        elif self.game.won and not self.game.played_out:
            self._count(self.game)
        self.save()
        self._announce(Change(event, positions or [self.game.position]))

    def _mark_challenge(self) -> None:
        """Note how a challenge has ended, if it has, and if the player made the last move."""
        game = self.game
        if game.challenge and not (game.untouched or game.played_out):
            if game.succeeded:
                self.progress.note_met(game.challenge.id, helped=game.helped or game.opened)
            elif game.ended or game.over:
                self.progress.note_failed(game.challenge.id)

    def _count(self, game: Patience) -> None:
        """Record a game's result only once. A later win still replaces its deal's loss."""
        makes_good = (
            game.won and not game.played_out and self.records.is_given_up(game.rules, game.seed)
        )
        if game.begun and not game.untouched and (makes_good or not game.counted):
            game.counted = True
            if game.in_statistics:
                self.records.add(result_of(game))

    def _announce(self, change: Change) -> None:
        for listener in self.listeners:
            listener(change)
