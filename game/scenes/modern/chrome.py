"""The modern table's chrome: it keeps the backdrop, header, footer and the one open panel."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import TYPE_CHECKING, Final

import pygame
from pygame.event import Event

from game.play.coach.demonstration import Demonstration
from game.play.coach.reviewer import Reviewer
from game.play.coach.win_light import WinLight
from game.play.desk import Change
from game.render.compositor import Layer
from game.render.controls import Look
from game.render.motion import STEP
from game.scenes.modern.dressing import Appearance
from game.scenes.modern.footer import Footer
from game.scenes.modern.header import Header
from game.scenes.modern.panel import Panel
from game.scenes.modern.question import QuestionPanel
from game.scenes.modern.search_dialogue import SearchDialogue
from game.scenes.modern.statistics import WinPanel
from game.scenes.modern.stuck import StuckPanel
from game.ui.gui import Gui
from game.ui.keys import key_name
from game.ui.sheet import Sheet

if TYPE_CHECKING:
    from game.scenes.table import Table

_NEVER_TEXT: Final = re.compile(r"F[0-9]+|Alt\+Enter|Ctrl\+[Q+-]")
_HEADER, _PANEL, _MESSAGE, _DIALOGUE = range(1, 5)


class ModernChrome(Appearance):
    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self.gui = Gui(table.host.size)
        self.panel: Panel | None = None
        desk, adviser = table.desk, table.adviser
        self.light = WinLight(desk, adviser, self._stuck)
        self.reviewer = Reviewer(desk, adviser, self._say)
        self.demonstration = Demonstration(desk, adviser, self._say)
        self.header = Header(self, Sheet(self.gui, _HEADER))
        self.footer = Footer(self, Sheet(self.gui, _MESSAGE))
        self.dialogue = SearchDialogue(self, Sheet(self.gui, _DIALOGUE))
        self.panel_sheet = Sheet(self.gui, _PANEL)
        self._unseen_seconds = 0.0
        table.controller.explain = self.footer.mention
        table.desk.listeners.append(self._changed)

    @property
    def busy(self) -> bool:
        coaching = self.demonstration.running or self.reviewer.searching
        typing = bool(self.panel and self.panel.typing)
        return self.dialogue.shown or self.footer.fading or coaching or typing

    @property
    def front(self) -> object:
        return type(self.panel), self.demonstration.running

    def open(self, panel: Panel | None) -> None:
        self.table.pointer.cancel()
        self.table.stir()
        by_keyboard = self.gui.focus is not None
        leaving, self.panel = self.panel, panel
        if leaving:
            leaving.leave()
        self.gui.focus = panel.first_focus if panel and by_keyboard else None
        # Held keys repeat in a panel, to scroll and to type; on the table each press is one move.
        pygame.key.set_repeat(*((400, 50) if panel else ()))

    def close(self) -> None:
        self.open(None)

    def toggle(self, kind: type[Panel]) -> None:
        self.open(None if type(self.panel) is kind else kind(self))

    def present_win(self) -> None:
        self.open(WinPanel(self))

    def offer(self, question: str, answer: str, on_yes: Callable[[], object]) -> bool:
        free = not (self.panel or self.table.lively or self.table.controller.chosen)
        if free:
            self.open(QuestionPanel(self, question, Look(answer), on_yes))
        return free

    def sync(self) -> None:
        self.dress()
        self.gui.fit(self.table.host.size)
        self.light.follow()
        self.table_area = self.geometry.cards_above(self.panel.docked_height() if self.panel else 0)
        self.header.sync()
        self.footer.sync()
        panel = self.panel
        state = panel and panel.state()
        if self.panel_sheet.outdated(self.skin, self.geometry, panel, state) and panel:
            panel.build(self.panel_sheet)
        self.dialogue.sync()

    def step(self) -> None:
        self._unseen_seconds += STEP
        self.demonstration.step(STEP)
        self.footer.step()
        self.dialogue.step()

    def handle(self, event: Event) -> bool:
        if self.demonstration.running and event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN):
            self.demonstration.stop()
            return True
        if event.type == pygame.KEYDOWN:
            return self._key(event)
        if self.gui.handle(event):
            return True
        if self.panel and event.type == pygame.MOUSEBUTTONDOWN:
            if event.button in (pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT):
                self.close()
            return True
        return False

    def under(self) -> list[Layer]:
        return [self.backdrop, *self.footer.figures()]

    def over(self) -> list[Layer]:
        seconds, self._unseen_seconds = self._unseen_seconds, 0
        return self.gui.layers(seconds)

    def _key(self, event: Event) -> bool:
        key, gui, panel = key_name(event), self.gui, self.panel
        if key == "Esc":
            return self._escape()
        if panel is None:
            if gui.navigate(key, gui.buttons, arrows=False):
                self.table.cursor.hide()
                return True
            if key in ("Left", "Right", "Up", "Down"):
                gui.focus = None
            return False
        buttons = self.panel_sheet.buttons + self.footer.sheet.buttons + self.dialogue.sheet.buttons
        if panel.key(key) or (not panel.typing and gui.handle(event)):
            return True
        if gui.navigate(key, buttons, arrows=not panel.typing or gui.focus is not None):
            return True
        if panel.typing and not _NEVER_TEXT.fullmatch(key):
            gui.handle(event)
            return True
        return key in ("Enter", "Space", "D", "F")  # They would play cards behind the panel.

    def _escape(self) -> bool:
        if self.panel:
            self.close()
        elif self.dialogue.searching:
            self.dialogue.cancel()
        elif self.gui.focus:
            self.gui.focus = None
        elif self.footer.notice and not self.table.controller.chosen:
            self.footer.close_message()
        else:
            return False
        return True

    def _say(self, sentence: str) -> None:
        self.footer.say(sentence)

    def _stuck(self) -> None:
        if self.panel is None:
            self.open(StuckPanel(self))

    def _changed(self, _change: Change) -> None:
        self.footer.forget_what_was_said()
        if self.panel and not self.panel.outlasts_a_move:
            self.close()
