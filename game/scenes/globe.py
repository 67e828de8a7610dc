"""The globe on a kiosk's language button, which means the same in every language."""

import pygame
from pygame import Rect, Surface

from game.render.shapes import Size, blit_at


def globe(size: Size, side: int, colour: str) -> Surface:
    """A globe `side` pixels across, in the middle of a clear picture of this size."""
    large = Surface((192, 192), pygame.SRCALPHA)
    large.fill((*pygame.Color(colour)[:3], 0))  # Otherwise scaling would darken the edges.
    pygame.draw.circle(large, colour, (96, 96), 92, 15)
    pygame.draw.ellipse(large, colour, Rect(52, 4, 88, 184), 14)
    for top in (61, 117):
        large.fill(colour, (16, top, 160, 14))
    picture = Surface(size, pygame.SRCALPHA)
    small = pygame.transform.smoothscale(large, (side, side))
    blit_at(picture, small, center=picture.get_rect().center)
    return picture
