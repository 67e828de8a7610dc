"""Draws the classic window frame, title bar and status bar. Dialogues share the frame."""

from functools import lru_cache
from typing import Final

import pygame
from pygame import Rect, Surface

from game.render import art
from game.render.classic.look import (
    BLACK,
    FACE,
    FELT,
    NAVY,
    SHADOW,
    SUNKEN,
    WHITE,
    WINDOW,
    bevel,
    caption,
    hairline,
    slab,
)
from game.render.compositor import Layer
from game.render.shapes import Size, blit_at
from game.render.skin import Skin

TITLE_POINTS: Final = 19
_MENU_POINTS: Final = 20
_STATUS_POINTS: Final = 19
_ACTIVE: Final = (NAVY, "#1084d0")
_INACTIVE: Final = (SHADOW, "#b5b5b5")


class Parts:
    """Where the parts of the table's window lie. Unless `framed`, it has no title bar or border."""

    def __init__(self, skin: Skin, size: Size, status_bar: bool, framed: bool = True) -> None:
        self.skin, self.window, self.framed = skin, Rect((0, 0), size), framed
        line = hairline(skin)
        self.title = title = title_rect(skin, self.window) if framed else Rect(0, 0, size[0], 0)
        self.menu = Rect(title.x, title.bottom, title.w, skin.px(_MENU_POINTS))
        self.well = Rect(title.x, self.menu.bottom, title.w, size[1] - title.y - self.menu.bottom)
        self.felt = self.well.inflate(-4 * line, -4 * line)
        self.felt.h -= skin.px(_STATUS_POINTS) if status_bar else 0
        self.status = Rect(self.felt.bottomleft, (self.felt.w, skin.px(_STATUS_POINTS)))
        self.cards = self.felt.inflate(-2 * (self.felt.w // 55), -2 * skin.px(6))

    def paint(self) -> Surface:
        picture = slab(self.skin, self.window.size, WINDOW if self.framed else ())
        bevel(picture, self.well, SUNKEN, hairline(self.skin), FELT)
        return picture

    def surround(self, picture: Surface) -> list[Layer]:
        """The window without its felt. Drawn over the cards, it clips a dragged card."""
        felt, (width, height) = self.felt, self.window.size
        strips = (
            (0, 0, width, felt.top),
            (0, felt.bottom, width, height - felt.bottom),
            (0, felt.top, felt.left, felt.h),
            (felt.right, felt.top, width - felt.right, felt.h),
        )
        return [Layer(picture, strip[0], strip[1], strip) for strip in strips]


def title_rect(skin: Skin, window: Rect) -> Rect:
    border = 2 * hairline(skin) + skin.px(1.6)
    return Rect(window.x + border, window.y + border, window.w - 2 * border, skin.px(TITLE_POINTS))


def title_button(skin: Skin, title: Rect, place: int) -> Rect:
    """Place 0 is the close button, which stands a little apart from the others."""
    gap = skin.px(2)
    rect = Rect(0, title.y + gap, skin.px(17), title.h - 2 * gap)
    rect.right = title.right - gap - place * rect.w - (gap if place else 0)
    return rect


@lru_cache(maxsize=4)
def title_bar(
    skin: Skin, size: Size, text: str, *, active: bool = True, icon: bool = False
) -> Surface:
    ends = Surface((2, 1))
    for x, colour in enumerate(_ACTIVE if active else _INACTIVE):
        ends.set_at((x, 0), colour)
    picture = pygame.transform.smoothscale(ends, size)
    left, middle = skin.px(3), size[1] // 2
    if icon:
        left += blit_at(picture, art.app_icon(max(1, skin.px(16))), midleft=(left, middle)).right
    blit_at(picture, caption(skin, text, WHITE if active else FACE, "bold"), midleft=(left, middle))
    return picture


@lru_cache(maxsize=2)
def status_bar(
    skin: Skin, size: Size, remark: str, figures: tuple[tuple[str, str], ...]
) -> Surface:
    """Draw the status bar. `figures` are (text, colour) pairs, and `remark` gets the rest."""
    picture, line = Surface(size), hairline(skin)
    picture.fill(WHITE)
    picture.fill(BLACK, (0, 0, size[0], line))
    margin, middle = skin.px(5), (size[1] + line) // 2
    right = size[0] - margin
    for text, colour in reversed(figures):
        right = blit_at(picture, caption(skin, text, colour, "bold"), midright=(right, middle)).left
    words = skin.line(remark, "text", 12, BLACK, right - 3 * margin)
    blit_at(picture, words, midleft=(margin, middle))
    return picture
