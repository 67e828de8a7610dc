"""Paints what never moves: the background, the rail round the table, and its surface."""

import math

import pygame
from pygame import Rect, Surface

from game.render import art
from game.render.boxes import four
from game.render.shapes import Size, drawn, filled, outline
from game.render.skin import Skin
from game.render.styles import Tabletop
from game.render.surfaces import paint_surface, tile


def paint_backdrop(skin: Skin, size: Size, rail: Rect, surface: Tabletop) -> Surface:
    picture = Surface(size, 0, 32)
    _paint_background(picture, skin)
    frame = skin.boxed("rail", rail)
    picture.blit(frame.image, (frame.x, frame.y))
    skin.box.cache_clear()  # The rail is as large as the window, and is not needed again.

    hole = skin.inside("rail", rail).clip(picture.get_rect())
    corners = _corner_pieces(picture, hole, skin)
    paint_surface(picture.subsurface(hole), surface, skin.unit)
    picture.blits(corners)
    return picture


def _paint_background(picture: Surface, skin: Skin) -> None:
    background = skin.style.desk
    picture.fill(background.colour)
    if background.texture:
        grain = pygame.transform.smoothscale_by(
            art.texture(background.texture), max(1, skin.unit * 0.8)
        )
        tile(picture, grain.convert(picture))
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
