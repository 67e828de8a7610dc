"""The kiosk's scene: a visit, the welcome or a dark screen, with any prompt on top."""

import logging
import math
from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from functools import partial
from typing import Final

import pygame
from pygame import Rect, Surface
from pygame.event import Event

from game.kiosk.attract import ATTRACT, AttractChrome
from game.kiosk.corner import CornerPress
from game.kiosk.data import visits
from game.kiosk.data.counts import Counts
from game.kiosk.data.opening_hours import is_open
from game.kiosk.data.plan import KioskPlan
from game.kiosk.languages import LanguagePrompt
from game.kiosk.memory import release_memory
from game.kiosk.operator_page import Machine, OperatorPage
from game.kiosk.pin import Lock, PinPad
from game.kiosk.still_playing import StillPlaying
from game.kiosk.timed_prompt import Prompt, Prompts
from game.kiosk.usage import Usage
from game.kiosk.venue import Venue
from game.kiosk.welcome import Welcome
from game.play.game_manager import GameManager
from game.play.restrictions import Restrictions
from game.render.audio.speaker import SPEAKER
from game.render.compositor import Frame, Layer
from game.render.motion import STEP
from game.render.skin import Skin
from game.render.styles import all_styles
from game.scenes.modern.panels.visitor_games import Pick
from game.scenes.switching.profiles import PROFILES
from game.scenes.switching.switcher import Environment, SceneSwitcher, Wanted
from game.scenes.switching.updates import Updates
from game.scenes.table.scene import Table
from game.storage.files.folder import Folder
from game.storage.settings import Preferences, Settings
from game.ui.access.report import Report
from game.ui.input.touch import MOUSE_EVENTS, POINTER_LOST
from game.ui.nodes import Control

_PRESSES: Final = (pygame.MOUSEBUTTONDOWN, pygame.KEYDOWN)
_SIGNS_OF_LIFE: Final = (*_PRESSES, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL)
_INPUT: Final = (*MOUSE_EVENTS, *_SIGNS_OF_LIFE, pygame.TEXTINPUT, POINTER_LOST)
_FOR_DEMONSTRATIONS: Final = {"grade": None, "win_light": False}

log = logging.getLogger(__name__)


def restrictions_for(plan: KioskPlan) -> Restrictions:
    restrictions = Restrictions(
        public=True, silent=not plan.sound, challenges=plan.challenges, codes=plan.offered
    )
    closed = {
        name
        for name, profile in PROFILES.items()
        if not any(profile.plays(game()) for game in restrictions.games)
    }
    return replace(restrictions, closed_tables=(*closed, *plan.closed_tables))


class Kiosk:
    def __init__(
        self,
        env: Environment,
        disk: Folder,
        plan: KioskPlan,
        updates: Updates,
        wanted: Wanted = None,
        first_table: str = Settings().table,
        clock: Callable[[], datetime] = datetime.now,
    ) -> None:
        """A `wanted` game starts a visit at once. `first_table` is the table for Klondike."""
        restrictions = replace(
            restrictions_for(plan),
            end_visit=self._finish,
            choose_language=self._want_languages if len(plan.languages) > 1 else None,
        )
        self._env = replace(env, restrictions=restrictions)
        self._disk, self._plan, self._updates, self._clock = disk, plan, updates, clock
        self._wanted, self._first_table = wanted, first_table
        self._place = Preferences(disk, visits.Visit, visits.FILE)
        style = all_styles()[plan.style]
        self._lock = Lock(plan.pin or "")
        self._corner = CornerPress(env.host, self._controls)
        self._venue = Venue(plan, Skin(style, 1))
        disk.notices.extend(self._venue.problems)
        self._machine = Machine(
            Preferences(disk, visits.OperatorSettings, visits.OPERATOR_FILE),
            plan.sound,
            Counts(disk),
            self._venue.problems,
            partial(self._stop, env.host.restart),
            partial(self._stop, env.host.quit),
        )
        SPEAKER.volume = self._machine.settings.now.volume / 100
        self._usage = Usage(self._machine.counts, clock)
        self.visit: SceneSwitcher | None = None
        self.attract: Table | None = None
        self.welcome: Welcome | None = None
        self._darkness: Surface | None = None
        self._prompts = Prompts(env.host, style)
        self._idle_seconds = math.inf
        self._moves_seen = 0
        self._finished = self._languages_wanted = False

    @property
    def table(self) -> Table:
        table = self.visit.table if self.visit else self.attract
        assert table is not None
        return table

    @property
    def prompt(self) -> Prompt | None:
        return self._prompts.top

    @property
    def dark(self) -> bool:
        return self._darkness is not None

    @property
    def lively(self) -> bool:
        return not self.dark and self.table.lively

    @property
    def hidden(self) -> bool:
        return self.table.hidden

    @property
    def front(self) -> object:
        return type(self.prompt), self.dark, self.table.front

    def begin(self) -> None:
        """Carry on from where the last run stopped."""
        place = self._place.now
        in_mid_visit = bool(place.table) and not place.over
        if self._wanted or in_mid_visit:
            self._start_visit(self._wanted, resume=not place.over)
        else:
            self.show_welcome()
        if self._wanted and not in_mid_visit:
            self._usage.visit_began()

    def recover(self) -> None:
        self._prompts.replace(None)
        if self.visit:
            self.visit.recover()
        else:
            self.show_welcome()

    def end(self) -> None:
        """Shut down. A visit is kept after a signal or a crash, but not if the operator quits."""
        if self._finished:
            self._end_visit()
        self._clear_the_table()
        self._disk.writer.flush()
        self._log_notices()

    def handle(self, event: Event) -> None:
        if event.type in _SIGNS_OF_LIFE:
            self._idle_seconds = 0
        if self._plan.pin and not isinstance(self.prompt, PinPad | OperatorPage):
            self._corner.handle(event)
        if self.dark:
            if event.type in _PRESSES:
                self.show_welcome()
        elif (prompt := self.prompt) and event.type in _INPUT:
            prompt.handle(event)
            self._follow(prompt)
        elif self.visit:
            self.visit.handle(event)
            self._follow_visit()
        elif self.welcome and event.type in _INPUT:
            self.welcome.handle(event)
            self.table.invalidate()
        else:
            self.table.handle(event)

    def step(self) -> None:
        self._lock.step()
        self._updates.step()
        self._idle_seconds += STEP
        if not self.dark:
            self.table.step()
        if self.visit:
            self._follow_visit()
        if self._corner.step():
            self.ask_for_pin()
        elif prompt := self.prompt:
            prompt.step()
            self._follow(prompt)
        elif self.visit:
            if self._idle_seconds >= self._plan.idle_seconds:
                self.ask_if_playing()
        elif self._updates.arrived:
            self._env.host.restart()
        elif self._idle_seconds >= self._plan.idle_seconds:
            self._rest()

    def frame(self, blend: float) -> Frame | None:
        self._log_notices()
        if self._darkness is not None:
            if self._darkness.size != self._env.host.size:
                self._darkness = Surface(self._env.host.size)
            return Frame([Layer(self._darkness, 0, 0)])
        if self.visit:
            settings = self.visit.preferences.now
            self._place.change(table=settings.table, game=settings.game, over=False)
        if self.prompt:
            self.table.invalidate()
        frame = self.table.frame(blend)
        if frame is None:
            return None
        welcome = self.welcome.layers() if self.welcome else []
        return Frame([*frame.layers, *welcome, *self._prompts.layers()], frame.damage)

    def report(self) -> Report:
        if self.dark:
            return Report(())
        report = self.table.report()
        report = self.welcome.report() if self.welcome else report
        return self._prompts.report([one for one, _ in report.nodes]) if self.prompt else report

    def show_welcome(self, still: Wanted = None) -> None:
        """End the visit. If `still` is given, that deal is shown in place of the solver's game."""
        self._end_visit()
        env, nowhere = self._env, Folder(None)
        preferences = self._fresh_preferences(nowhere)
        preferences.change(deals="random" if still else "winnable", **_FOR_DEMONSTRATIONS)
        manager = GameManager(nowhere, env.solver, preferences)
        if still:
            manager.open(still)
        languages = self._plan.languages
        welcome = Welcome(env.host, manager, env.restrictions, self._venue, languages, self._play)
        chrome = partial(AttractChrome, area=lambda: welcome.places.demonstration)
        profile = replace(
            ATTRACT, chrome=chrome, restrictions=replace(env.restrictions, silent=True)
        )
        self.welcome, self.attract = welcome, Table(env.host, manager, profile, env.device)

    def ask_if_playing(self) -> None:
        self._show(StillPlaying(self._prompts.gui))

    def offer_languages(self) -> None:
        def choose(code: str) -> None:
            self.table.manager.preferences.change(language=code)

        self._show(LanguagePrompt(self._prompts.gui, self._plan.languages, choose))

    def ask_for_pin(self) -> None:
        self._show(PinPad(self._prompts.gui, self._lock, self.show_operators_page))

    def show_operators_page(self) -> None:
        self._show(OperatorPage(self._prompts.gui, self._machine, self._clock().date()))

    def _show(self, prompt: Prompt) -> None:
        (self.welcome or self.table).handle(Event(POINTER_LOST))
        self._prompts.replace(prompt)

    def _follow(self, prompt: Prompt) -> None:
        if prompt.closed:
            self.table.invalidate()
            if isinstance(prompt, StillPlaying) and prompt.finished:
                self.show_welcome()

    def _follow_visit(self) -> None:
        game = self.table.manager.game
        self._usage.watch(game)
        if len(game.steps) != self._moves_seen:  # A visitor who watches a lesson is not idle.
            self._idle_seconds, self._moves_seen = 0, len(game.steps)
        if self._languages_wanted:
            self._languages_wanted = False
            self.offer_languages()
        elif self._finished and not self.prompt:
            self.show_welcome()

    def _want_languages(self) -> None:
        """The table is still handling the press, so the prompt is opened afterwards."""
        self._languages_wanted = True

    def _finish(self) -> None:
        """Mark the visit as over. Its table is still handling the press, so it is cleared later."""
        self._finished = True

    def _stop(self, how: Callable[[], None]) -> None:
        self._finish()
        how()

    def _controls(self) -> list[Rect]:
        return [one.rect for one, _ in self.report().nodes if isinstance(one.node, Control)]

    def _rest(self) -> None:
        """After a time with no visitor, reset the welcome, or go dark outside opening hours."""
        if is_open(self._plan.hours, self._clock()):
            if self.welcome is None or self.welcome.used:
                self.show_welcome()
        elif not self.dark:
            self.table.close()
            self._env.solver.close()
            self.welcome, self._darkness = None, Surface(self._env.host.size)

    def _play(self, pick: Pick) -> None:
        chosen = self.table.manager.settings
        self._start_visit(pick.code, table=pick.table, language=chosen.language, faces=chosen.faces)
        self._usage.visit_began()
        if pick.challenges:
            self.table.commands["daily"].run(self.table)

    def _start_visit(self, wanted: Wanted, *, resume: bool = False, **chosen: object) -> None:
        self._clear_the_table()
        memory, restrictions, last = Folder(None), self._env.restrictions, self._place.now
        preferences = self._fresh_preferences(memory)
        preferences.change(**chosen)
        if wanted is None and last.table not in restrictions.closed_tables:
            preferences.change(table=last.table)
        if wanted is None and last.game in self._plan.games:
            preferences.change(game=last.game)
        for profile in PROFILES.values():
            profile.prepare_for_visitor(memory)
        self._idle_seconds = 0
        saved_games = visits.VisitorGames(memory, self._disk, resume=resume)
        self.visit = SceneSwitcher(self._env, memory, preferences, wanted, saved_games)
        self.visit.begin()
        self._usage.watch(self.table.manager.game)

    def _end_visit(self) -> None:
        self._finished = False
        self._clear_the_table()
        visits.clear_visitors_games(self._disk)
        self._place.change(table=None, game=None, over=True)

    def _fresh_preferences(self, memory: Folder) -> Preferences[Settings]:
        plan, preferences = self._plan, Preferences(memory, Settings)
        preferences.change(one_tap=True, told_uncompiled=True, game=plan.games[0])
        preferences.change(**plan.preferences)
        preferences.change(style=plan.style, language=plan.languages[0], table=self._first_table)
        return preferences

    def _clear_the_table(self) -> None:
        if self.visit:
            self.visit.end()
        if self.attract:
            self.attract.close()
        self.visit = self.attract = self.welcome = self._darkness = None
        release_memory()

    def _log_notices(self) -> None:
        """Log disk errors for the operator, so that visitors are not shown them."""
        while self._disk.notices:
            log.warning("%s", self._disk.notices.popleft())
