"""Pictures of the classic controls.

A button's function ends with the arguments that a `Painter` is given: its state and its focus.
"""

from functools import lru_cache
from typing import Final

import pygame
from pygame import Rect, Surface

from game.render import art
from game.render.classic.cards import edged
from game.render.classic.look import (
    BLACK,
    FACE,
    LIGHT,
    NAVY,
    PUSHED,
    RAISED,
    SHADOW,
    SUNKEN,
    WHITE,
    bevel,
    caption,
    clear,
    dotted,
    greyed,
    hairline,
    slab,
)
from game.render.shapes import Size, blit_at, disc, drawn, filled, stroked
from game.render.skin import Skin

_BOX_POINTS: Final = 13
_GLYPH_GRID: Final = 10
_GLYPHS: Final = {
    "minimise": "M1 8h7v2h-7z",
    "maximise": "M0 0h10v10h-10zM1 2v7h8v-7z",
    "restore": "M2 0h8v7h-2v-1h1v-4h-6v1h-1zM0 3h8v7h-8zM1 5v4h6v-4z",
    "close": "M0 1h2l3 3l3 -3h2l-4 4l4 4h-2l-3 -3l-3 3h-2l4 -4z",
    "up": "M1 7l4 -4.5l4 4.5z",
    "down": "M1 3l4 4.5l4 -4.5z",
    "tick": "M1 3.5l2.8 2.8l5.2 -5.2v3l-5.2 5.2l-2.8 -2.8z",
}


def glyph(name: str, side: int, colour: str = BLACK) -> Surface:
    shape = f'<g transform="scale({side / _GLYPH_GRID})">{filled(_GLYPHS[name], colour)}</g>'
    return drawn((side, side), shape)


@lru_cache(maxsize=32)
def push_button(
    skin: Skin, label: str, size: Size, default: bool, state: str, focused: bool
) -> Surface:
    picture, line, down = Surface(size), hairline(skin), state == "active"
    border = [(BLACK, BLACK)] if default or focused or down else []
    rings = [*border, *([(SHADOW, SHADOW)] if down else RAISED)]
    bevel(picture, picture.get_rect(), rings, line, FACE)
    words = greyed(skin, label) if state == "disabled" else caption(skin, label)
    shift = line if down else 0
    blit_at(picture, words, center=picture.get_rect().move(shift, shift).center)
    if focused:
        dotted(picture, picture.get_rect().inflate(-8 * line, -8 * line), line)
    return picture


@lru_cache(maxsize=16)
def glyph_button(skin: Skin, name: str, size: Size, state: str, _focused: bool) -> Surface:
    down = state == "active"
    picture = slab(skin, size, PUSHED if down else RAISED)
    sign = glyph(name, max(1, skin.px(9)), SHADOW if state == "disabled" else BLACK)
    shift = hairline(skin) * (0.5 if down else -0.5)
    blit_at(picture, sign, center=(size[0] / 2 + shift + 0.5, size[1] / 2 + shift + 0.5))
    return picture


@lru_cache(maxsize=32)
def choice(
    skin: Skin, label: str, size: Size, radio: bool, on: bool, state: str, focused: bool
) -> Surface:
    """A check box or a radio button, with its label."""
    picture, side, line = clear(size), skin.px(_BOX_POINTS), hairline(skin)
    paper = FACE if state in ("disabled", "active") else WHITE
    ink = SHADOW if state == "disabled" else BLACK
    if radio:
        box = _radio(side, line, paper, ink if on else paper)
    else:
        box = slab(skin, (side, side), SUNKEN, paper)
        if on:
            blit_at(box, glyph("tick", side - 4 * line, ink), center=box.get_rect().center)
    blit_at(picture, box, midleft=(0, size[1] // 2))
    words = greyed(skin, label) if state == "disabled" else caption(skin, label)
    place = blit_at(picture, words, midleft=(side + skin.px(6), size[1] // 2))
    if focused:
        dotted(picture, place.inflate(4 * line, 0).clip(picture.get_rect()), line)
    return picture


def _radio(side: int, line: int, paper: str, dot: str) -> Surface:
    middle = side / 2

    def ring(radius: float, lit: str, shaded: str) -> str:
        reach = radius * 0.7071
        half = f"M{middle - reach} {middle + reach}A{radius} {radius} 0 0 1 "
        return disc(middle, middle, radius, shaded) + filled(
            f"{half}{middle + reach} {middle - reach}Z", lit
        )

    return drawn(
        (side, side),
        ring(middle, SHADOW, WHITE),
        ring(middle - line, BLACK, LIGHT),
        disc(middle, middle, middle - 2 * line, paper),
        disc(middle, middle, side * 0.17, dot),
    )


@lru_cache(maxsize=24)
def menu_entry(
    skin: Skin, label: str, keys: str, size: Size, indent: int, lit: bool, usable: bool
) -> Surface:
    """A title on the menu bar, or an item under one."""
    picture = Surface(size)
    picture.fill(NAVY if lit else FACE)

    def words(text: str) -> Surface:
        if usable:
            return caption(skin, text, WHITE if lit else BLACK)
        return caption(skin, text, SHADOW) if lit else greyed(skin, text)

    blit_at(picture, words(label), midleft=(indent, size[1] // 2))
    blit_at(picture, words(keys), midright=(size[0] - skin.px(12), size[1] // 2))
    return picture


@lru_cache(maxsize=28)
def back_sample(skin: Skin, name: str, size: Size, on: bool, _state: str, focused: bool) -> Surface:
    picture, line = clear(size), hairline(skin)
    if on:
        picture.fill(NAVY)
    card = picture.get_rect().inflate(-2 * skin.px(3.5), -2 * skin.px(3.5))
    picture.blit(edged(art.back(name, card.size, wide_border=True)), card)
    if focused:
        dotted(picture, picture.get_rect().inflate(-line, -line), line, WHITE)
    return picture


@lru_cache(maxsize=8)
def desktop_icon(
    skin: Skin, name: str, label: str, size: Size, state: str, focused: bool
) -> Surface:
    picture, side, lit = clear(size), skin.px(40), focused or state == "active"
    image = art.app_icon(side) if name == "solitaire" else _tile(skin, name, side)
    place = blit_at(picture, image, midtop=(size[0] // 2, skin.px(2)))
    words = caption(skin, label, WHITE)
    plate = words.get_rect(midtop=(place.centerx, place.bottom + skin.px(3)))
    if lit:
        picture.fill(NAVY, plate.inflate(skin.px(6), 0))
        dotted(picture, plate.inflate(skin.px(6), 0), hairline(skin), WHITE)
    picture.blit(words, plate)
    return picture


def _tile(skin: Skin, icon: str, side: int) -> Surface:
    tile = slab(skin, (side, side), RAISED)
    blit_at(tile, art.icon(icon, side * 3 // 4, NAVY), center=tile.get_rect().center)
    return tile


def sign(skin: Skin, letter: str, side: int) -> Surface:
    """The speech balloon of a message, holding a question or an exclamation mark."""
    tail = f"M{side * 0.42} {side * 0.78}L{side * 0.66} {side * 0.98}V{side * 0.74}"
    x, y, radius, line = side / 2, side * 0.43, side * 0.41, hairline(skin)
    balloon = drawn(
        (side, side),
        disc(x, y, radius, BLACK),
        disc(x, y, radius - line, WHITE),
        filled(tail, WHITE),
        stroked(tail, BLACK, line),
    )
    blit_at(balloon, skin.line(letter, "bold", 22, "#0000e0"), center=(x, y))
    return balloon


def chequered(size: Size, line: int) -> Surface:
    """The track of a scroll bar."""
    small = Surface((size[0] // line + 1, size[1] // line + 1))
    small.fill(WHITE)
    for y in range(small.height):
        for x in range(y % 2, small.width, 2):
            small.set_at((x, y), FACE)
    return pygame.transform.scale_by(small, line).subsurface(Rect((0, 0), size))
