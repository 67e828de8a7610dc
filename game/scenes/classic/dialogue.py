"""A modal window over the table."""

from abc import ABC, abstractmethod
from functools import partial
from typing import Final

import pygame
from pygame import Rect
from pygame.event import Event

from game.render.classic import frame, look, widgets
from game.render.skin import shared_skin
from game.scenes.classic.context import Context
from game.scenes.classic.form import Form, Push
from game.translation import N_, _
from game.ui import nodes
from game.ui.gui import Picture
from game.ui.input.touch import POINTER_LOST
from game.ui.modals import Modal
from game.ui.sheet import Sheet

_WIDENING: Final = 1.1
_WIDEST: Final = 4
_BORDERS: Final = 10


class Dialogue(Modal, ABC):
    title = N_("Solitaire")
    size: tuple[float, float]
    """The size in points of the area under the title bar. It widens if the words do not fit."""
    default = "ok"
    first_focus: str | None = "ok"
    always_focused = True
    repeats_keys = False

    def __init__(self, context: Context) -> None:
        self.context = context
        super().__init__(self.context.gui)
        self.manager = self.context.manager
        self._title_bar = Rect()
        self._form: Form | None = None
        self._stretch = 1.0
        self._moved = 0, 0
        self._grip: tuple[int, int] | None = None

    @abstractmethod
    def fill(self, form: Form) -> None: ...

    def accept(self) -> None:
        """What OK does, besides closing it."""

    def ok_and_cancel(self) -> tuple[Push, Push]:
        return Push("ok", _("OK"), self._ok), Push("cancel", _("Cancel"), self.close)

    def key(self, name: str) -> bool:
        return bool(self._form and self._form.key(name, typing=self.typing))

    def sync(self, sheet: Sheet) -> None:
        if sheet.outdated(self.context.parts().skin, self, self.state(), self._moved):
            while not self._build(sheet) and self._stretch < _WIDEST:
                self._stretch *= _WIDENING
                sheet.clear()

    def handle(self, event: Event) -> bool:
        focus = self.gui.focus
        if not self._dragged(event):
            super().handle(event)
        if event.type == pygame.MOUSEBUTTONDOWN:
            self.gui.focus = self.gui.focus or focus
        return True

    def _build(self, sheet: Sheet) -> bool:
        """Build the dialogue, scaled down if it is wider than the window. True if its words fit."""
        skin, window = self.context.parts().skin, self.context.parts().window
        wide = self.size[0] * self._stretch
        if self._stretch > 1 and skin.px(wide + _BORDERS) > window.w:
            skin = shared_skin(skin.style, window.w / (wide + _BORDERS))
        sheet.skin, bar, title = skin, frame.title_rect(skin, window), _(self.title)
        width, height = skin.px(wide), skin.px(self.size[1])
        self.rect = Rect(0, 0, width + 2 * bar.x, height + bar.bottom + bar.y)
        self.rect = self.rect.move_to(center=window.center).move(self._moved).clamp(window)
        self._title_bar = bar = frame.title_rect(skin, self.rect)
        sheet.add(Picture(sheet.gui, sheet.height, window, [], solid=True))
        sheet.picture(look.slab(skin, self.rect.size, look.WINDOW), topleft=self.rect.topleft)
        sheet.picture(frame.title_bar(skin, bar.size, title), topleft=bar.topleft)
        cross = frame.title_button(skin, bar, 0)
        room = Rect(bar.topleft, (cross.x - bar.x, bar.h))
        sheet.describe(nodes.Text(title, name="title"), room)
        close = nodes.Button(_("Close"), name="close_dialogue", on_press=self.close)
        sheet.control(close, cross, partial(widgets.glyph_button, skin, "close", cross.size))
        self._form = Form(sheet, Rect(bar.bottomleft, (width, height)), self.default, self._stretch)
        self.fill(self._form)
        return self._form.fits and look.caption(skin, title, role="bold").width < room.w

    def _ok(self) -> None:
        self.close()
        self.accept()

    def _dragged(self, event: Event) -> bool:
        """Move the dialogue when its title bar is dragged. True if the event is part of a drag."""
        skin, centre = self.context.parts().skin, self.context.parts().window.center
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
        return self._grip is not None and event.type != pygame.KEYDOWN
