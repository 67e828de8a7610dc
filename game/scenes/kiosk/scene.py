"""The kiosk's scene: a visit or the attract mode, and perhaps a prompt over it."""

import logging
from dataclasses import replace
from typing import Final

import pygame
from pygame.event import Event

from game.play.desk import GameManager
from game.play.restrictions import Restrictions
from game.render.compositor import Frame
from game.render.motion import STEP
from game.render.styles import all_styles
from game.scenes.kiosk.attract import ATTRACT
from game.scenes.kiosk.corner import CornerPress
from game.scenes.kiosk.pin import Lock, PinPad
from game.scenes.kiosk.still_playing import StillPlaying
from game.scenes.kiosk.timed_prompt import Prompt
from game.scenes.profiles import PROFILES
from game.scenes.switcher import Environment, SceneSwitcher, Wanted
from game.scenes.table import Table
from game.scenes.updates import Updates
from game.storage import visits
from game.storage.folder import Folder
from game.storage.kiosk import KioskPlan
from game.storage.settings import Preferences, Settings
from game.system.memory import release_memory
from game.ui.modals import Modals
from game.ui.report import Report
from game.ui.touch import MOUSE_EVENTS, POINTER_LOST

_PRESSES: Final = (pygame.MOUSEBUTTONDOWN, pygame.KEYDOWN)
_SIGNS_OF_LIFE: Final = (*_PRESSES, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL)
_INPUT: Final = (*MOUSE_EVENTS, *_SIGNS_OF_LIFE, pygame.TEXTINPUT, POINTER_LOST)

log = logging.getLogger(__name__)


def house_for(plan: KioskPlan) -> Restrictions:
    house = Restrictions(public=True, silent=not plan.sound, only_games=plan.games)
    closed = {
        name
        for name, profile in PROFILES.items()
        if not any(profile.plays(game()) for game in house.games)
    }
    return replace(house, closed_tables=(*closed, *plan.closed_tables))


class Kiosk:
    def __init__(
        self,
        room: Environment,
        disk: Folder,
        plan: KioskPlan,
        updates: Updates,
        wanted: Wanted = None,
        first_table: str = Settings().table,
    ) -> None:
        """`wanted` is for the first visit only; every visit begins at `first_table`."""
        self._room = replace(room, house=replace(house_for(plan), end_visit=self._finish))
        self._disk, self._plan, self._updates = disk, plan, updates
        self._wanted, self._first_table = wanted, first_table
        self._place = Preferences(disk, visits.Visit, visits.FILE)
        self._style = all_styles()[plan.style]
        self._lock, self._corner = Lock(plan.pin or ""), CornerPress(room.host)
        self.visit: SceneSwitcher | None = None
        self._shelf: visits.VisitorGames | None = None
        self.attract: Table | None = None
        self._prompts = Modals[Prompt]()
        self._idle_seconds = 0.0
        self._moves_seen = 0
        self._finished = False

    @property
    def table(self) -> Table:
        table = self.visit.table if self.visit else self.attract
        assert table is not None
        return table

    @property
    def prompt(self) -> Prompt | None:
        return self._prompts.top

    @property
    def lively(self) -> bool:
        return self.table.lively

    @property
    def hidden(self) -> bool:
        return self.table.hidden

    @property
    def front(self) -> object:
        return type(self.prompt), self.table.front

    def begin(self) -> None:
        """Carry on from where the last run stopped."""
        if self._place.now.over and self._wanted is None:
            self._start_attracting()
        else:
            self._start_visit(self._wanted, resume=not self._place.now.over)

    def recover(self) -> None:
        self._prompts.replace(None)
        if self.visit:
            self.visit.recover()
        else:
            self._start_attracting()

    def end(self) -> None:
        """A visit outlasts a signal or a crash, but not the operator's leaving."""
        if self._lock.opened:
            self._end_visit()
        self._clear_the_table()
        self._disk.writer.flush()
        self._log_notices()

    def handle(self, event: Event) -> None:
        if event.type in _SIGNS_OF_LIFE:
            self._idle_seconds = 0
        if self._plan.pin and not isinstance(self.prompt, PinPad):
            self._corner.handle(event)
        if (prompt := self.prompt) and event.type in _INPUT:
            prompt.handle(event)
            self._follow(prompt)
        elif self.visit:
            self.visit.handle(event)
            if self._finished:
                self._start_attracting()
        elif event.type in _PRESSES:
            self._start_visit()
        else:
            self.table.handle(event)

    def step(self) -> None:
        self.table.step()
        self._lock.step()
        self._updates.step()
        # Watching the solver show a game is not idling.
        moves = len(self.table.desk.game.steps)
        self._idle_seconds = self._idle_seconds + STEP if moves == self._moves_seen else 0
        self._moves_seen = moves
        if self._corner.step():
            self._show(PinPad(self._room.host, self._style, self._lock))
        elif prompt := self.prompt:
            prompt.step()
            self._follow(prompt)
        elif self.visit and self._idle_seconds >= self._plan.idle_seconds:
            self._show(StillPlaying(self._room.host, self._style))
        elif self.attract and self._updates.arrived:
            self._room.host.restart()

    def frame(self, blend: float) -> Frame | None:
        self._log_notices()
        if self.visit:
            settings = self.visit.preferences.now
            self._place.change(table=settings.table, game=settings.game, over=False)
        if self.prompt:
            self.table.stir()
        frame = self.table.frame(blend)
        if frame and self.prompt:
            return Frame([*frame.layers, *self.prompt.layers()], frame.damage)
        return frame

    def report(self) -> Report:
        report = self.table.report()
        if prompt := self.prompt:
            return Report([one for one, _ in report.nodes], prompt, prompt.sheet.shown)
        return report

    def _finish(self) -> None:
        """The table that says so is still handling the press, so it is cleared afterwards."""
        self._finished = True

    def _show(self, prompt: Prompt) -> None:
        self.table.handle(Event(POINTER_LOST))
        self._prompts.replace(prompt)

    def _follow(self, prompt: Prompt) -> None:
        if prompt.closed:
            self.table.stir()
            if isinstance(prompt, StillPlaying) and prompt.finished:
                self._start_attracting()

    def _start_visit(self, wanted: Wanted = None, *, resume: bool = False) -> None:
        self._clear_the_table()
        memory, house, last = Folder(None), self._room.house, self._place.now
        table, game = self._first_table, self._plan.games[0]
        if resume and wanted is None:
            table = last.table if last.table and last.table not in house.closed_tables else table
            game = last.game if last.game and last.game in house.only_games else game
        preferences = self._fresh_preferences(memory)
        preferences.change(table=table, game=game)
        for profile in PROFILES.values():
            profile.prepare_for_visitor(memory)
        self._shelf = visits.VisitorGames(memory, self._disk, resume=resume)
        self.visit = SceneSwitcher(self._room, memory, preferences, wanted, self._shelf)
        self.visit.begin()

    def _end_visit(self) -> None:
        self._finished = False
        self._clear_the_table()
        visits.clear_visitors_games(self._disk)
        if self._shelf:
            self._shelf.give_back()
        self._place.change(table=None, game=None, over=True)

    def _start_attracting(self) -> None:
        self._end_visit()
        room, nowhere = self._room, Folder(None)
        desk = GameManager(nowhere, room.solver, self._fresh_preferences(nowhere))
        profile = replace(ATTRACT, house=replace(room.house, silent=True))
        self.attract = Table(room.host, desk, profile, room.device)

    def _fresh_preferences(self, memory: Folder) -> Preferences[Settings]:
        preferences = Preferences(memory, Settings)
        preferences.change(style=self._plan.style, one_tap=True, told_uncompiled=True)
        return preferences

    def _clear_the_table(self) -> None:
        if self.visit:
            self.visit.end()
        if self.attract:
            self.attract.close()
        self.visit = self.attract = None
        release_memory()

    def _log_notices(self) -> None:
        """Trouble with the disk is the operator's business, not a visitor's."""
        while self._disk.notices:
            log.warning("%s", self._disk.notices.popleft())
