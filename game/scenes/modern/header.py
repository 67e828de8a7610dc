"""The title plate and the row of buttons."""

from collections.abc import Collection
from dataclasses import replace
from typing import Final

from pygame import Rect

from game.engine.wording import variant_words
from game.render.compositor import Layer
from game.render.skin import Skin
from game.scenes.modern.context import Context
from game.scenes.released import context_of
from game.translation import N_, _
from game.ui.building import build
from game.ui.layout import Layout
from game.ui.nodes import CONTROL, GAP, Column, FirstFit, Icon, Node, Row, Space, Text, label
from game.ui.painting import flattened
from game.ui.sheet import Sheet

_BUTTONS: Final = ("show_moves", "hint", "undo", "redo", "pause", "new_deal", "menu")
# As the window narrows, the buttons lose their words in this order.
_LOSE_WORDS: Final = ("pause", "redo", "menu", "show_moves", "undo", "hint", "new_deal")
_ICONS_ONLY: Final = [_LOSE_WORDS[:count] for count in range(len(_LOSE_WORDS) + 1)]
_GRADES: Final = {"easy": N_("Easy"), "medium": N_("Medium"), "hard": N_("Hard")}
_LEAST_PLATE: Final = 170
_WIDEST_PLATE: Final = 400


class Header:
    def __init__(self, chrome: Context, sheet: Sheet) -> None:
        self._context, self.sheet = context_of(chrome), sheet
        self.plate = Rect()

    def sync(self) -> None:
        context, looks = self._context, self._context.looks()
        buttons = [context.commands.button(name) for name in _BUTTONS]
        if self.sheet.outdated(looks.skin, looks.geometry, *self.titles, *buttons):
            area = looks.geometry.plate_row.union(looks.geometry.button_row)
            placed = build(self.sheet, self.describe(), area)
            self.plate = next(part.rect for part in placed.walk() if part.name == "plate")

    def describe(self) -> Node:
        geometry = self._context.looks().geometry
        game, variant = self.titles
        title = replace(
            self._context.commands.button("games"),
            name="plate",
            box="plate",
            chosen=False,
            content=_plate_words(game, variant),
            height=CONTROL,
        )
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

    @property
    def titles(self) -> tuple[str, str]:
        """The game, and its variant and grade."""
        game = self._context.desk.game
        grade = _(_GRADES[game.grade]) if game.grade in _GRADES else ""
        return _(game.rules.title), " · ".join(filter(None, (variant_words(game.rules), grade)))


def _plate_words(game: str, variant: str) -> Row:
    """The variant is left out where there is no room for it."""
    title = label(game, 22, "title", name="playing", align="centre", tallest=CONTROL - 4)
    options: list[Node] = [
        Column([replace(title, points=17), _variant(variant, points)], -6, centred=True)
        for points in (12, 9.5)
        if variant
    ]
    arrow = Icon(icon="expand_more", points=20, tone="faint")
    return Row([FirstFit([*options, title], grow=1), arrow], 0)


def _variant(words: str, points: float) -> Text:
    return Text(words, points, "bold", "faint", "centre", label=True, name="variant")


def plate(game: str) -> Column:
    """A sign that names the program and a game."""
    side_by_side = [
        label("Cascade", 24, "title", name="program"),
        label(game, 16, name="playing", tone="faint", align="right", grow=1),
    ]
    return Column([Row(side_by_side, 12)], box="plate", centred=True, height=CONTROL)


def title_plate(skin: Skin, rect: Rect, game: str) -> Layer:
    """The plate as one picture."""
    layout = Layout(skin)
    return flattened(layout.layers(layout.place(plate(game), rect)))
