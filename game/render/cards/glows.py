"""The markings round a card or run. Each kind differs in shape, not only in colour."""

from typing import Final

import pygame
from pygame import FRect, Surface

from game.render.boxes import stretched
from game.render.linework import brackets
from game.render.shapes import Size, drawn, filled, outline, stroked
from game.render.styles import Tabletop

_DARK: Final = "#10100c"
_CURSOR: Final = "#6fe3ff"
_STEPS: Final = 10


def halo(size: Size, card_width: int, radius: float, surface: Tabletop, chosen: bool) -> Surface:
    """Light that spills out round a chosen run, or round a place to which it can go.

    A chosen run has a solid rim. A place has a hairline, and an arrowhead that points up at it.
    """
    reach, line = max(6, round(card_width * 0.17)), max(1.5, card_width / 44)
    corner = reach + round(radius) + 2
    # Only the corners are drawn, and the sides are stretched, so a long run costs no more.
    small = min(size[0], 2 * (corner - reach) + 2), min(size[1], 2 * (corner - reach) + 2)
    card = FRect((reach, reach), small)

    def grown(by: float) -> str:
        return outline(card.inflate(2 * by, 2 * by), radius + by)

    steps = 2 if surface.line == "bevel" else _STEPS
    strength = (1.6 if chosen else 0.95) / steps
    spill = reach * (0.55 if steps < _STEPS else 1)
    light = "".join(
        filled(grown(spill * far**1.5) + grown(0), surface.glow, strength * (1.5 - 1.25 * far))
        for far in (step / steps for step in range(1, steps + 1))
    )
    edge = line * (1.5 if chosen else 0.7)
    if surface.material == "plain":
        light = stroked(grown(edge), _DARK, edge * 4)
        edge *= 1.6
    pale = pygame.Color(surface.glow).lerp("#ffffff", 0.15)
    picture = drawn(
        (small[0] + 2 * reach, small[1] + 2 * reach),
        f'<g fill-rule="evenodd">{light}</g>',
        "" if chosen else filled(grown(0), surface.glow, 0.08),
        stroked(grown(edge / 4), pale, edge),
    )
    picture = stretched(picture, (size[0] + 2 * reach, size[1] + 2 * reach), corner)
    if not chosen:
        arrow = _arrowhead(reach, surface.glow)
        picture.blit(arrow, arrow.get_rect(midbottom=picture.get_rect().midbottom))
    return picture


def _arrowhead(reach: int, colour: str) -> Surface:
    width, height, edge = round(reach * 1.3), round(reach * 0.85), max(1, reach / 12)
    path = f"M{width / 2} {edge}L{width - edge} {height - edge}H{edge}Z"
    return drawn((width, height), stroked(path, _DARK, 2 * edge, 0.4), filled(path, colour))


def rim(size: Size, margin: int, radius: float, colour: str) -> Surface:
    """A line round a lit card, which shows even on the strip of a covered one."""
    line = max(1.5, size[0] / 40)
    path = outline(FRect((margin, margin), size), radius)
    outer = size[0] + 2 * margin, size[1] + 2 * margin
    haze = (stroked(path, colour, line * spread, 0.16) for spread in (4.4, 3.2, 2))
    return drawn(outer, *haze, stroked(path, _DARK, line * 1.5, 0.4), stroked(path, colour, line))


def cursor(size: Size, card_width: int, margin: int, radius: float) -> Surface:
    line = max(2, card_width / 32)
    corners = brackets(FRect((margin, margin), size).inflate(line, line), card_width * 0.3, radius)
    outer = size[0] + 2 * margin, size[1] + 2 * margin
    return drawn(outer, stroked(corners, _DARK, line * 2.3), stroked(corners, _CURSOR, line * 1.3))
