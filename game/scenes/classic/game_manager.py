"""The classic table's game: one slot, one level of undo, and the Vegas total. No pygame here."""

from contextlib import suppress

from msgspec.structs import replace

from game.engine.errors import InputError
from game.engine.patience import Patience
from game.engine.ruleset import Ruleset
from game.play.current_game import TOO_LONG, ChangeKind
from game.play.game_manager import GameManager
from game.rulesets.codes import Code, parse_code, write_code
from game.rulesets.games.klondike import Klondike
from game.scenes.classic.settings import FILE, ClassicSettings
from game.scenes.classic.turning import replayed_with_turning
from game.storage import records
from game.storage.files.folder import Folder
from game.storage.games import SavedGames
from game.storage.settings import Preferences, Settings
from game.translation import _
from game.worker.client import SolverClient


def plays(rules: Ruleset) -> bool:
    return rules.id == Klondike.id


class ClassicGameManager(GameManager):
    records_file = records.CLASSIC_FILE
    keeps_previous = False
    resumes_wins = True

    def __init__(
        self,
        folder: Folder,
        solver: SolverClient,
        preferences: Preferences[Settings],
        saved_games: SavedGames | None = None,
    ) -> None:
        super().__init__(folder, solver, preferences, saved_games)
        self.own = Preferences(folder, ClassicSettings, FILE)
        self.window_closed = False

    @property
    def settings(self) -> Settings:
        shared, own = self.preferences.now, self.own.now
        return replace(
            shared,
            deals="random",
            win_light=False,
            safe_cards=False,
            one_tap=own.one_tap,
            left_handed=False,
            animation={None: shared.animation, True: "normal", False: "off"}[own.animated],
            sound=own.sound,
            told_uncompiled=True,
        )

    @property
    def can_undo(self) -> bool:
        return super().can_undo and not self.game.undone and not self.game.won

    @property
    def score(self) -> int | None:
        """The score in the status bar, which is the running Vegas total if Keep score is on."""
        if self._keeping_score:
            return sum(self.own.now.vegas_deals.values())
        score = self.game.score
        return None if score is None else score.total

    def slot(self, rules: Ruleset) -> str:
        return "classic" if plays(rules) else rules.id

    def usual_game(self) -> Ruleset:
        with suppress(InputError):
            if plays(rules := parse_code(self.own.now.variant).rules):
                return rules
        return parse_code(ClassicSettings().variant).rules

    def make_usual(self, rules: Ruleset) -> None:
        self.own.change(variant=write_code(rules))

    def open(self, wanted: Code | Patience | None = None) -> None:
        """The plain code `klondike` opens the player's current game, with its own options."""
        plain = isinstance(wanted, Code) and wanted.seed is None and not wanted.names_options
        super().open(None if plain else wanted)

    def variant(self, **options: object) -> Ruleset:
        """The present rules, with these options changed."""
        return Klondike({**self.game.rules.options, **options})

    def keep_score(self, keep: bool) -> None:
        """Turn Keep score on or off. The total starts again from the deal on the table."""
        if keep != self.own.now.keep_score:
            self.own.change(keep_score=keep, vegas_deals={})
            self._enter_score()

    def turn_cards(self, turn: str) -> None:
        """Switch between turning cards by hand and automatically, and keep the same game."""
        if turn == self.game.rules.options["turn"]:
            return
        game = replayed_with_turning(self.game, self.variant(turn=turn))
        if len(game.undone) > game.actions_left:
            self.tell(_(TOO_LONG))
        else:
            self.game = game
            self.make_usual(game.rules)
            self._changed(ChangeKind.UNDONE)

    def run_clock(self, ms: int) -> None:
        if not self.window_closed:
            super().run_clock(ms)

    def save(self) -> None:
        super().save()
        self._enter_score()

    @property
    def _keeping_score(self) -> bool:
        return self.own.now.keep_score and self.game.rules.options["scoring"] == "vegas"

    def _enter_score(self) -> None:
        game, deals = self.game, self.own.now.vegas_deals
        finished_elsewhere = game.counted and game.id not in deals
        if not self.dealing and self._keeping_score and game.score and not finished_elsewhere:
            self.own.change(vegas_deals={**deals, game.id: game.score.total})
