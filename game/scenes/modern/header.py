"""The title plate and the row of buttons."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Final

import pygame
from pygame import Rect
from pygame.event import Event

from game.render.compositor import Layer
from game.render.controls import Look, natural_width
from game.render.shapes import blit_at
from game.render.skin import Skin
from game.scenes.modern.diagnostics import DiagnosticsPanel
from game.scenes.modern.geometry import CONTROL, GAP
from game.scenes.modern.menu import MenuPanel
from game.ui.gui import Picture
from game.ui.sheet import Sheet, columns

if TYPE_CHECKING:
    from game.scenes.modern.chrome import ModernChrome

_BUTTONS: Final = ("show_moves", "hint", "undo", "redo", "auto_finish", "new_deal", "menu")
_LEAST_PLATE: Final = 170
_WIDEST_PLATE: Final = 330
_TAPS_FOR_DIAGNOSTICS: Final = 5
_TAPS_WITHIN_SECONDS: Final = 3


class Header:
    def __init__(self, chrome: ModernChrome, sheet: Sheet) -> None:
        self._chrome, self.sheet = chrome, sheet
        self.plate = Rect()

    def sync(self) -> None:
        chrome = self._chrome
        table, geometry = chrome.table, chrome.geometry
        switched_on = {
            "show_moves": table.highlights.show_moves,
            "menu": isinstance(chrome.panel, MenuPanel),
        }
        title = table.desk.game.rules.title
        if not self.sheet.outdated(chrome.skin, geometry, title, *switched_on.values()):
            return
        looks = {}
        for name in _BUTTONS:
            command = table.commands[name]
            box = (
                "danger" if command.destructive else "chosen" if switched_on.get(name) else "button"
            )
            looks[name] = Look(command.label, command.icon, box)
        rects = self._fit(looks)
        self.plate = geometry.plate_row.copy()
        if not geometry.two_rows:
            self.plate.w = min(
                rects[0].left - self.plate.x - chrome.skin.px(10), chrome.skin.px(_WIDEST_PLATE)
            )
        self.sheet.add(_Plate(chrome, self.sheet.height, self.plate, title))
        for (name, look), rect in zip(looks.items(), rects, strict=True):
            available = partial(table.commands[name].available, table)
            self.sheet.button(name, rect, look, partial(table.run, name), available)

    def _fit(self, looks: dict[str, Look]) -> list[Rect]:
        """Drop labels from `looks` until the row fits, New deal's last, and place the buttons."""
        skin, geometry = self._chrome.skin, self._chrome.geometry
        row, gap = geometry.button_row, skin.px(GAP + 1)

        def widths() -> list[int]:
            return [
                natural_width(skin, look) if look.label else skin.px(CONTROL)
                for look in looks.values()
            ]

        room = row.w - (0 if geometry.two_rows else skin.px(_LEAST_PLATE))
        for bare in (("menu",), set(_BUTTONS) - {"new_deal"}, _BUTTONS):
            looks.update({name: replace(looks[name], label="") for name in bare})
            if not geometry.narrow and sum(widths()) + gap * len(looks) <= room:
                break
        if geometry.narrow:
            return columns(row, len(looks), skin.px(1))
        spare = (room - sum(widths()) - gap * (len(looks) - 1)) // len(looks) * geometry.two_rows
        rects, right = [], row.right
        for width in reversed([width + spare for width in widths()]):
            rects.append(Rect(right - width, row.y, width, row.h))
            right -= width + gap
        return rects[::-1]


def title_plate(skin: Skin, rect: Rect, game: str) -> Layer:
    picture, box = skin.canvas("plate", rect.size)
    inner, ink, faint = skin.inside("plate", box), skin.ink("plate"), skin.faint("plate")
    if inner.w >= skin.px(230):
        name = blit_at(picture, skin.label("Cascade", "title", 24, ink), midleft=inner.midleft)
        room = inner.right - name.right - skin.px(12)
        blit_at(picture, skin.label(game, "bold", 16, faint, room), midright=inner.midright)
    else:
        x, y = inner.center
        blit_at(
            picture,
            skin.label("Cascade", "title", 17, ink, inner.w),
            center=(x, y - skin.px(8)),
        )
        blit_at(picture, skin.label(game, "bold", 12, faint, inner.w), center=(x, y + skin.px(9)))
    return skin.boxed("plate", rect)._replace(image=picture)


class _Plate(Picture):
    def __init__(self, chrome: ModernChrome, height: int, rect: Rect, game: str) -> None:
        super().__init__(
            chrome.gui, height, rect, [title_plate(chrome.skin, rect, game)], solid=True
        )
        self._chrome = chrome
        self._taps: list[float] = []

    def process_event(self, event: Event) -> bool:
        pressed = super().process_event(event)
        if pressed and event.button == pygame.BUTTON_LEFT and not self._chrome.table.house.public:
            now = self._chrome.table.stage.time
            self._taps = [tap for tap in self._taps if now - tap < _TAPS_WITHIN_SECONDS] + [now]
            if len(self._taps) == _TAPS_FOR_DIAGNOSTICS:
                self._taps.clear()
                self._chrome.open(DiagnosticsPanel(self._chrome))
        return pressed
