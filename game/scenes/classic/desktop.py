"""The little desktop that lies behind the table's window."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Final

from pygame import Rect, Surface

from game.render.classic import look, widgets
from game.render.compositor import Layer
from game.ui.gui import Button, Picture
from game.ui.sheet import Sheet

if TYPE_CHECKING:
    from game.scenes.table import Table

_ICONS: Final = {
    "reopen": ("solitaire", "Solitaire"),
    "modern": ("playing_cards", "Modern table"),
    "quit": ("logout", "Quit"),
}
_ICON_POINTS: Final = (92, 68)


def build_desktop(sheet: Sheet, window: Rect, table: Table) -> None:
    skin, wall = sheet.skin, Surface(window.size)
    wall.fill(look.TEAL)
    sheet.add(Picture(sheet.gui, sheet.height, window, [Layer(wall, 0, 0)], solid=True))
    rect = Rect([skin.px(length) for length in (8, 14, *_ICON_POINTS)])
    for name, (picture, label) in _ICONS.items():
        if name in table.commands:
            paint = partial(widgets.desktop_icon, skin, picture, label, rect.size)
            sheet.add(Button(sheet.gui, sheet.height, name, rect, paint, partial(table.run, name)))
            rect = rect.move(0, rect.h + skin.px(10))
