"""The title plate and the row of buttons."""

from collections.abc import Callable, Collection
from dataclasses import replace
from typing import Final

from pygame import Rect

from game.render.compositor import Layer
from game.render.skin import Skin
from game.scenes.modern.context import Context
from game.scenes.released import context_of
from game.translation import _
from game.ui.building import build
from game.ui.layout import Layout
from game.ui.nodes import CONTROL, GAP, Column, FirstFit, Node, Row, Space, label
from game.ui.painting import flattened
from game.ui.sheet import Sheet

_BUTTONS: Final = ("show_moves", "hint", "undo", "redo", "auto_finish", "new_deal", "menu")
# The buttons that go without their words, as the window narrows.
_ICONS_ONLY: Final = ({"menu"}, set(_BUTTONS) - {"new_deal"}, set(_BUTTONS))
_LEAST_PLATE: Final = 160
_WIDEST_PLATE: Final = 330
_TAPS_FOR_DIAGNOSTICS: Final = 5
_TAPS_WITHIN_SECONDS: Final = 3


class Header:
    def __init__(self, chrome: Context, sheet: Sheet) -> None:
        self._context, self.sheet = context_of(chrome), sheet
        self.plate = Rect()
        self._taps: list[float] = []

    def sync(self) -> None:
        context, looks = self._context, self._context.looks()
        buttons = [context.commands.button(name) for name in _BUTTONS]
        if self.sheet.outdated(looks.skin, looks.geometry, context.desk.game.rules.title, *buttons):
            area = looks.geometry.plate_row.union(looks.geometry.button_row)
            placed = build(self.sheet, self.describe(), area)
            self.plate = next(part.rect for part in placed.walk() if part.name == "plate")

    def describe(self) -> Node:
        geometry = self._context.looks().geometry
        title = plate(_(self._context.desk.game.rules.title), self._tapped)
        if geometry.narrow:
            buttons: Node = Row(self._buttons(_BUTTONS), 1, even=True)
        elif geometry.two_rows:
            buttons = FirstFit([Row(self._buttons(bare, 1), GAP + 1) for bare in _ICONS_ONLY])
        else:
            title = replace(title, width=_LEAST_PLATE, widest=_WIDEST_PLATE, grow=1e6)
            rows = [Row([title, Space(grow=1), *self._buttons(b)], GAP + 1) for b in _ICONS_ONLY]
            return FirstFit(rows, name="header")
        return Column([title, buttons], 2, name="header")

    def _buttons(self, bare: Collection[str], grow: float = 0) -> list[Node]:
        button = self._context.commands.button
        return [replace(button(name), icon_only=name in bare, grow=grow) for name in _BUTTONS]

    def _tapped(self) -> None:
        now = self._context.clock()
        self._taps = [tap for tap in self._taps if now - tap < _TAPS_WITHIN_SECONDS] + [now]
        if len(self._taps) == _TAPS_FOR_DIAGNOSTICS and "diagnostics" in self._context.commands:
            self._taps.clear()
            self._context.commands.run("diagnostics")


def plate(game: str, on_press: Callable[[], object] | None = None) -> Column:
    side_by_side = [
        label("Cascade", 24, "title", name="program"),
        label(game, 16, name="playing", tone="faint", align="right", grow=1),
    ]
    stacked = [
        label("Cascade", 17, "title", name="program", align="centre"),
        label(game, 12, name="playing", tone="faint", align="centre"),
    ]
    words = FirstFit([Row(side_by_side, 12, width=230), Column(stacked, -3)])
    return Column(
        [words],
        box="plate",
        solid=True,
        on_press=on_press,
        centred=True,
        name="plate",
        height=CONTROL,
    )


def title_plate(skin: Skin, rect: Rect, game: str) -> Layer:
    """The plate as one picture."""
    layout = Layout(skin)
    return flattened(layout.layers(layout.place(plate(game), rect)))
