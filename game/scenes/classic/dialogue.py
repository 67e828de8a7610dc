"""A modal window over the table."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Hashable
from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import Rect
from pygame.event import Event

from game.render.classic import frame, look, widgets
from game.scenes.classic.form import Form, Push
from game.ui.gui import Button, Picture
from game.ui.keys import key_name
from game.ui.sheet import Sheet
from game.ui.touch import POINTER_LOST

if TYPE_CHECKING:
    from game.scenes.classic.chrome import ClassicChrome


class Dialogue(ABC):
    title = "Solitaire"
    size: tuple[float, float]
    """Of the part under the title bar, in points."""
    default = "ok"
    first_focus: str | None = "ok"
    typing = False
    repeats_keys = False

    def __init__(self, chrome: ClassicChrome) -> None:
        self.chrome, self.desk, self.gui = chrome, chrome.desk, chrome.gui
        self.rect = self._title_bar = Rect(0, 0, 0, 0)
        self._form: Form | None = None
        self._moved = 0, 0
        self._grip: tuple[int, int] | None = None

    @abstractmethod
    def fill(self, form: Form) -> None: ...

    def state(self) -> Hashable:
        """All that it shows which can change while it is open."""
        return None

    def accept(self) -> None:  # noqa: B027  (most have nothing to do)
        """What OK does, besides closing it."""

    def close(self) -> None:
        self.chrome.close(self)

    def ok_and_cancel(self) -> tuple[Push, Push]:
        return Push("ok", "OK", self._ok), Push("cancel", "Cancel", self.close)

    def sync(self, sheet: Sheet) -> None:
        skin, window = self.chrome.parts.skin, self.chrome.parts.window
        if not sheet.outdated(skin, self, self.state(), self._moved):
            return
        bar = frame.title_rect(skin, window)
        width, height = map(skin.px, self.size)
        self.rect = Rect(0, 0, width + 2 * bar.x, height + bar.bottom + bar.y)
        self.rect = self.rect.move_to(center=window.center).move(self._moved).clamp(window)
        self._title_bar = bar = frame.title_rect(skin, self.rect)
        sheet.add(Picture(sheet.gui, sheet.height, window, [], solid=True))
        sheet.picture(look.slab(skin, self.rect.size, look.WINDOW), topleft=self.rect.topleft)
        sheet.picture(frame.title_bar(skin, bar.size, self.title), topleft=bar.topleft)
        cross = frame.title_button(skin, bar, 0)
        paint = partial(widgets.glyph_button, skin, "close", cross.size)
        sheet.add(Button(sheet.gui, sheet.height, "close_dialogue", cross, paint, self.close))
        self._form = Form(sheet, Rect(bar.bottomleft, (width, height)), self.default)
        self.fill(self._form)

    def handle(self, event: Event) -> None:
        if event.type != pygame.KEYDOWN:
            focus, taken = self.gui.focus, self._dragged(event)
            if not taken:
                self.gui.handle(event)
            if event.type == pygame.MOUSEBUTTONDOWN:
                self.gui.focus = self.gui.focus or focus
        elif key_name(event) == "Esc":
            self.close()
        elif not (self._form and self._form.key(key_name(event), typing=self.typing)):
            self.gui.handle(event)

    def _ok(self) -> None:
        self.close()
        self.accept()

    def _dragged(self, event: Event) -> bool:
        """It follows its title bar."""
        skin, centre = self.chrome.parts.skin, self.chrome.parts.window.center
        if event.type == pygame.MOUSEBUTTONDOWN and self._title_bar.collidepoint(event.pos):
            if event.pos[0] < frame.title_button(skin, self._title_bar, 0).left:
                self._grip = (
                    event.pos[0] - self.rect.centerx + centre[0],
                    event.pos[1] - self.rect.centery + centre[1],
                )
        elif event.type == pygame.MOUSEMOTION and self._grip:
            self._moved = event.pos[0] - self._grip[0], event.pos[1] - self._grip[1]
        elif event.type in (pygame.MOUSEBUTTONUP, pygame.WINDOWFOCUSLOST, POINTER_LOST):
            self._grip = None
        return self._grip is not None
