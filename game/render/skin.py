"""A style at one scale: its boxes, text and icons in pixels."""

import logging
import unicodedata
from functools import lru_cache, partial
from typing import Final

import pygame
from pygame import Rect, Surface
from pygame.font import Font

from game.render import art
from game.render.boxes import bleed, paint_box
from game.render.compositor import Layer
from game.render.fonts.scripts import LATIN, script_for
from game.render.fonts.wrapping import wrapped
from game.render.shapes import Size
from game.render.styles import Style
from game.translation import language

SMALLEST_TEXT: Final = 9.0
_LINE_HEIGHT: Final = 1.4
_NO_BREAK: Final = "\N{NO-BREAK SPACE}"

log = logging.getLogger(__name__)


@lru_cache(maxsize=48)
def font(name: str, pixels: int, script: str = LATIN) -> Font:
    return Font(art.font_path(name, script), max(1, pixels))


def lettering(face: Font, text: str, colour: str) -> Surface:
    """One line whose capitals are centred in its height, whatever the font's own metrics."""
    rendered = face.render(printable(text), True, colour)
    metrics = face.metrics("H")[0]
    capitals = metrics[3] if metrics else face.get_ascent()
    line = Surface((rendered.width, round(face.point_size * _LINE_HEIGHT)), pygame.SRCALPHA)
    line.blit(rendered, (0, (line.height + capitals) // 2 - face.get_ascent()))
    return line


def printable(text: str) -> str:
    """Clean text for a font: control characters become spaces, and combining marks go."""
    return "".join(
        letter if letter.isprintable() or letter == _NO_BREAK else " "
        for letter in unicodedata.normalize("NFC", text)
        if unicodedata.category(letter) != "Mn"
    )


@lru_cache(maxsize=64)
def icon(name: str, side: int, colour: str) -> Surface:
    return art.icon(name, max(1, side), colour)


class Skin:
    """Text is always drawn as plain text: nothing here reads markup."""

    def __init__(self, style: Style, unit: float) -> None:
        self.style = style
        self.unit = unit
        self.language = language()
        self.highlight = style.highlight or style.accent
        """The colour for emphasis on a panel."""
        self.box = lru_cache(maxsize=32)(partial(_box, style, unit))

    def px(self, points: float) -> int:
        return round(points * self.unit)

    def ink(self, box: str) -> str:
        return self.style.boxes[box].ink

    def faint(self, box: str) -> str:
        return self.style.boxes[box].faint or self.ink(box)

    def inside(self, box: str, rect: Rect) -> Rect:
        left, top, right, bottom = map(self.px, self.style.boxes[box].padding)
        return Rect(rect.x + left, rect.y + top, rect.w - left - right, rect.h - top - bottom)

    def boxed(self, box: str, rect: Rect) -> Layer:
        picture = self.box(box, rect.size)
        return Layer(picture, *picture.get_rect(center=rect.center).topleft)

    def canvas(self, box: str, size: Size) -> tuple[Surface, Rect]:
        """A copy of a box to draw on, and where the box lies in it."""
        margin = bleed(self.style.boxes[box], self.unit)
        return self.box(box, size).copy(), Rect((margin, margin), size)

    def font(self, role: str, points: float, text: str = "") -> Font:
        """The style's font for this role, or a substitute that has the letters of `text`."""
        pixels = self.px(points * self.style.text_scale)
        return font(self.style.fonts[role], pixels, script_for(text, self.language))

    def icon(self, name: str, points: float, colour: str) -> Surface:
        return icon(name, self.px(points), colour)

    def label(
        self, text: str, role: str, points: float, colour: str, width: int | None = None
    ) -> Surface:
        """Like `line`, but in capitals if the style uses them."""
        return self.line(text.upper() if self.style.capitals else text, role, points, colour, width)

    def line(
        self, text: str, role: str, points: float, colour: str, width: int | None = None
    ) -> Surface:
        """Draw one line. To fit `width` it is made smaller and, as a last resort, cut short."""
        text = printable(text)
        while width is not None and self.font(role, points, text).size(text)[0] > width:
            if points > SMALLEST_TEXT:
                points = max(SMALLEST_TEXT, points - 0.75)
            elif len(text) > 1:
                log.debug("text cut short: %s", text)
                text = text[:-2] + "…"
            else:
                break
        return lettering(self.font(role, points, text), text, colour)

    def paragraph(
        self, text: str, points: float, colour: str, width: int, height: int | None = None
    ) -> Surface:
        """Wrapped text, set smaller until it fits `height`."""
        while True:
            face = self.font("text", points, text)
            face.set_linesize(round(face.point_size * (1.42 if height is None else 1.2)))
            block = wrapped(face, printable(text), colour, width)
            if height is None or block.height <= height:
                return block
            if points <= SMALLEST_TEXT:
                log.debug("text cut short: %s", text)
                return block.subsurface((0, 0, block.width, height))
            points = max(SMALLEST_TEXT, points - 0.75)


def _box(style: Style, unit: float, name: str, size: Size) -> Surface:
    return paint_box(style.boxes[name], size, unit)


def shared_skin(style: Style, unit: float, window: Size | None = None) -> Skin:
    """One shared skin for these arguments and the current language.

    Picture caches keep their skins alive, so a new skin for each kiosk visit would waste memory.
    Panels are rebuilt when their skin changes: pass `window` to have that happen at each resize.
    """
    return _skin(style, unit, window, language())


@lru_cache(maxsize=8)  # A kiosk uses three or four skins in each language.
def _skin(style: Style, unit: float, _window: Size | None, _language: str) -> Skin:
    return Skin(style, unit)
