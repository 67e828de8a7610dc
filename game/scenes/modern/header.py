"""The header: the game's name and a few quiet buttons, with room for the score between them."""

from collections.abc import Collection, Hashable, Sequence
from dataclasses import replace
from functools import partial
from typing import Final

from pygame import Rect

from game.engine.wording import variant_words
from game.play.restrictions import VISITOR_BUTTONS
from game.render import awards
from game.scenes.modern.context import Context
from game.scenes.modern.large_buttons import large_buttons
from game.scenes.modern.panels import daily
from game.scenes.modern.panels.menu import GRADES
from game.scenes.modern.panels.visitor_games import language_button
from game.translation import _, ngettext
from game.ui.building import build
from game.ui.layout import Layout
from game.ui.nodes import (
    CONTROL,
    GAP,
    Button,
    Column,
    FirstFit,
    Icon,
    Node,
    Picture,
    Row,
    Space,
    Text,
    label,
)
from game.ui.sheet import Sheet

# The buttons that leave this deal lie far from those that play it.
_LEFT: Final = ("daily", "new_deal")
_RIGHT: Final = ("show_moves", "hint", "undo", "redo", "menu")
_BUTTONS: Final = _LEFT + _RIGHT
# As the window narrows, the buttons lose their words in this order.
_LOSE_WORDS: Final = ("redo", "menu", "daily", "show_moves", "undo", "hint", "new_deal")
_BEFORE_THE_PLATE: Final = 2
"""How many buttons lose their words before the title plate shrinks."""
_PLATE: Final = 184
_WIDEST_PLATE: Final = 300
_SMALL_PLATE: Final = 104
_LEAST_SCORE: Final = 110
_CENTRED_SCORE: Final = 180
"""The score's room is centred on the window if that leaves it at least this wide."""
_VISITORS_PLATE: Final = 250
_VISITORS_GAP: Final = 6


class Header:
    def __init__(self, context: Context, sheet: Sheet) -> None:
        self._context, self.sheet = context, sheet
        self._streak = 0
        self._counted_at: Hashable = None
        self.plate = Rect()
        self.score_room = Rect()
        """The free middle of the header. It is empty on a public screen."""

    def sync(self) -> None:
        context, looks = self._context, self._context.looks()
        geometry, public = looks.geometry, context.restrictions.public
        buttons = [context.commands.button(n) for n in (VISITOR_BUTTONS if public else _BUTTONS)]
        if self.sheet.outdated(looks.skin, geometry, self.streak, *self.titles, *buttons):
            placed = build(self.sheet, self.describe(), geometry.controls)
            if public and geometry.tall:
                placed = build(self.sheet, self._sign(), geometry.plate_row)
            places = {part.name: part.rect for part in placed.walk()}
            self.plate = places.get("plate", Rect())
            self.score_room = self._centred(places.get("score_room", Rect()))

    def describe(self) -> Node:
        if self._context.restrictions.public:
            return self._for_visitors()
        game, variant = self.titles
        games = replace(self._button("games"), name="plate", chosen=False, icon="", height=CONTROL)
        title = replace(games, content=_plate_words(game, variant), width=_PLATE)
        score = Space(name="score_room", width=_LEAST_SCORE, grow=1)
        if self._context.looks().geometry.narrow:
            top = Row([replace(title, grow=1e6), replace(score, grow=0)], 0)
            buttons = Row(self._buttons(_BUTTONS, _BUTTONS), 1, even=True)
            return Column([top, buttons], 2, name="header")
        small = replace(title, content=_small_plate_words(game), width=_SMALL_PLATE)
        skin = self._context.looks().skin
        needed = Layout(skin).width(replace(title, width=0)) / skin.unit
        steps = [
            (replace(title, width=min(max(_PLATE, needed), _WIDEST_PLATE)), 0),
            *((title, count) for count in range(_BEFORE_THE_PLATE + 1)),
            *((small, count) for count in range(_BEFORE_THE_PLATE, len(_LOSE_WORDS) + 1)),
        ]
        rows = []
        for first, count in steps:
            left, right = (self._buttons(side, _LOSE_WORDS[:count]) for side in (_LEFT, _RIGHT))
            rows.append(Row([first, *left, score, *right], 0))
        return FirstFit([replace(rows[0], gap=2 * GAP), *rows], name="header")

    def _button(self, name: str, box: str = "") -> Button:
        button = self._context.commands.button(name)
        return replace(button, box=box, warns=button.box == "danger")

    def _buttons(self, names: Sequence[str], wordless: Collection[str]) -> list[Node]:
        buttons = [replace(self._button(name), icon_only=name in wordless) for name in names]
        return [_with_streak(b, self.streak) if b.name == "daily" else b for b in buttons]

    @property
    def streak(self) -> int:
        """The days stamped in a row. Every frame asks, so they are counted only after a change."""
        manager, today = self._context.manager, daily.today()
        now = today, len(manager.records.results), id(manager.game), manager.game.succeeded
        if now != self._counted_at:
            self._counted_at, self._streak = now, manager.progress.streak(today)
        return self._streak

    def _centred(self, room: Rect) -> Rect:
        skin, geometry = self._context.looks()[:2]
        middle = geometry.window.centerx
        half = min(middle - room.left, room.right - middle)
        if 2 * half < skin.px(_CENTRED_SCORE):
            return room
        return room.move_to(x=middle - half, w=2 * half)

    def _for_visitors(self) -> Node:
        skin, geometry = self._context.looks()[:2]
        # A passer-by must see at a glance what can be touched, so these buttons keep an edge.
        buttons = [self._button(name, "tile") for name in VISITOR_BUTTONS]
        signed = geometry.plated and not geometry.tall
        sign = [replace(self._sign(), width=_VISITORS_PLATE)] if signed else []
        choose = self._context.restrictions.choose_language
        globe = [language_button(choose)] if choose else []
        taken = sum(skin.px(node.width) + skin.px(_VISITORS_GAP) for node in (*sign, *globe))
        room = geometry.controls.w - taken, geometry.controls.h
        rows = replace(large_buttons(skin, buttons, room, 1 + geometry.two_rows), grow=1, width=1)
        return Row([*sign, rows, *globe], _VISITORS_GAP, name="header")

    def _sign(self) -> Column:
        game, details = self.titles
        title = label(game, 26, "title", name="playing", align="centre", tallest=CONTROL)
        both = [
            Column([replace(title, points=22), _variant(details, points)], 0, centred=True)
            for points in (14, 11)
            if details
        ]
        return Column([FirstFit([*both, title])], centred=True, name="plate")

    @property
    def titles(self) -> tuple[str, str]:
        """The game's name, and the line under it: any other name, the variant and the grade."""
        game = self._context.manager.game
        title, proper = self._context.restrictions.title_of(game.rules), _(game.rules.title)
        grade = _(GRADES[game.grade]) if game.grade in GRADES else ""
        details = "" if proper == title else proper, variant_words(game.rules), grade
        return title, " · ".join(filter(None, details))


def _with_streak(button: Button, days: int) -> Node:
    if not days:
        return button
    run = ngettext("{count} day in a row", "{count} days in a row", days).format(count=days)
    spoken = f"{button.words}, {run}"
    badge = Picture(paint=partial(awards.streak, days=days), shows=days, height=16)
    if not button.icon_only:
        beside = Column([badge], width=18 + 7 * len(str(days)), centred=True)
        return Row([replace(button, spoken=spoken), beside], 0)
    # The badge lies over the top of the icon, and the space below keeps the icon in the middle.
    parts = [Space(height=10), Icon(icon=button.icon, points=24), Space(height=10)]
    icon = Column(parts, 0, height=CONTROL - 4)
    face = Column(
        [icon, Column([badge], padding=(3, 0)), Space(height=CONTROL - 4 + 28)],
        4 - CONTROL,
        centred=True,
    )
    return replace(button, words=spoken, content=face, bare=True, width=CONTROL)


def _small_plate_words(game: str) -> Row:
    title = label(game, 15, name="playing", align="centre", tallest=CONTROL - 6, grow=1)
    return Row([title, Icon(icon="expand_more", points=18)], 0, padding=(4, 0))


def _plate_words(game: str, variant: str) -> Row:
    """The variant is left out where there is no room for it."""
    title = label(game, 22, "title", name="playing", align="centre", tallest=CONTROL - 4)
    options: list[Node] = [
        Column([replace(title, points=18), _variant(variant, points)], -6, centred=True)
        for points in (12, 9.5)
        if variant
    ]
    arrow = Icon(icon="expand_more", points=20, tone="faint")
    return Row([FirstFit([*options, title]), arrow], GAP, padding=(8, 0), centred=True)


def _variant(words: str, points: float) -> Text:
    return Text(words, points, "bold", "faint", "centre", label=True, name="variant")
