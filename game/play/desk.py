"""Choosing the game on the table: resuming, dealing and setting aside. No pygame here."""

from collections.abc import Callable
from contextlib import suppress
from enum import StrEnum
from typing import Final
from uuid import uuid4

from game.engine.actions import Action
from game.engine.errors import InputError
from game.engine.options import Value
from game.engine.patience import Patience
from game.engine.ruleset import Ruleset
from game.play.current_game import Change, ChangeKind, CurrentGame
from game.play.dealer import Dealer, random_seed
from game.rulesets.codes import Code, parse_code, write_code
from game.rulesets.registry import FIRST_GAME, GAMES, ruleset
from game.solver.accelerators import UNCOMPILED
from game.solver.outcome import Outcome, Verdict
from game.solver.process.client import SolverClient
from game.solver.process.jobs import Priority, Solve
from game.solver.search import is_compiled
from game.solver.solve import can_hunt
from game.storage.folder import Folder
from game.storage.games import Aside, SavedGames
from game.storage.settings import Preferences, Settings

__all__ = ["Change", "ChangeKind", "Desk", "Event", "GameManager", "Standing"]

_CHECK_SECONDS: Final = 15.0


class Standing(StrEnum):
    WINNABLE = "Winnable"
    RANDOM = "Random"
    CHECKING = "Checking…"
    UNPROVED = "Not proved"
    LOST = "Cannot be won"


class GameManager(CurrentGame):
    def __init__(
        self,
        folder: Folder,
        solver: SolverClient,
        preferences: Preferences[Settings],
        shelf: SavedGames | None = None,
    ) -> None:
        super().__init__(folder, preferences, shelf or SavedGames(folder))
        self.solver = solver
        self._dealer = Dealer(solver)
        self._unproved = Standing.RANDOM
        self._check: int | None = None
        self._on_replaced: Callable[[], None] | None = None

    @property
    def standing(self) -> Standing:
        return Standing.WINNABLE if self.game.proof else self._unproved

    @property
    def aside(self) -> Aside | None:
        """The game that the menu can bring back."""
        return next(iter(self._shelf.aside(self.slot(self.game.rules))), None)

    def usual_game(self) -> Ruleset:
        """What to play when nothing is asked for."""
        return ruleset(self.settings.game if self.settings.game in GAMES else FIRST_GAME)

    def make_usual(self, rules: Ruleset) -> None:
        self.preferences.change(game=rules.id)

    def open(self, wanted: Code | Patience | None = None) -> None:
        """Resume or deal what was asked for. A different game in progress is set aside."""
        if not is_compiled() and not self.settings.told_uncompiled:
            self.tell(UNCOMPILED)
            self.preferences.change(told_uncompiled=True)
        if wanted is None:
            wanted = Code(self.usual_game())
        self._leave()
        self._on_replaced = None
        slot = self.slot(wanted.rules)
        held = self._shelf.load(slot)
        if held and _is_wanted(held, wanted):
            self._lay(held, check=True)
            return
        if held and held.in_progress:
            self._on_replaced = lambda: self._shelf.set_aside(self.slot(held.rules), held)
        if isinstance(wanted, Patience):
            wanted.counted |= wanted.won  # A win that arrives in a file was not won here.
            self._lay(wanted, check=True)
        elif wanted.seed is None:
            self._deal(wanted.rules)
        else:
            games = (
                self._shelf.fetch(aside)
                for aside in self._shelf.aside(slot)
                if aside.save.seed == wanted.seed
            )
            kept = next((game for game in games if game and _is_wanted(game, wanted)), None)
            self._lay(kept or _new_game(wanted.rules, wanted.seed), check=True)

    def open_daily(self, code: Code, day: int) -> None:
        rules = self.game.rules
        if not self.game.day:
            self.preferences.change(
                before_daily={**self.settings.before_daily, rules.id: write_code(rules)}
            )
        self.open(code)
        self.game.day = day
        self._start_check()
        self.save()

    def look_ahead(self) -> None:
        """Have the next deal ready, of the kind that the settings now ask for."""
        if self.settings.deals == "winnable" and not self.dealing and can_hunt(self.game.rules):
            self._dealer.look_ahead(self.game.rules, self.settings.grade)

    def switch_to(self, game_id: str) -> None:
        if game_id != self.game.rules.id:
            self.open(Code(ruleset(game_id)))

    def new_deal(self, rules: Ruleset | None = None) -> None:
        """Give up this deal, but only once the next is there: quitting the search loses nothing."""
        if not self.dealing:
            game = self.game
            self._on_replaced = lambda: self._count(game)
        self._leave()
        self._deal(rules or self._own_rules())

    def change_option(self, name: str, value: Value) -> None:
        rules = self.game.rules
        self.new_deal(type(rules)({**rules.options, name: value}))

    def cancel_search(self) -> None:
        """Stop looking for a winnable deal, and play a random one."""
        if self.dealing:
            self._dealer.stop()
            self._lay(self.game)

    def bring_back(self) -> None:
        # Another running copy may have taken some since they were listed.
        listed = [] if self.dealing else self._shelf.aside(self.slot(self.game.rules), afresh=True)
        if game := next(filter(None, map(self._shelf.fetch, listed)), None):
            self._leave()
            if self.game.in_progress:
                self._shelf.set_aside(self.slot(self.game.rules), self.game, first=False)
            self._lay(game, check=True)

    def close(self) -> None:
        self._leave()
        self._dealer.stop()

    def _own_rules(self) -> Ruleset:
        """A daily deal has the default options, which are no choice of the player's."""
        rules = self.game.rules
        with suppress(InputError):
            own = parse_code(self.settings.before_daily.get(rules.id, "")).rules
            if self.game.day and own.id == rules.id:
                return own
        return rules

    def _leave(self) -> None:
        self.save()
        self.solver.cancel(self._check)
        self.dealing = True

    def _deal(self, rules: Ruleset) -> None:
        self.game = _new_game(rules, random_seed())
        if self.settings.deals == "random":
            self._lay(self.game)
        elif not can_hunt(rules):
            self.tell(
                f"This is a random deal: proving {rules.title} deals needs the compiled solver."
            )
            self._lay(self.game)
        else:
            self._announce(Change(ChangeKind.CLEARED))
            self._dealer.find(rules, self.settings.grade, self._found)

    def _found(self, seed: int, line: tuple[Action, ...]) -> None:
        game = _new_game(self.game.rules, seed)
        if not game.prove(line):
            self.tell("The solver failed, so this is a random deal.")
        self._lay(game, cleared=True)

    def _lay(self, game: Patience, *, check: bool = False, cleared: bool = False) -> None:
        if self._on_replaced:
            self._on_replaced()
            self._on_replaced = None
        self._dealer.stop()
        self.game, self._unproved = game, Standing.RANDOM
        if not cleared:
            self._announce(Change(ChangeKind.CLEARED))
        self.dealing = False
        self.make_usual(game.rules)
        if check and (self.settings.deals == "winnable" or game.day):
            self._start_check()
        self.look_ahead()
        self._changed(ChangeKind.DEALT)
        self._shelf.tidy(self.slot(game.rules), game)

    def _start_check(self) -> None:
        if self.standing is Standing.RANDOM:
            self._unproved = Standing.CHECKING
            job = Solve.of(self.game.rules, self.game.start, _CHECK_SECONDS)
            self._check = self.solver.submit(job, Priority.CHECK, self._checked)

    def _checked(self, outcome: Outcome, _seed: int) -> None:
        self._unproved = Standing.LOST if outcome.verdict is Verdict.LOSS else Standing.UNPROVED
        if outcome.verdict is Verdict.WIN:
            self.prove(outcome.line)


def _new_game(rules: Ruleset, seed: int) -> Patience:
    return Patience(rules, seed, uuid4().hex)


def _is_wanted(held: Patience, wanted: Code | Patience) -> bool:
    same_variant = (held.rules.id, held.rules.options) == (wanted.rules.id, wanted.rules.options)
    if isinstance(wanted, Patience):
        return same_variant and (held.id, held.seed, held.actions) == (
            wanted.id,
            wanted.seed,
            wanted.actions,
        )
    if wanted.seed is None:
        return same_variant or (held.rules.id == wanted.rules.id and not wanted.names_options)
    return same_variant and held.seed == wanted.seed and not held.won


Desk = GameManager  # Its name in 1.0.
Event = ChangeKind  # Its name in 1.0.
