"""The modern table's chrome: it keeps the backdrop, header, footer and the one open panel."""

from collections.abc import Callable
from typing import Any, Final

import pygame
from pygame.event import Event

from game.play.desk import Change
from game.render.compositor import Layer
from game.render.controls import Look
from game.render.motion import STEP
from game.scenes.modern.appearance import Appearance
from game.scenes.modern.context import Context
from game.scenes.modern.footer import Footer
from game.scenes.modern.header import Header
from game.scenes.modern.panels.base import Panel
from game.scenes.modern.panels.question import QuestionPanel
from game.scenes.modern.panels.statistics import WinPanel
from game.scenes.modern.panels.stuck import StuckPanel
from game.scenes.modern.search_dialogue import SearchDialogue
from game.scenes.table import Table
from game.ui.gui import Button, Gui
from game.ui.keys import key_name
from game.ui.modals import Modals
from game.ui.report import Report
from game.ui.sheet import Sheet

_HEADER, _PANEL, _MESSAGE, _DIALOGUE = range(1, 5)
_PLAYS_CARDS: Final = ("Enter", "Space", "D", "F")


class ModernChrome(Appearance):
    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self.gui = Gui(table.host.size)
        self._panels = Modals[Panel](self._panel_changed)
        coach = table.coach
        self.context = Context(
            self.gui,
            self._panels,
            table.desk,
            coach,
            table.bound_commands,
            table.house,
            table.host,
            table.device,
            lambda: table.stage.time,
            self.looks,
            table.preview,
        )
        self.header = Header(self.context, Sheet(self.gui, _HEADER))
        self.footer = Footer(self.context, Sheet(self.gui, _MESSAGE))
        self.dialogue = SearchDialogue(self.context, Sheet(self.gui, _DIALOGUE))
        self.panel_sheet = Sheet(self.gui, _PANEL)
        # They were the chrome's own in 1.0.
        self.light, self.reviewer = coach.light, coach.reviewer
        self.demonstration = coach.demonstration
        self._unseen_seconds = 0.0
        coach.say, coach.on_stuck = self.footer.say, self._stuck
        table.controller.explain = self.footer.mention
        table.desk.listeners.append(self._changed)

    @property
    def panel(self) -> Panel | None:
        return self._panels.top

    @property
    def busy(self) -> bool:
        return self.dialogue.shown or self.footer.fading or bool(self.panel and self.panel.typing)

    @property
    def front(self) -> object:
        return type(self.panel), self.demonstration.running

    def open(self, panel: Panel | None) -> None:
        if panel:
            panel.tab_stops = self._tab_stops
        self._panels.replace(panel)

    def close(self) -> None:
        self.open(None)

    def toggle(self, kind: type[Panel]) -> None:
        # Another program's panel may be written for 1.0, which gave it the whole chrome.
        given: Any = self.context if kind.__module__.startswith("game.") else self
        self.open(None if type(self.panel) is kind else kind(given))

    def present_win(self) -> None:
        self.open(WinPanel(self.context))

    def offer(self, question: str, answer: str, on_yes: Callable[[], object]) -> bool:
        free = not (self.panel or self.table.lively or self.table.controller.chosen)
        if free:
            self.open(QuestionPanel(self.context, question, Look(answer), on_yes))
        return free

    def report(self) -> Report:
        around = self.header.sheet.shown + self.footer.shown + self.dialogue.sheet.shown
        return Report(around, self.panel, self.panel_sheet.shown)

    def sync(self) -> None:
        self.dress()
        self.gui.fit(self.table.host.size)
        self.header.sync()
        self.footer.sync()
        panel = self.panel
        state = panel and panel.state()
        if self.panel_sheet.outdated(self.skin, self.geometry, panel, state) and panel:
            panel.build(self.panel_sheet)
        self.table_area = self.geometry.cards_above(panel.docked_height() if panel else 0)
        self.dialogue.sync()

    def step(self) -> None:
        self._unseen_seconds += STEP
        self.footer.step()
        self.dialogue.step()

    def handle(self, event: Event) -> bool:
        if self.demonstration.running and event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN):
            self.demonstration.stop()
            return True
        key = key_name(event) if event.type == pygame.KEYDOWN else ""
        if self.panel:
            return self.panel.handle(event) or key in _PLAYS_CARDS
        return self._key(key) if event.type == pygame.KEYDOWN else self.gui.handle(event)

    def under(self) -> list[Layer]:
        return [self.backdrop, *self.footer.figures()]

    def over(self) -> list[Layer]:
        seconds, self._unseen_seconds = self._unseen_seconds, 0
        return self.gui.layers(seconds)

    def _tab_stops(self) -> list[Button]:
        return self.panel_sheet.buttons + self.footer.sheet.buttons + self.dialogue.sheet.buttons

    def _key(self, key: str) -> bool:
        if key == "Esc":
            return self._escape()
        if self.gui.navigate(key, self.gui.buttons, arrows=False):
            self.table.cursor.hide()
            return True
        if key in ("Left", "Right", "Up", "Down"):
            self.gui.focus = None
        return False

    def _escape(self) -> bool:
        if self.dialogue.searching:
            self.dialogue.cancel()
        elif self.gui.focus:
            self.gui.focus = None
        elif self.footer.notice and not self.table.controller.chosen:
            self.footer.close_message()
        else:
            return False
        return True

    def _panel_changed(self) -> None:
        self.table.pointer.cancel()
        self.table.stir()

    def _stuck(self) -> None:
        if self.panel is None:
            self.open(StuckPanel(self.context))

    def _changed(self, _change: Change) -> None:
        self.footer.forget_what_was_said()
        if self.panel and not self.panel.outlasts_a_move:
            self.close()
