"""The title plate and the row of buttons."""

from collections.abc import Collection
from dataclasses import replace
from typing import Final

from pygame import Rect

from game.engine.wording import variant_words
from game.play.restrictions import VISITOR_BUTTONS
from game.scenes.modern.context import Context
from game.scenes.modern.large_buttons import large_buttons
from game.translation import N_, _
from game.ui.building import build
from game.ui.nodes import CONTROL, GAP, Column, FirstFit, Icon, Node, Row, Space, Text, label
from game.ui.sheet import Sheet

_BUTTONS: Final = ("show_moves", "hint", "undo", "redo", "pause", "new_deal", "menu")
# As the window narrows, the buttons lose their words in this order.
_LOSE_WORDS: Final = ("pause", "redo", "menu", "show_moves", "undo", "hint", "new_deal")
_BEFORE_THE_PLATE: Final = 2
"""How many buttons lose their words before the title plate shrinks to a small button."""
_GRADES: Final = {"easy": N_("Easy"), "medium": N_("Medium"), "hard": N_("Hard")}
_LEAST_PLATE: Final = 170
_WIDEST_PLATE: Final = 400
_SMALL_PLATE: Final = 116
_VISITORS_PLATE: Final = 250


class Header:
    def __init__(self, context: Context, sheet: Sheet) -> None:
        self._context, self.sheet = context, sheet
        self.plate = Rect()

    def sync(self) -> None:
        context, looks = self._context, self._context.looks()
        geometry, public = looks.geometry, context.restrictions.public
        buttons = [context.commands.button(n) for n in (VISITOR_BUTTONS if public else _BUTTONS)]
        if self.sheet.outdated(looks.skin, geometry, *self.titles, *buttons):
            placed = build(self.sheet, self.describe(), geometry.controls)
            if public and geometry.tall:
                placed = build(self.sheet, self._sign(), geometry.plate_row)
            self.plate = next((part.rect for part in placed.walk() if part.name == "plate"), Rect())

    def describe(self) -> Node:
        if self._context.restrictions.public:
            return self._for_visitors()
        game, variant = self.titles
        games = replace(self._context.commands.button("games"), name="plate", chosen=False)
        title = replace(games, box="plate", content=_plate_words(game, variant), height=CONTROL)
        if self._context.looks().geometry.narrow:
            return Column([title, Row(self._buttons(_BUTTONS), 1, even=True)], 2, name="header")
        title = replace(title, width=_LEAST_PLATE, widest=_WIDEST_PLATE, grow=1e6)
        small = replace(
            title, box="button", content=_small_plate_words(game), width=_SMALL_PLATE, widest=0
        )
        steps = [
            *((title, count) for count in range(_BEFORE_THE_PLATE + 1)),
            *((small, count) for count in range(_BEFORE_THE_PLATE, len(_LOSE_WORDS) + 1)),
        ]
        rows = [
            Row([first, Space(grow=1), *self._buttons(_LOSE_WORDS[:count])], GAP)
            for first, count in steps
        ]
        return FirstFit(rows, name="header")

    def _buttons(self, bare: Collection[str]) -> list[Node]:
        button = self._context.commands.button
        return [replace(button(name), icon_only=name in bare) for name in _BUTTONS]

    def _for_visitors(self) -> Node:
        skin, geometry = self._context.looks()[:2]
        buttons = [self._context.commands.button(name) for name in VISITOR_BUTTONS]
        if geometry.tall or not geometry.plated:
            return large_buttons(skin, buttons, geometry.controls.size, 1 + geometry.two_rows)
        room = geometry.controls.w - skin.px(_VISITORS_PLATE + 2 * GAP), geometry.controls.h
        row = replace(large_buttons(skin, buttons, room, 1), grow=1, width=1)
        return Row([replace(self._sign(), width=_VISITORS_PLATE), row], 2 * GAP, name="header")

    def _sign(self) -> Column:
        game = label(self.titles[0], 26, "title", name="playing", align="centre", tallest=CONTROL)
        return Column([game], box="plate", centred=True, name="plate")

    @property
    def titles(self) -> tuple[str, str]:
        """The game, and its variant and grade."""
        game = self._context.manager.game
        grade = _(_GRADES[game.grade]) if game.grade in _GRADES else ""
        return _(game.rules.title), " · ".join(filter(None, (variant_words(game.rules), grade)))


def _small_plate_words(game: str) -> Row:
    title = label(game, 15, name="playing", align="centre", tallest=CONTROL - 6, grow=1)
    return Row([title, Icon(icon="expand_more", points=18)], 0, padding=(6, 0))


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
