"""Paints buttons and tiles in a skin."""

from functools import lru_cache
from typing import Final

import pygame
from msgspec import Struct
from pygame import FRect, Rect, Surface

from game.render.boxes import four
from game.render.shapes import Size, blit_at, disc, drawn, filled, outline, stroked
from game.render.skin import Skin
from game.render.text import Align, Lettering, in_style, line_width, text_picture

LABEL_POINTS: Final = 15
_ICON_POINTS: Final = 22
_FADED: Final = 105
_REDS: Final = ((60, "#ff6257"), (150, "#ffa79e"), (256, "#b3160c"))
"""The red that shows on a ground, for grounds up to each brightness."""


class Look(Struct, frozen=True):
    """What a control shows.

    With a `caption` it is a tile that shows a setting. With a `picture` and no caption it is a
    picture above a label. Otherwise it is a plain button.
    """

    label: str = ""
    icon: str = ""
    box: str = "button"
    caption: str = ""
    picture: Surface | None = None
    switch: bool | None = None
    bare: bool = False
    """Draw no box of its own, and use the ink of `box`, or the desk's if `box` is empty."""
    underlined: bool = False
    warns: bool = False
    """Draw the icon in red."""
    points: float = 0
    """A fixed text size for a plain button. A label that is too long then wraps."""


def width_in_lines(skin: Skin, look: Look, lines: int) -> int:
    """The least width at which a button's label, at `look.points`, fits on one or two lines."""
    words = in_style(skin, look.label).split(" ")
    breaks = range(len(words) if lines > 1 else 1)
    halves = ((" ".join(words[:place]), " ".join(words[place:])) for place in breaks)
    label = min(
        max(line_width(skin, Lettering(half, look.points, "bold")) for half in pair)
        for pair in halves
    )
    return label + _beside_label(skin, look) + skin.px(2)


def natural_width(skin: Skin, look: Look) -> int:
    """The width at which a plain button shows all of its label."""
    label = line_width(skin, Lettering(in_style(skin, look.label), LABEL_POINTS, "bold"))
    return label + skin.px((18 if look.bare else 30) + (_ICON_POINTS + 4 if look.icon else 0))


@lru_cache(maxsize=256)
def control_height(skin: Skin, look: Look, width: int) -> int:
    """The least height at which all of a control's words show."""
    if look.caption:
        return sum(line.height for line in _tile_lines(skin, look, width)) + skin.px(6)
    if look.picture:
        return look.picture.height + _card_label(skin, look, width).height + skin.px(8)
    return _plain_label(skin, look, width).height + skin.px(8) if look.label else 0


def _words(
    skin: Skin, words: str, points: float, colour: str, width: int, font: str, align: Align
) -> Surface:
    text = Lettering(in_style(skin, words), points, font, label=True, align=align)
    return text_picture(skin, text, colour, width)


def _ink(skin: Skin, look: Look) -> str:
    return skin.ink(look.box) if look.box else skin.style.desk.ink


def _red(skin: Skin, look: Look) -> str:
    ground = _opposite(skin.ink(look.box)) if look.box else skin.style.desk.colour
    return next(red for most, red in _REDS if pygame.Color(ground).grayscale().r < most)


def _icon_points(look: Look) -> float:
    return max(_ICON_POINTS, look.points * 1.3) if look.label else 26


def _beside_label(skin: Skin, look: Look) -> int:
    return skin.px(16) + (skin.px(_icon_points(look)) + skin.px(5) if look.icon else 0)


def _plain_label(skin: Skin, look: Look, width: int) -> Surface:
    room, ink = width - _beside_label(skin, look), _ink(skin, look)
    if not look.points:
        return _words(skin, look.label, LABEL_POINTS, ink, room, "bold", "centre")
    text = Lettering(in_style(skin, look.label), look.points, "bold", True, "centre")
    if line_width(skin, text) > room:
        text = text._replace(label=False, tallest=3 * look.points)
        room = min(room, width_in_lines(skin, look, 2) - _beside_label(skin, look))
    return text_picture(skin, text, ink, room)


def _card_label(skin: Skin, look: Look, width: int) -> Surface:
    return _words(skin, look.label, 12.5, skin.ink(look.box), width - skin.px(8), "bold", "centre")


def _tile_lines(skin: Skin, look: Look, width: int) -> tuple[Surface, Surface]:
    """The pictures of a tile's caption and value."""
    room = width - skin.px(20) - (look.picture.width if look.picture else 0)
    switch = None if look.picture else _switch(skin, look)
    value_room = room - (switch.width + skin.px(3) if switch else 0)
    return (
        _words(skin, look.caption, 11.5, skin.faint(look.box), room, "text", "left"),
        _words(skin, look.label, 14.5, skin.ink(look.box), value_room, "bold", "left"),
    )


@lru_cache(maxsize=96)
def paint_control(skin: Skin, look: Look, size: Size, state: str, focused: bool) -> Surface:
    """`state` is one of pygame_gui's: normal, hovered, active or disabled."""
    picture, rect = (
        _bare_canvas(skin, look, size, state) if look.bare else skin.canvas(look.box, size)
    )
    if state == "hovered":
        picture.fill((20, 19, 16), special_flags=pygame.BLEND_RGB_ADD)
    elif state == "active":
        picture.fill((205, 205, 205), special_flags=pygame.BLEND_RGB_MULT)
    content = rect.move(0, skin.px(1) if state == "active" else 0)
    if look.caption:
        _paint_tile(picture, content, skin, look)
    elif look.picture:
        _paint_picture_card(picture, content, skin, look, look.picture)
    else:
        _paint_plain(picture, content, skin, look)
    if state == "disabled":
        picture.fill((255, 255, 255, _FADED), special_flags=pygame.BLEND_RGBA_MULT)
    if focused:
        picture.blit(_focus_ring(skin, look.box or "button", picture.size, rect), (0, 0))
    return picture


def _bare_canvas(skin: Skin, look: Look, size: Size, state: str) -> tuple[Surface, Rect]:
    rect = Rect((0, 0), size)
    strength = {"hovered": 0.18, "active": 0.3}.get(state, 0)
    margin, ink = skin.px(2 if look.label else 12), _ink(skin, look)
    spot = FRect(0, 0, max(0, size[0] - margin), skin.px(36)).move_to(center=rect.center)
    shapes = [filled(outline(spot, skin.px(18)), ink, strength)]
    if look.underlined:
        line = FRect(0, 0, max(0, size[0] - skin.px(20)), 2.5 * skin.unit)
        line.midbottom = rect.centerx, rect.bottom - skin.px(4)
        shapes.append(filled(outline(line, line.h / 2), ink if look.box else skin.style.accent))
    return drawn(size, *shapes), rect


def _paint_plain(picture: Surface, rect: Rect, skin: Skin, look: Look) -> None:
    ink = _red(skin, look) if look.warns else _ink(skin, look)
    parts = [skin.icon(look.icon, _icon_points(look), ink)] if look.icon else []
    gap = skin.px(5) if look.icon and look.label else 0
    if look.label:
        parts.append(_plain_label(skin, look, rect.w))
    if (switch := _switch(skin, look)) is not None:
        parts, gap = [*parts, switch], skin.px(8)
    x = rect.centerx - (sum(part.width for part in parts) + gap) // 2
    for part in parts:
        x = blit_at(picture, part, midleft=(x, rect.centery)).right + gap


def _paint_picture_card(
    picture: Surface, rect: Rect, skin: Skin, look: Look, image: Surface
) -> None:
    shown = blit_at(picture, image, midtop=(rect.centerx, rect.top + skin.px(6)))
    label = _card_label(skin, look, rect.w)
    blit_at(picture, label, center=(rect.centerx, (shown.bottom + rect.bottom - skin.px(2)) // 2))


def _paint_tile(picture: Surface, rect: Rect, skin: Skin, look: Look) -> None:
    inner = rect.inflate(-skin.px(20), 0)
    caption, value = _tile_lines(skin, look, rect.w)
    top = rect.centery - (caption.height + value.height) // 2 + skin.px(0.6)
    upper = blit_at(picture, caption, topleft=(inner.left, top))
    lower = blit_at(picture, value, topleft=(inner.left, upper.bottom - skin.px(0.6)))
    if look.picture:
        blit_at(picture, look.picture, midright=(inner.right + skin.px(2), rect.centery))
    elif (switch := _switch(skin, look)) is not None:
        blit_at(picture, switch, midright=(inner.right, lower.centery))


def _switch(skin: Skin, look: Look) -> Surface | None:
    """The picture of the control's on/off switch, if it has one."""
    if look.switch is None:
        return None
    faint, unit, size = skin.faint(look.box), skin.unit, (skin.px(28), skin.px(15))
    track = outline(FRect((0, 0), size).inflate(-1.5 * unit, -1.5 * unit), size[1])
    if look.switch:
        knob = disc(size[0] - size[1] / 2, size[1] / 2, 4.6 * unit, _opposite(skin.highlight))
        return drawn(size, filled(track, skin.highlight), knob)
    knob = disc(size[1] / 2, size[1] / 2, 3.8 * unit, faint)
    return drawn(size, stroked(track, faint, 1.2 * unit), knob)


def _opposite(colour: str) -> str:
    return "#14100c" if pygame.Color(colour).grayscale().r > 110 else "#ffffff"


def _focus_ring(skin: Skin, box: str, size: Size, rect: Rect) -> Surface:
    """A white ring edged with black, so that it shows on any button."""
    top = skin.style.boxes[box].layers[-1]
    ring = FRect(rect).inflate(-5 * skin.unit, -5 * skin.unit)
    path = outline(ring, [radius * skin.unit for radius in four(top.radius)], top.cut)
    return drawn(
        size, stroked(path, "#000000", 4.5 * skin.unit), stroked(path, "#ffffff", 2.2 * skin.unit)
    )
