"""Choosing the game on the table: resuming, dealing and setting aside. No pygame here."""

from contextlib import suppress
from enum import StrEnum
from functools import partial
from typing import Final
from uuid import uuid4

from game.engine.actions import Action
from game.engine.errors import InputError
from game.engine.goals import Challenge
from game.engine.leaving import Reason
from game.engine.options import Value
from game.engine.patience import Patience, is_fair
from game.engine.ruleset import Ruleset
from game.formats.saves import Save
from game.play.current_game import Change, ChangeKind, CurrentGame
from game.play.dealer import Dealer, grade_for, random_seed
from game.play.game_over.judge import is_plainly_over
from game.play.outside import opening_words
from game.rulesets.codes import Code, parse_code, write_code
from game.rulesets.registry import FIRST_GAME, GAMES, find, patiences, ruleset
from game.solver.accelerators import UNCOMPILED
from game.solver.arrival import ARRIVAL
from game.solver.fair.deals import fair_grade, has_fair_deals
from game.solver.fair.sight import deals_hidden_cards
from game.solver.outcome import Outcome, Verdict
from game.solver.search import is_compiled
from game.solver.solve import can_hunt
from game.storage.files.folder import Folder
from game.storage.games import ATTEMPTS, Aside, SavedGames
from game.storage.settings import Preferences, Settings
from game.translation import _
from game.worker.client import SolverClient
from game.worker.jobs import Priority, Solve
from game.worker.request import NO_REQUEST

_CHECK_SECONDS: Final = 15.0


class Standing(StrEnum):
    WINNABLE = "Winnable"
    RANDOM = "Random"
    CHECKING = "Checking…"
    UNPROVED = "Not proved"
    LOST = "Cannot be won"
    GUESSED = "Guessed"
    """The player's position had unknown cards, filled in at random, so no verdict applies."""


class GameManager(CurrentGame):
    keeps_previous = True
    """Whether Undo brings back the game that a new deal or a restart replaced."""
    resumes_wins = False
    """Whether coming back to a game that was won shows the win again, in place of a new deal."""
    has_menu = True
    """Whether the player has a menu that brings back a game set aside. A visitor has none."""

    def __init__(
        self,
        folder: Folder,
        solver: SolverClient,
        preferences: Preferences[Settings],
        saved_games: SavedGames | None = None,
    ) -> None:
        super().__init__(folder, preferences, saved_games or SavedGames(folder))
        self.solver = solver
        self._dealer = Dealer(solver, folder)
        self._unproved = Standing.RANDOM
        self._check = NO_REQUEST
        self._loaded: Patience | None = None
        self._leaving: tuple[Patience, Reason] | None = None
        """The game being left, and why.

        It is kept until the next deal is ready, so that quitting during the search loses nothing.
        """

    @property
    def standing(self) -> Standing:
        if self.game.guessed:
            return Standing.GUESSED
        return Standing.WINNABLE if self.game.proof or self.game.challenge else self._unproved

    @property
    def resumed(self) -> bool:
        """Whether the game on the table came from its save, and not from a new deal."""
        return self.game is self._loaded

    @property
    def wants_fair_deals(self) -> bool:
        settings = self.settings
        return settings.fair_deals and settings.deals == "winnable" and not settings.grade

    @property
    def hides_cards(self) -> bool:
        """Whether this game deals any card that the player cannot see."""
        return deals_hidden_cards(self.game.rules)

    @property
    def fair_deal(self) -> bool:
        """Whether the game was dealt as a fair deal, which this version's fair hints can win."""
        game = self.game
        return bool(game.proof) and is_fair(game.grade) and game.grade == fair_grade()

    @property
    def aside(self) -> Aside | None:
        """The game that the menu can bring back."""
        return next(iter(self._saved_games.aside(self.slot(self.game.rules))), None)

    @property
    def can_bring_back_last(self) -> bool:
        """Whether Undo would bring back the game that this one replaced."""
        return self.keeps_previous and self.game.previous is not None and not self.game.steps

    @property
    def can_undo(self) -> bool:
        return super().can_undo or self.can_bring_back_last

    def recent_games(self) -> list[str]:
        """The ids of the games played recently, the latest first."""
        return [
            game_id for game_id in dict.fromkeys(self.settings.recent) if game_id in patiences()
        ]

    def games_in_progress(self) -> set[str]:
        return {one for one in GAMES if self._saved_games.in_progress(one, is_plainly_over)}

    def usual_game(self) -> Ruleset:
        """What to play when nothing is asked for."""
        latest = map(find, (self.settings.game, *self.settings.recent))
        ids = (game.id for game in latest if game and game.id in patiences())
        return ruleset(next(ids, FIRST_GAME))

    def make_usual(self, rules: Ruleset) -> None:
        recent = tuple(dict.fromkeys((rules.id, *self.settings.recent)))
        self.preferences.change(game=rules.id, recent=recent)

    def open(self, wanted: Code | Patience | None = None) -> None:
        """Resume or deal what was asked for. A different unfinished game is set aside."""
        provided = is_compiled() or ARRIVAL.on_its_way or ARRIVAL.arrived
        if not provided and not self.settings.told_uncompiled:
            self.tell(_(UNCOMPILED))
            self.preferences.change(told_uncompiled=True)
        resuming = wanted is None
        if wanted is None:
            wanted = Code(self.usual_game())
        if isinstance(wanted, Code) and wanted.seed is not None:
            self.preferences.change(chosen_deal=write_code(wanted.rules, wanted.seed))
        self._leave()
        self._leaving = None
        if not resuming and not (isinstance(wanted, Patience) and wanted.challenge):
            self._forget_way_back()
        held = self._loaded = self._saved_games.load(self.slot(wanted.rules))
        if isinstance(wanted, Patience) and wanted.challenge:
            self._open_attempt(wanted, held)
            return
        if held and held.challenge and resuming:
            if held.succeeded and not held.played_out:
                self.leave_challenge()
            else:
                self._lay(held)
            return
        held = self._own_game(held)
        if held and _is_wanted(held, wanted):
            done = held.won and not (held.at_stake.unfinished or self.resumes_wins)
            if done and isinstance(wanted, Code):
                self._deal(wanted.rules if wanted.names_options else self._own_rules(held))
            else:
                self._lay(held, check=True)
            return
        if held:
            _note_if_over(held.at_stake)
            self._leaving = held, Reason.INTERRUPTED
        if held and held.previous and _is_wanted(held.previous, wanted) and wanted.seed is not None:
            self._lay(held.previous, check=True)
        elif isinstance(wanted, Patience):
            self._lay(self._set_aside_as(wanted) or _from_elsewhere(wanted), check=True)
        elif wanted.seed is None:
            self._deal(wanted.rules)
        else:
            kept = self._set_aside_as(wanted)
            self._lay(kept or _new_game(wanted.rules, wanted.seed), check=True)

    def open_challenge(self, challenge: Challenge) -> None:
        """Begin or resume a challenge. The player's own game waits aside until it is wanted."""
        self.open(Patience.of(challenge))

    def would_resume(self, challenge: Challenge) -> bool:
        """Whether opening the challenge would carry on from moves already made."""
        if _challenge_id(self.game) == challenge.id:
            return self.game.in_progress and not self.game.ended
        return self._saved_games.has_attempt(self.slot(challenge.rules), challenge.id)

    def leave_challenge(self) -> None:
        """Return to the game that the player had before the challenges."""
        played = self.settings.way_back
        self.open(Code(ruleset(self._game_before_challenges())))
        if played == self.game.rules.id and not self.game.begun:
            self.bring_back()

    def open_daily(self, code: Code, day: int) -> None:
        rules = self._present_rules()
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
        wanted = self.settings.deals == "winnable" and not (self.dealing or self.game.challenge)
        if wanted and can_hunt(self.game.rules):
            self._dealer.look_ahead(self.game.rules, self._grade_for(self.game.rules))

    def switch_to(self, game_id: str) -> None:
        if game_id != self.game.rules.id or self.game.challenge:
            self.open(Code(ruleset(game_id)))

    def choose(self, code: Code) -> None:
        """Go to the ordinary game with exactly these rules: the player's own, or a new deal."""
        if code.seed is not None:
            self.open(code)
        elif not _is_ordinary_game_of(self.game, code.rules):
            self.open(self._set_aside_in(code.rules) or code)

    def new_deal(self, rules: Ruleset | None = None) -> None:
        """Deal a new game.

        If Undo can restore the old one, it counts as given up only once a move is made in the new
        one.
        """
        rules = rules or self._own_rules(self.game)
        game = self.game.previous if self.dealing else self.game
        self._leave()
        if game and game.challenge:
            # The player's own game was not on the table, so this does not give it up.
            self._keep_way_back(game.rules)
            own = self._own_game(game)
            self._leaving = (own, Reason.INTERRUPTED) if own else None
            self._deal(rules)
        elif game and self.keeps_previous and rules.id == game.rules.id:
            self._deal(rules, self._let_go(game, Reason.REPLACED))
        else:
            self._leaving = (game, Reason.ABANDONED) if game else self._leaving
            self._deal(rules)

    def restart(self) -> None:
        game = self.game
        if self.keeps_previous and (game.steps or game.undone):
            game.previous = self._let_go(game.copy(), Reason.REPLACED)
        super().restart()

    def undo(self) -> None:
        if self.can_bring_back_last and (previous := self.game.previous):
            self._leave()
            self._lay(previous, check=True)
        else:
            super().undo()

    def change_option(self, name: str, value: Value) -> None:
        rules = self._present_rules()
        self.new_deal(type(rules)({**rules.options, name: value}))

    def cancel_search(self) -> None:
        """Stop looking for a winnable deal, and play a random one."""
        if self.dealing:
            self._dealer.stop()
            self._lay(self.game)

    def bring_back(self) -> None:
        if self.game.challenge:
            self.leave_challenge()
            return
        # Another running copy may have taken some since they were listed.
        listed = (
            [] if self.dealing else self._saved_games.aside(self.slot(self.game.rules), afresh=True)
        )
        if game := next(filter(None, (self._saved_games.fetch(aside) for aside in listed)), None):
            self._leave()
            self._let_go(self.game, Reason.INTERRUPTED, first=False)
            self._lay(game, check=True)

    def close(self) -> None:
        self._leave()
        self._dealer.stop()

    def _game_before_challenges(self) -> str:
        ids = (self.settings.way_back, *self.recent_games())
        return next((game_id for game_id in ids if game_id in patiences()), FIRST_GAME)

    def _keep_way_back(self, dealt: Ruleset) -> None:
        """A new deal is to follow a challenge, so note where the player's game is, and say so."""
        own = ruleset(self._game_before_challenges())
        if self._saved_games.in_progress(self.slot(own), is_plainly_over):
            self.preferences.change(way_back=own.id)
            if own.id != dealt.id:
                self.tell(
                    _("Your {game} game is saved. Choose it in Games to carry on.").format(
                        game=_(own.title)
                    )
                )
        displaced = self._saved_games.in_progress(self.slot(dealt), is_plainly_over)
        if self.has_menu and (displaced or self.settings.way_back == dealt.id):
            words = _("Your {game} game is set aside. You can go back to it from the menu.")
            self.tell(words.format(game=_(dealt.title)))

    def _forget_way_back(self) -> None:
        if self.settings.way_back:
            self.preferences.change(way_back="")

    def _own_rules(self, game: Patience) -> Ruleset:
        """The rules for the deal that follows this game.

        After a daily deal or a challenge, which bring their own options, these are the options
        that the player had before it.
        """
        rules, day = game.rules, game.day
        if game.challenge:
            waiting = self.aside
            rules = ruleset(rules.id, waiting.save.options if waiting else None)
            day = waiting.save.day if waiting else None
        with suppress(InputError):
            own = parse_code(self.settings.before_daily.get(rules.id, "")).rules
            if day and own.id == rules.id:
                return own
        return rules

    def _present_rules(self) -> Ruleset:
        return self._own_rules(self.game) if self.game.challenge else self.game.rules

    def _open_attempt(self, wanted: Patience, held: Patience | None) -> None:
        """Lay a challenge in its game's slot, which holds `held`."""
        if held and _is_attempt_at(held, wanted):
            self._lay(held)
            return
        attempts = self._saved_games.aside(ATTEMPTS, afresh=True)
        same = [one for one in attempts if _challenge_id(one.save) == _challenge_id(wanted)]
        fetched = filter(None, (self._saved_games.fetch(one, Patience) for one in same))
        kept = next((game for game in fetched if _is_attempt_at(game, wanted)), None)
        for one in same:
            self._saved_games.remove(ATTEMPTS, one)
        if held and _challenge_id(held) != _challenge_id(wanted):
            self._leaving = held, Reason.CHALLENGE
        self._lay(kept or _from_elsewhere(wanted))

    def _own_game(self, held: Patience | None) -> Patience | None:
        """The player's game in a slot. A challenge that lies there gives the slot back."""
        if held and held.challenge:
            self._let_go(held, Reason.INTERRUPTED)
            return self._saved_games.restore(self.slot(held.rules))
        return held

    def _set_aside_as(self, wanted: Code | Patience) -> Patience | None:
        listed = self._saved_games.aside(self.slot(wanted.rules))
        games = (
            self._saved_games.fetch(aside) for aside in listed if aside.save.seed == wanted.seed
        )
        return next((game for game in games if game and _is_wanted(game, wanted)), None)

    def _set_aside_in(self, rules: Ruleset) -> Patience | None:
        """The unfinished game of this variant that made way for another variant or a challenge."""
        slot = self.slot(rules)
        if (held := self._saved_games.load(slot)) and _is_ordinary_game_of(held, rules):
            return None
        listed = self._saved_games.aside(slot)
        games = filter(None, (self._saved_games.fetch(aside, Patience) for aside in listed))
        return next((g for g in games if _is_ordinary_game_of(g, rules) and not g.won), None)

    def _leave(self) -> None:
        if not self.dealing:
            _note_if_over(self.game)
            if self.game.begun and not self.game.challenge:
                self._forget_way_back()
        self.save()
        self._check.cancel()
        self.dealing = True

    def _deal(self, rules: Ruleset, previous: Patience | None = None) -> None:
        self.game = _new_game(rules, random_seed())
        self.game.previous = previous
        if self.settings.deals == "random":
            self._lay(self.game)
        elif not can_hunt(rules):
            self.tell(
                _(
                    "This is a random deal, because finding winnable {game} deals needs the fast "
                    "solver."
                ).format(game=_(rules.title))
            )
            self._lay(self.game)
        else:
            self._announce(Change(ChangeKind.CLEARED))
            grade = self._grade_for(rules)
            if self.wants_fair_deals and not is_fair(grade):
                words = _(
                    "A No peeking deal would take too long to find, so this is an ordinary "
                    "winnable deal."
                )
                self.tell(words)
            self._dealer.find(rules, grade, partial(self._found, grade))

    def _grade_for(self, rules: Ruleset) -> str | None:
        if self.wants_fair_deals and has_fair_deals(rules):
            return fair_grade()
        return grade_for(rules, self.settings.grade)

    def _found(self, grade: str | None, seed: int, line: tuple[Action, ...]) -> None:
        game = _new_game(self.game.rules, seed)
        game.previous = self.game.previous
        if game.prove(line):
            game.grade = grade
        else:
            self.tell(_("The solver failed, so this is a random deal."))
        self._lay(game, cleared=True)

    def _lay(self, game: Patience, *, check: bool = False, cleared: bool = False) -> None:
        if self._leaving:
            self._let_go(*self._leaving)
            self._leaving = None
        self._dealer.stop()
        game.helped |= game.in_statistics and self.records.was_helped(game.rules, game.seed)
        self.game, self._unproved = game, Standing.RANDOM
        if not cleared:
            self._announce(Change(ChangeKind.CLEARED))
        self.dealing = False
        if game.challenge:
            # The next launch resumes the challenge, and `recent` remembers the way back.
            recent = self.settings.recent or (self.usual_game().id,)
            self.preferences.change(game=game.rules.id, recent=recent)
        else:
            self.make_usual(game.rules)
        if check and (self.settings.deals == "winnable" or game.day):
            self._start_check()
        self.look_ahead()
        if game.from_position and not (game.steps or game.challenge):
            self.tell(opening_words(game))
        self._changed(ChangeKind.DEALT)
        self._saved_games.tidy(self.slot(game.rules), game)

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


def _note_if_over(game: Patience) -> None:
    """Check briefly whether a game that is being left is over.

    The worker's verdict may not have come yet, and the classic table never asks for one.
    """
    if game.in_progress:
        game.over = is_plainly_over(game)


def _from_elsewhere(game: Patience) -> Patience:
    """Mark a game from a file, so that play done elsewhere stays out of the statistics."""
    game.counted |= game.won
    game.opened = bool(game.steps or game.undone or game.clock_ms)
    game.untouched, game.previous = True, None
    return game


def _is_ordinary_game_of(game: Patience, rules: Ruleset) -> bool:
    return not game.challenge and write_code(game.rules) == write_code(rules)


def _challenge_id(game: Patience | Save) -> str | None:
    return game.challenge.id if game.challenge else None


def _is_attempt_at(held: Patience, wanted: Patience) -> bool:
    """A challenge's id resumes an attempt that can go on. A save must match move for move."""
    if not (held.challenge and wanted.challenge):
        return False
    ours, theirs = ((one.id, one.goal, one.start) for one in (held.challenge, wanted.challenge))
    if wanted.steps:
        return ours == theirs and held.actions == wanted.actions
    return ours == theirs and not (held.ended or held.over)


def _is_wanted(held: Patience, wanted: Code | Patience) -> bool:
    same_variant = (held.rules.id, held.rules.options) == (wanted.rules.id, wanted.rules.options)
    if isinstance(wanted, Patience) and wanted.from_position and not wanted.steps:
        # Unknown cards are filled in afresh each time a position is opened, so two such starts
        # differ even for the same game. Only the id can identify it then.
        same_start = held.start == wanted.start or 0 < held.guessed == wanted.guessed
        return same_variant and same_start and held.id == wanted.id and not held.won
    if isinstance(wanted, Patience):
        return same_variant and (held.id, held.start, held.actions) == (
            wanted.id,
            wanted.start,
            wanted.actions,
        )
    if wanted.seed is None:
        return same_variant or (held.rules.id == wanted.rules.id and not wanted.names_options)
    return same_variant and held.seed == wanted.seed and not held.won
