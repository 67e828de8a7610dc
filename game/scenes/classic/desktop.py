"""The little desktop that lies behind the table's window."""

from functools import partial
from typing import Final

from pygame import Rect, Surface

from game.render.classic import look, widgets
from game.render.compositor import Layer
from game.scenes.table.scene import Table
from game.translation import N_, _
from game.ui import nodes
from game.ui.gui import Picture
from game.ui.sheet import Sheet

_ICONS: Final = {
    "reopen": ("solitaire", N_("Solitaire")),
    "modern": ("playing_cards", N_("Modern table")),
    "quit": ("logout", N_("Quit")),
}
_ICON_POINTS: Final = (92, 68)


def build_desktop(sheet: Sheet, window: Rect, table: Table) -> None:
    skin, wall = sheet.skin, Surface(window.size)
    wall.fill(look.TEAL)
    sheet.add(Picture(sheet.gui, sheet.height, window, [Layer(wall, 0, 0)], solid=True))
    rect = Rect([skin.px(length) for length in (8, 14, *_ICON_POINTS)])
    for name, (picture, label) in _ICONS.items():
        if name in table.commands:
            paint = partial(widgets.desktop_icon, skin, picture, _(label), rect.size)
            node = nodes.Button(_(label), name=name, on_press=partial(table.run, name))
            sheet.control(node, rect, paint)
            rect = rect.move(0, rect.h + skin.px(10))
