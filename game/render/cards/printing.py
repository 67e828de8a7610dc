"""What is printed on the surface under the cards: the zones, and the sign on a closed place."""

import math
from collections.abc import Iterator
from functools import lru_cache
from typing import Final

import msgspec
import pygame
from pygame import Color, FRect, Rect, Surface

from game.render.cards.sprites import CardLook
from game.render.compositor import Layer
from game.render.court_letters import relettered
from game.render.fonts.scripts import script_for
from game.render.layout import Layout
from game.render.linework import contour, printed
from game.render.shapes import Size, blit_at, disc, drawn, filled, outline, paint, stroked
from game.render.skin import font, lettering
from game.render.zones import Caption, Kind
from game.translation import _, language

_LETTERS: Final = 0.68
"""The size of a caption's font, as a share of the height that it has."""
_SMALLEST_LETTERS: Final = 9
_READABLE_LETTERS: Final = 13
"""In a small window a caption fills nearly all of its height, to reach this many pixels."""
_CORNER: Final = 0.06


def zone_layers(layout: Layout, look: CardLook) -> Iterator[Layer]:
    for kind, rect, captions, _piles in layout.zones:
        translated = tuple(caption._replace(words=_(caption.words)) for caption in captions)
        picture = _zone(kind, rect.size, translated, look, layout.card_size[0], language())
        yield Layer(picture, *rect.topleft)


@lru_cache(maxsize=2)
def closed_place(size: Size, look: CardLook) -> Surface:
    """A place that takes no card has no frame, only a faint no-entry sign."""
    x, y, radius, line = size[0] / 2, size[1] / 2, size[0] * 0.17, max(1.5, size[0] / 36)
    arm = radius * math.sqrt(0.5)
    ring = outline(FRect(x - radius, y - radius, 2 * radius, 2 * radius), radius)
    sign = f"{ring}M{x - arm:.2f} {y + arm:.2f}L{x + arm:.2f} {y - arm:.2f}"
    return drawn(size, stroked(sign, look.surface.ink, line, 0.5))


@lru_cache(maxsize=12)
def _zone(
    kind: Kind, size: Size, captions: tuple[Caption, ...], look: CardLook, card: int, tongue: str
) -> Surface:
    area, line = FRect((0, 0), size), max(1, card / 90)
    shapes = {Kind.DIAL: _dial, Kind.HOLE: _hole, Kind.TRAY: _tray}.get(kind, _home)
    picture = drawn(size, *shapes(area.inflate(-2 * line, -2 * line), look, card, line))
    # Small words need more contrast with the surface than lines do.
    ink = Color(look.surface.ink if kind is Kind.TRAY else look.accent)
    colour = ink.lerp("#ffffff", 0.7)
    for number, (words, place) in enumerate(captions):
        room = Rect(place)
        lines = [words]
        if kind is Kind.ROW and number == 0:
            ranks = relettered(words, look.letters)
            lines = ranks.split() if room.h > room.w else [ranks.replace(" ", " " * 5)]
        room.h //= len(lines)
        for text in lines:
            blit_at(picture, _fitted(text, room.size, look, colour, tongue), center=room.center)
            room.y += room.h
    return picture


def _fitted(words: str, room: Size, look: CardLook, colour: Color, tongue: str) -> Surface:
    """One line. If it is too long it is set smaller, and as a last resort narrower."""
    script, readable = script_for(words, tongue), min(_READABLE_LETTERS, room[1] - 1)
    largest = max(_SMALLEST_LETTERS, readable, round(room[1] * _LETTERS))
    needed = font(look.font, largest, script).size(words)[0]
    pixels = max(_SMALLEST_LETTERS, min(largest, largest * room[0] // max(1, needed)))
    line = lettering(font(look.font, pixels, script), words, colour.hex)
    if line.width > room[0]:
        return pygame.transform.smoothscale(line, (room[0], line.height))
    return line


def _tray(area: FRect, look: CardLook, card: int, line: float) -> Iterator[str]:
    yield filled(contour(area, card * _CORNER, look.surface), "#000000", 0.24)
    yield printed(area, card * _CORNER, look.surface, line, 0.6)


def _home(area: FRect, look: CardLook, card: int, line: float) -> Iterator[str]:
    surface = msgspec.structs.replace(look.surface, ink=look.accent)
    yield filled(contour(area, card * _CORNER, surface), "#000000", 0.36)
    yield printed(area, card * _CORNER, surface, line * 1.4, 0.9)


def _dial(area: FRect, look: CardLook, card: int, line: float) -> Iterator[str]:
    def at(turn: float, share: float) -> str:
        x, y = math.sin(turn * math.tau) * area.w / 2, -math.cos(turn * math.tau) * area.h / 2
        return f"{area.centerx + x * share:.1f} {area.centery + y * share:.1f}"

    def ring(share: float) -> str:
        arc = f"A{area.w / 2 * share:.1f} {area.h / 2 * share:.1f} 0 0 1 "
        return f"M{at(0, share)}{arc}{at(0.5, share)}{arc}{at(0, share)}Z"

    yield filled(ring(1), "#000000", 0.26)
    yield stroked(ring(1), look.accent, line * 1.6, 0.8)
    yield stroked(ring(0.965), look.accent, line, 0.4)
    yield stroked(ring(0.4), look.accent, line, 0.4)
    minutes = (f"M{at(n / 60, 0.4)}L{at(n / 60, 0.375 if n % 5 else 0.34)}" for n in range(60))
    yield stroked("".join(minutes), look.accent, line, 0.6)
    # The hands stand at ten past ten, as in a clockmaker's window.
    for turn, length in ((61 / 72, 0.21), (1 / 6, 0.31)):
        corners = (0, length), (0.25, 0.018), (0.5, 0.05), (0.75, 0.018)
        hand = "L".join(at(turn + further, share) for further, share in corners)
        yield filled(f"M{hand}Z", look.accent, 0.85)
    yield disc(*area.center, card * 0.06, look.accent)


def _hole(area: FRect, look: CardLook, card: int, line: float) -> Iterator[str]:
    """A black disc with a bright edge, and arms of light that wind into it."""
    (x, y), radius, edge = area.center, area.w / 2, 0.7
    stops = (
        (0, "#000000", 1),
        (edge - 0.16, "#000000", 0.96),
        (edge - 0.012, Color(look.accent).lerp("#000000", 0.84), 0.94),
        (edge, look.accent, 0.85),
        (edge + 0.03, look.accent, 0.3),
        (edge + 0.14, look.accent, 0.08),
        (1, look.accent, 0),
    )
    yield (
        f'<radialGradient id="hole" gradientUnits="userSpaceOnUse" cx="{x}" cy="{y}" r="{radius}">'
        + "".join(f'<stop offset="{at:.3f}" {paint("stop", c, a)}/>' for at, c, a in stops)
        + f'</radialGradient><circle cx="{x}" cy="{y}" r="{radius}" fill="url(#hole)"/>'
    )
    for arm in range(9):
        points = (
            pygame.Vector2(radius * (edge + 0.26 * (n / 16) ** 1.7), 0).rotate(arm * 40 + n * 5)
            for n in range(17)
        )
        path = "L".join(f"{x + point.x:.1f} {y + point.y:.1f}" for point in points)
        yield stroked(f"M{path}", look.accent, line, 0.26)
