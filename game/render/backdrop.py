"""Paints what never moves: the background, the rail round the table, and the felt."""

import math
from functools import cache
from typing import Final

import pygame
from pygame import Color, Rect, Surface

from game.render import art
from game.render.boxes import four
from game.render.shapes import Size, drawn, filled, outline
from game.render.skin import Skin

_LIGHT_GRID: Final = 48
_FIBRE_OPACITY: Final = 70


def paint_backdrop(skin: Skin, size: Size, rail: Rect, felt_colour: str) -> Surface:
    picture = Surface(size, 0, 32)
    _paint_background(picture, skin)
    frame = skin.boxed("rail", rail)
    picture.blit(frame.image, (frame.x, frame.y))
    skin.box.cache_clear()  # The rail is as large as the window, and is not needed again.

    hole = skin.inside("rail", rail).clip(picture.get_rect())
    corners = _corner_pieces(picture, hole, skin)
    paint_felt(picture.subsurface(hole), felt_colour, skin.unit)
    picture.blits(corners)
    return picture


def paint_felt(target: Surface, colour: str, unit: float) -> None:
    """Paint cloth that is brightest near the middle, with the rail's shadow at its edges."""
    pygame.transform.smoothscale(_lamplight(colour), target.size, target)
    for image, flags in zip(_fibres(), (pygame.BLEND_RGB_ADD, pygame.BLEND_RGB_SUB), strict=True):
        _tile(target, image, flags)
    depth = max(2, round(12 * unit))
    shade = Surface(target.size, pygame.SRCALPHA)
    for step in range(depth):
        strength = round(95 * (1 - step / depth) ** 2.4)
        pygame.draw.rect(
            shade, (0, 0, 0, strength), shade.get_rect().inflate(-2 * step, -2 * step), 1
        )
    target.blit(shade, (0, 0))


def _paint_background(picture: Surface, skin: Skin) -> None:
    background = skin.style.desk
    picture.fill(background.colour)
    if background.texture:
        grain = pygame.transform.smoothscale_by(
            art.texture(background.texture), max(1, skin.unit * 0.8)
        )
        _tile(picture, grain.convert(picture))
    if background.scanlines:
        line = max(1, skin.px(1))
        for y in range(0, picture.height, 4 * line):
            picture.fill(background.scanlines, (0, y, picture.width, line))


def _corner_pieces(picture: Surface, hole: Rect, skin: Skin) -> list[tuple[Surface, Rect]]:
    """Copy the parts of the rail that round off the felt's corners, to draw over the felt."""
    box = skin.style.boxes["rail"]
    radii = [radius * skin.unit for radius in four(box.hole_radius)]
    side = min(math.ceil(max(radii)) + 1, hole.w // 2, hole.h // 2)
    square = Rect(0, 0, 2 * side, 2 * side)
    opening = drawn(square.size, filled(outline(square, radii, box.hole_cut), "#000000"))
    pieces = []
    for corner in ("topleft", "topright", "bottomright", "bottomleft"):
        piece = Surface((side, side), pygame.SRCALPHA)
        place = piece.get_rect(**{corner: getattr(hole, corner)})
        piece.blit(picture, (0, 0), place)
        part = piece.get_rect(**{corner: getattr(square, corner)})
        piece.blit(opening, (0, 0), part, pygame.BLEND_RGBA_SUB)
        pieces.append((piece, place))
    return pieces


@cache
def _lamplight(colour: str) -> Surface:
    light = Surface((_LIGHT_GRID, _LIGHT_GRID), 0, 32)
    red, green, blue, _alpha = Color(colour)
    for y in range(_LIGHT_GRID):
        for x in range(_LIGHT_GRID // 2):
            away = math.hypot(x / (_LIGHT_GRID - 1) - 0.5, (y / (_LIGHT_GRID - 1) - 0.42) * 0.9)
            brightness = 1.14 - 1.12 * away**1.9
            lit = [min(255, round(part * brightness)) for part in (red, green, blue)]
            light.set_at((x, y), lit)
            light.set_at((_LIGHT_GRID - 1 - x, y), lit)
    return light


@cache
def _fibres() -> tuple[Surface, Surface]:
    """The felt's grain as two pictures: one to add to its colour, and one to subtract."""
    grain = art.texture("felt")
    lighter, darker = Surface(grain.size, 0, 32), Surface(grain.size, 0, 32)
    lighter.blit(grain, (0, 0))
    lighter.fill((128,) * 3, special_flags=pygame.BLEND_RGB_SUB)
    darker.fill((128,) * 3)
    darker.blit(grain, (0, 0), special_flags=pygame.BLEND_RGB_SUB)
    for image in (lighter, darker):
        image.fill((_FIBRE_OPACITY,) * 3, special_flags=pygame.BLEND_RGB_MULT)
    return lighter, darker


def _tile(target: Surface, image: Surface, flags: int = 0) -> None:
    for y in range(0, target.height, image.height):
        for x in range(0, target.width, image.width):
            target.blit(image, (x, y), special_flags=flags)
