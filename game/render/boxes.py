"""Paints a style's boxes: buttons, panels, plates and the table's rail."""

import math
from typing import Final

import pygame
from pygame import FRect, Rect, Surface

from game.render.shapes import Size, disc, drawn, filled, outline, paint, stroked
from game.render.styles import Box, Coat, Four

# Larger boxes are painted at this size, in points, and their middles stretched.
_LARGEST_PAINTED: Final = 180
_CORNER: Final = 40
_GLOW_RINGS: Final = 7


def bleed(box: Box, unit: float) -> int:
    """How many pixels its shadow or glow reaches beyond a box."""
    reaches = (
        coat.glow - (0 if coat.from_bottom else min(four(coat.inset))) for coat in box.layers
    )
    return math.ceil(max(0, *reaches) * unit)


def four(value: Four) -> tuple[float, ...]:
    return value if isinstance(value, tuple) else (value,) * 4


def paint_box(box: Box, size: Size, unit: float) -> Surface:
    """Paint a box. The picture is larger than `size` by the box's `bleed` on every side."""
    margin = bleed(box, unit)
    banded = any(coat.bands for coat in box.layers)
    limit = round(_LARGEST_PAINTED * unit)
    small = size if size[0] * size[1] < 2 * limit**2 else (min(size[0], limit), min(size[1], limit))
    if banded:
        small = small[0], size[1]
    rect = FRect((margin, margin), small)
    markup = [_coat(coat, f"g{n}", rect, unit) for n, coat in enumerate(box.layers)]
    if box.studs:
        markup += [
            _stud(x, rect.centery, unit)
            for x in (rect.left + box.studs * unit, rect.right - box.studs * unit)
        ]
    picture = drawn((small[0] + 2 * margin, small[1] + 2 * margin), *markup)
    return stretched(
        picture, (size[0] + 2 * margin, size[1] + 2 * margin), margin + round(_CORNER * unit)
    )


def stretched(picture: Surface, size: Size, corner: int) -> Surface:
    """Grow a picture's middle, leaving `corner` pixels at each edge as they are."""
    if picture.get_size() == size:
        return picture

    def spans(old: int, new: int) -> list[tuple[int, int, int, int]]:
        if old == new:
            return [(0, old, 0, new)]
        middle = (corner, old - 2 * corner, corner, new - 2 * corner)
        return [(0, corner, 0, corner), middle, (old - corner, corner, new - corner, corner)]

    result = Surface(size, pygame.SRCALPHA)
    for x, width, to_x, to_width in spans(picture.width, size[0]):
        for y, height, to_y, to_height in spans(picture.height, size[1]):
            into = result.subsurface(Rect(to_x, to_y, to_width, to_height))
            pygame.transform.scale(picture.subsurface(Rect(x, y, width, height)), into.size, into)
    return result


def _coat(coat: Coat, name: str, whole: FRect, unit: float) -> str:
    # Whole pixels keep edges crisp at any scale.
    left, top, right, bottom = (round(inset * unit) for inset in four(coat.inset))
    top += int(whole.h) if coat.from_bottom else 0
    rect = FRect(whole.x + left, whole.y + top, whole.w - left - right, whole.h - top - bottom)
    radii = [radius * unit for radius in four(coat.radius)]
    if coat.bevel:
        return _bevel(rect, *coat.bevel, thickness=math.ceil(unit))
    if coat.line:
        width = max(1, round(unit))
        return stroked(outline(rect.inflate(-width, -width), radii, coat.cut), coat.line, width)
    gradient = _gradient(coat, name, rect, unit)
    if not coat.glow:
        return f'{gradient}<path d="{outline(rect, radii, coat.cut)}" fill="url(#{name})"/>'
    rings = []
    for ring in range(1, _GLOW_RINGS + 1):
        spread = coat.glow * unit * (ring / _GLOW_RINGS) ** 1.3
        path = outline(
            rect.inflate(2 * spread, 2 * spread), [r + spread * 0.8 for r in radii], coat.cut
        )
        opacity = 0.15 * (1.15 - ring / _GLOW_RINGS)
        rings.append(f'<path d="{path}" fill="url(#{name})" opacity="{opacity:.3f}"/>')
    return gradient + "".join(rings)


def _gradient(coat: Coat, name: str, rect: FRect, unit: float) -> str:
    colours = coat.fill * 2 if len(coat.fill) == 1 else coat.fill
    stops = [(n / (len(colours) - 1), colour) for n, colour in enumerate(colours)]
    if coat.bands:
        gap = 2 * unit / (rect.w if coat.across else rect.h)
        stops = []
        for n, colour in enumerate(colours):
            start, end = n / len(colours) + (gap if n else 0), (n + 1) / len(colours)
            stops += [(start, colour), (end - gap - 1e-4, colour)]
            if end < 1:
                stops += [(end - gap, "#000000"), (end + gap - 1e-4, "#000000")]
    end_x, end_y = rect.topright if coat.across else rect.bottomleft
    return (
        f'<defs><linearGradient id="{name}" gradientUnits="userSpaceOnUse" '
        f'x1="{rect.x}" y1="{rect.y}" x2="{end_x}" y2="{end_y}">'
        + "".join(f'<stop offset="{at:.5f}" {paint("stop", colour)}/>' for at, colour in stops)
        + "</linearGradient></defs>"
    )


def _bevel(rect: FRect, light: str, dark: str, thickness: int) -> str:
    lit = FRect(rect.topleft, (rect.w - thickness, rect.h - thickness))
    return filled(outline(rect, 0), dark) + filled(outline(lit, 0), light)


def _stud(x: float, y: float, unit: float) -> str:
    slot = f"M{x - 2 * unit} {y + 1.4 * unit}L{x + 2 * unit} {y - 1.4 * unit}"
    return (
        disc(x, y + 0.7 * unit, 3.9 * unit, "#fff6d0", 0.7)
        + disc(x, y, 3.8 * unit, "#4a300a")
        + disc(x, y - 0.2 * unit, 3 * unit, "#e6c573")
        + stroked(slot, "#4a300a", unit)
    )
