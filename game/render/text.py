"""Text that is never cut: what does not fit its width is wrapped."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Final, Literal, NamedTuple

import pygame
from pygame import Surface

from game.render.fonts.wrapping import unbreakable_parts, wrapped
from game.render.shapes import Size
from game.render.skin import SMALLEST_TEXT, Skin, lettering, printable

Align = Literal["left", "centre", "right"]

_ALIGN: Final = {"left": pygame.FONT_LEFT, "centre": pygame.FONT_CENTER, "right": pygame.FONT_RIGHT}
_LEAST_SHARE_OF_SIZE: Final = 0.75
"""A label shrinks to this share of its size before it wraps onto a second line."""
_SIZE_STEP: Final = 0.75


class Lettering(NamedTuple):
    """Text, with its size, font and alignment."""

    words: str
    points: float
    font: str = "text"
    label: bool = False
    """Whether to shrink the text before wrapping it."""
    align: Align = "left"
    tallest: float = 0
    """A height limit in points, or 0 for none. The text shrinks to fit, down to `SMALLEST_TEXT`."""


@lru_cache(maxsize=512)
def line_width(skin: Skin, text: Lettering) -> int:
    return skin.font(text.font, text.points, text.words).size(printable(text.words))[0]


@lru_cache(maxsize=512)
def text_size(skin: Skin, text: Lettering, width: int) -> Size:
    return _set(skin, text, "#000000", width).size


@lru_cache(maxsize=48)
def text_picture(skin: Skin, text: Lettering, colour: str, width: int) -> Surface:
    return _set(skin, text, colour, width)


def in_style(skin: Skin, words: str) -> str:
    """The words in capitals, if the style uses them."""
    return words.upper() if skin.style.capitals else words


def _set(skin: Skin, text: Lettering, colour: str, width: int) -> Surface:
    words = printable(text.words)
    for points in _sizes(text.points):
        face = skin.font(text.font, points, words)
        if text.label and face.size(words)[0] <= width:
            return lettering(face, words, colour)
        smallest = points <= SMALLEST_TEXT
        if text.label and not smallest and points > text.points * _LEAST_SHARE_OF_SIZE:
            continue
        too_wide = (face.size(part)[0] > width for part in unbreakable_parts(words))
        if not smallest and text.label and any(too_wide):
            continue
        face.set_linesize(round(face.point_size * (1.2 if text.tallest or text.label else 1.42)))
        face.align = _ALIGN[text.align]
        block = wrapped(face, words, colour, width)
        face.align = pygame.FONT_LEFT
        if not text.tallest or block.height <= skin.px(text.tallest):
            break
    return block


def _sizes(points: float) -> Iterator[float]:
    while points > SMALLEST_TEXT:
        yield points
        points = max(SMALLEST_TEXT, points - _SIZE_STEP)
    yield points
