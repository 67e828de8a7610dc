"""The sign with the venue's name, logo and greeting. They are shown just as they were typed."""

import re
from pathlib import Path
from typing import Final

from pygame import Surface

from game.engine.errors import InputError
from game.kiosk.data.plan import FILE, KioskPlan
from game.kiosk.data.toml import BACKSLASH
from game.kiosk.logo import load_logo, logo_picture
from game.render.any_script import font_with, is_simple, set_words
from game.render.shapes import Size
from game.render.skin import Skin
from game.ui.nodes import Column, Node, Picture, Row, Text

_PADDING: Final = 6
_WIDEST_LOGO: Final = 0.3


class Venue:
    def __init__(self, plan: KioskPlan, skin: Skin) -> None:
        self._name, self._greeting = plan.name, plan.greeting
        self._logo: Surface | None = None
        self.problems = list(plan.problems)
        """Warnings for the operator, about faults that do not stop the kiosk."""
        try:
            self._logo = load_logo(Path(plan.logo)) if plan.logo else None
        except InputError as error:
            self.problems.append(f"{FILE}: logo: {_not_shown(plan.logo, error)}")
        for key, words in (("name", plan.name), ("greeting", plan.greeting)):
            if not (is_simple(words, skin.font("text", 16, words)) or font_with(words)):
                self.problems.append(
                    f"{FILE}: {key}: no font has all of its letters; "
                    "install fontconfig and a font that does"
                )

    def __bool__(self) -> bool:
        return bool(self._name or self._greeting or self._logo)

    def sign(self, skin: Skin, width: float, height: float) -> Node:
        """The sign, for an area of this width and height in points."""
        height -= 2 * _PADDING + 4
        lines: list[Node] = []
        share = (0.36 if len(self._greeting) > 80 else 0.46) if self._name and self._greeting else 1
        if self._name:
            lines.append(_line(skin, "name", self._name, 30, "bold", height * share))
        if self._greeting:
            room = height * (1 - share if self._name else 1)
            lines.append(_line(skin, "greeting", self._greeting, 18, "text", room))
        parts: list[Node] = [Column(lines, 0, centred=True, width=1, grow=1)] if lines else []
        if logo := self._logo:
            widest = width * (_WIDEST_LOGO if lines else 0.9)
            picture = Picture(
                self._name,
                name="venue:logo",
                paint=lambda skin, size: logo_picture(logo, size),
                width=max(height / 2, min(widest, height * logo.width / logo.height)),
            )
            parts.insert(0, picture)
        return Row(parts, 10, "panel", (10, _PADDING), centred=True)


def _not_shown(path: str, error: InputError) -> str:
    if re.search(r"[\b\t\n\f\r]", path):  # TOML made this of the \n in "logos\new.png".
        return f"it is not shown, because {BACKSLASH}"
    return f"{path} {error}, so it is not shown"


def _line(skin: Skin, name: str, words: str, points: float, font: str, height: float) -> Node:
    name = f"venue:{name}"
    if is_simple(words, skin.font(font, points, words)):
        return Text(words, points, font, align="centre", name=name, tallest=height)

    def paint(skin: Skin, size: Size) -> Surface:
        return set_words(words, skin.px(points), skin.ink("panel"), size)

    return Picture(words, name=name, paint=paint, height=height)
