"""Flat cards with a black edge, and the places and markings that go with them."""

from functools import lru_cache
from typing import Final

import pygame
from pygame import FRect, Rect, Surface

from game.engine.views import CAN_REDEAL, SPENT
from game.render import art
from game.render.cards.sprites import Sprites
from game.render.classic.look import BLACK, FELT, WHITE, clear
from game.render.shapes import Size, drawn, filled, outline, rounded, stroked

_WIDTH_PER_PIXEL: Final = 95
_FOUNDATION_MARK: Final = "A"
_ARROW: Final = "M0 0v16l4 -3.6l2.8 6.4l2.6 -1.1l-2.8 -6.3h5z"


def _line(width: int) -> int:
    return max(1, round(width / _WIDTH_PER_PIXEL))


@lru_cache(maxsize=3)
def _edge(size: Size) -> Surface:
    line = _line(size[0])
    path = outline(
        FRect((0, 0), size).inflate(-line, -line), size[0] * art.CORNER_RADIUS - line / 2
    )
    return drawn(size, stroked(path, BLACK, line))


def edged(card: Surface) -> Surface:
    card = card.copy()
    card.blit(_edge(card.size), (0, 0))
    return card


@lru_cache(maxsize=16)
def inverted(picture: Surface) -> Surface:
    negative = picture.copy()
    negative.fill(WHITE, special_flags=pygame.BLEND_RGB_MAX)
    negative.blit(picture, (0, 0), special_flags=pygame.BLEND_RGB_SUB)
    return negative


class ClassicSprites(Sprites):
    wide_border = True

    def _drop_shadow(self) -> Surface:
        return clear(self._outer)

    def _shadowed(self, picture: Surface) -> Surface:
        return super()._shadowed(edged(picture))

    def _badge(self, number: int) -> Surface:
        """The classic table shows no count on the stock."""
        return clear((0, 0))

    def _slot(self, mark: str) -> Surface:
        """An empty pile is bare felt, except for the stock and the foundations."""
        place = rounded(self.size, self.radius, FELT)
        if mark == _FOUNDATION_MARK:
            self._stipple(place)
        elif mark in (CAN_REDEAL, SPENT):
            place.blit(self._stock_sign(mark), (0, 0))
        else:
            return super()._shadowed(place)
        return self._shadowed(place)

    def _ring(self, kind: str, size: Size) -> Surface:
        """The outline that is dragged, or the keyboard's cursor with its arrow."""
        line = _line(self.size[0])
        path = outline(Rect((self.margin, self.margin), size), self.radius)
        shapes = [stroked(path, BLACK, 4 * line)]
        if kind == "cursor":
            x, y = self.margin + size[0] * 0.56, self.margin + self.size[1] * 0.09
            arrow = filled(_ARROW, WHITE) + stroked(_ARROW, BLACK, 1)
            shapes += [
                stroked(path, "#ffff00", 2 * line, dash=5 * line),
                f'<g transform="translate({x} {y}) scale({self.size[0] / 64})">{arrow}</g>',
            ]
        else:
            shapes.append(stroked(path, WHITE, 2 * line))
        return drawn((size[0] + 2 * self.margin, size[1] + 2 * self.margin), *shapes)

    def _stipple(self, place: Surface) -> None:
        dot = _line(self.size[0])
        for row, y in enumerate(range(3 * dot, self.size[1] - 3 * dot, 2 * dot)):
            for x in range((3 + row % 2 * 2) * dot, self.size[0] - 3 * dot, 4 * dot):
                place.fill(BLACK, (x, y, dot, dot))

    def _stock_sign(self, mark: str) -> Surface:
        x, y, reach = self.size[0] / 2, self.size[1] / 2, self.size[0] * 0.3
        box = FRect(x - reach, y - reach, 2 * reach, 2 * reach)
        if mark == CAN_REDEAL:
            return drawn(self.size, stroked(outline(box, reach), "#00ff00", reach * 0.36))
        cross = f"M{box.left} {box.top}L{box.right} {box.bottom}"
        cross += f"M{box.right} {box.top}L{box.left} {box.bottom}"
        return drawn(self.size, stroked(cross, "#ff0000", reach * 0.36))
