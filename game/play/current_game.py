"""The game on the table: playing, keeping and counting it. No pygame here."""

from collections.abc import Callable, Sequence
from enum import Enum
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
from game.storage.settings import Preferences, Settings
from game.translation import N_, _

TOO_LONG: Final = N_("This game has as many moves as a save can hold. Undo, restart or deal again.")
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
        if self.dealing or not actions:
            return
        game, before = self.game, len(self.game.steps)
        if len(actions) > game.actions_left:
            self.tell(_(TOO_LONG))
            return
        for place, action in enumerate(actions):
            game.play(action, automatic=place > 0)
        if then_safe_cards and self.settings.safe_cards:
            while game.actions_left and (safe := game.safe_move()):
                game.play(safe, automatic=True)
        self._played_from(before)

    def play_for_player(self, action: Action, *, joined: bool) -> None:
        """Play the solver's move. For the statistics, it neither begins, gives up nor wins a game.

        If `joined`, it will undo as one with the move before.
        """
        game, begun = self.game, self.game.begun
        if not game.actions_left:
            self.tell(_(TOO_LONG))
        elif not self.dealing:
            game.play(action, automatic=joined)
            game.begun, game.played_out = begun, game.won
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
        self.save()

    def run_clock(self, ms: int) -> None:
        """Advance the clock. It runs from the first move to the win, even after undoing all."""
        game = self.game
        ms = min(ms, LONGEST_CLOCK_MS - game.clock_ms)
        started = game.steps or game.undone
        if started and not (self.dealing or self.clock_stopped or game.won):
            game.clock_ms += ms
            if game.clock_ms % _SAVE_CLOCK_EVERY_MS < ms:
                self.save()

    def save(self) -> None:
        game = self.game
        if not self.dealing:
            if game.helped and not game.from_position:
                self.records.remember_help(game.rules, game.seed)
            self._saved_games.save(self.slot(game.rules), game)

    def _let_go(self, game: Patience, reason: Reason, *, first: bool = True) -> Patience | None:
        """Every game leaves the table through here. Return the game if Undo is to keep it.

        If it is set aside, it is the `first` to come back, or else the last.
        """
        game = game.at_stake
        fate = fate_of(game, reason)
        if fate is Fate.KEPT_FOR_UNDO:
            game.previous = None
            return game
        if fate is Fate.SET_ASIDE:
            self._saved_games.set_aside(self.slot(game.rules), game, first=first)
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
        Once it is won, the win takes the place of the lost attempt.
        """
        game, slot = self.game, self.slot(self.game.rules)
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
        self.game.played_out &= self.game.won
        if self.game.won and not self.game.played_out:
            self._count(self.game)
        self.save()
        self._announce(Change(event, positions or [self.game.position]))

    def _count(self, game: Patience) -> None:
        """Record a game's result only once. A later win still replaces its deal's loss."""
        makes_good = (
            game.won and not game.played_out and self.records.is_given_up(game.rules, game.seed)
        )
        if game.begun and not game.untouched and (makes_good or not game.counted):
            game.counted = True
            if not game.from_position:
                self.records.add(result_of(game))

    def _announce(self, change: Change) -> None:
        for listener in self.listeners:
            listener(change)
