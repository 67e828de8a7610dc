"""The classic table's colours, lettering and bevels."""

import re
from collections.abc import Sequence
from typing import Final

import pygame
from pygame import Rect, Surface

from game.render.shapes import Size
from game.render.skin import Skin, lettering, shared_skin
from game.render.styles import Background, Box, Style

BLACK: Final = "#000000"
WHITE: Final = "#ffffff"
FACE: Final = "#c0c0c0"
LIGHT: Final = "#dfdfdf"
SHADOW: Final = "#808080"
NAVY: Final = "#000080"
FELT: Final = "#008000"
TEAL: Final = "#008080"
RED: Final = "#e00000"

Bevel = Sequence[tuple[str, str]]
"""Rings from the outside in: each has a top-left colour and a bottom-right one."""

WINDOW: Final[Bevel] = ((LIGHT, BLACK), (WHITE, SHADOW))
RAISED: Final[Bevel] = ((WHITE, BLACK), (LIGHT, SHADOW))
PUSHED: Final[Bevel] = ((BLACK, WHITE), (SHADOW, LIGHT))
SUNKEN: Final[Bevel] = ((SHADOW, WHITE), (BLACK, LIGHT))
ETCHED: Final[Bevel] = ((SHADOW, WHITE), (WHITE, SHADOW))

TEXT_POINTS: Final = 12
LARGEST_DIALOGUE: Final = (330, 320)
"""In points. The scale is never so large that this would not fit."""
_FIRST_SIZE: Final = (700, 560)
"""In a larger window than this, the frame grows too."""
_RUSSIAN_KEYS: Final = str.maketrans("ЙЦУКЕНГШЩЗФЫВАПРОЛДЯЧСМИТЬ", "QWERTYUIOPASDFGHJKLZXCVBNM")

_STYLE: Final = Style(
    title="Classic",
    order=0,
    accent=NAVY,
    fonts={"text": "retro-text", "bold": "retro-bold"},
    desk=Background(TEAL, WHITE, WHITE),
    boxes={"panel": Box(()), "well": Box(())},
)


def skin_for(size: Size, scale: float) -> Skin:
    def fitting(points: Size) -> float:
        return min(size[0] / points[0], size[1] / points[1])

    unit = min(fitting(LARGEST_DIALOGUE), max(scale, fitting(_FIRST_SIZE)))
    return shared_skin(_STYLE, unit, size)


def hairline(skin: Skin) -> int:
    return max(1, int(skin.unit + 0.3))


def bevel(target: Surface, rect: Rect, rings: Bevel, line: int, fill: str | None = None) -> Rect:
    """Draw a bevel's rings just inside `rect`, and return the rectangle within them."""
    for lit, shaded in rings:
        target.fill(lit, (rect.x, rect.y, rect.w, line))
        target.fill(lit, (rect.x, rect.y, line, rect.h))
        target.fill(shaded, (rect.x, rect.bottom - line, rect.w, line))
        target.fill(shaded, (rect.right - line, rect.y, line, rect.h))
        rect = rect.inflate(-2 * line, -2 * line)
    if fill:
        target.fill(fill, rect)
    return rect


def slab(skin: Skin, size: Size, rings: Bevel, fill: str | None = FACE) -> Surface:
    picture = Surface(size) if fill else clear(size)
    bevel(picture, picture.get_rect(), rings, hairline(skin), fill)
    return picture


def clear(size: Size) -> Surface:
    return Surface(size, pygame.SRCALPHA)


def dotted(target: Surface, rect: Rect, line: int, colour: str = BLACK) -> None:
    """Draw the dotted rectangle that shows the keyboard focus."""
    for x in range(rect.left, rect.right - line + 1, 2 * line):
        for y in (rect.top, rect.bottom - line):
            target.fill(colour, (x, y, line, line))
    for y in range(rect.top, rect.bottom - line + 1, 2 * line):
        for x in (rect.left, rect.right - line):
            target.fill(colour, (x, y, line, line))


def mnemonic(label: str) -> str:
    """The key that `&` marks in a label, if any, as `key_name` calls it."""
    return label.partition("&")[2][:1].upper().translate(_RUSSIAN_KEYS)


def plain(label: str) -> str:
    """A label without its mnemonic mark: `&`, or a whole `(&G)` in Japanese and Chinese."""
    return re.sub(r"\(&.\)|&", "", label, count=1)


def caption(skin: Skin, label: str, colour: str = BLACK, role: str = "text") -> Surface:
    """A label with its mnemonic underlined."""
    face, line = skin.font(role, TEXT_POINTS, label), hairline(skin)
    before, _, rest = label.partition("&")
    picture = lettering(face, before + rest, colour)
    if rest:
        width = face.size(rest[0])[0]
        left = face.size(before + rest[0])[0] - width
        picture.fill(colour, (left, picture.height // 2 + skin.px(5.6), width, line))
    return picture


def greyed(skin: Skin, label: str) -> Surface:
    """A disabled label, which looks engraved into the grey."""
    line, ink = hairline(skin), caption(skin, label, SHADOW)
    picture = clear((ink.width + line, ink.height))
    picture.blit(caption(skin, label, WHITE), (line, line))
    picture.blit(ink, (0, 0))
    return picture
