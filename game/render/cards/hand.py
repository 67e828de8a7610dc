"""Dragged cards. They rise when picked up, swing as they move, and settle when dropped."""

import math
from collections.abc import Sequence
from typing import Final

import pygame
from pygame import Surface, Vector2

from game.render.cards.sprites import Sprites
from game.render.compositor import Layer
from game.render.motion import STEP, Pose

_RISE_SECONDS: Final = 0.1
_STEEPEST_DEGREES: Final = 5
_EASING: Final = 0.16
"""Each step moves the lean this share of the way to its target."""
# These two lengths are in card widths.
_HEIGHT: Final = 0.035
_WIDEST_SWING: Final = 0.14
_FULL_LEAN_SPEED: Final = 7
"""The speed, in card widths a second, at which the cards lean fully."""
# Rotating a picture is slow, so each angle is cached, and a large picture gets fewer angles.
_MOST_ANGLES: Final = 4
_PIXELS_TO_TURN: Final = 260_000


class Hand:
    def __init__(self, sprites: Sprites, cards: Sequence[Pose]) -> None:
        self.sprites = sprites
        self._cards = _shape(cards)
        self.ids = {card.id for card in cards}
        self._x = cards[0].x
        self._height = self._lean = 0.0
        margin, (width, height) = sprites.margin, sprites.size
        self._size = width, height + cards[-1].y - cards[0].y
        picture = Surface((width + 2 * margin, self._size[1] + 2 * margin), pygame.SRCALPHA)
        picture.blits([(sprites.card(face), (0, y)) for _, face, _, y in self._cards])
        self._pictures = {0: picture}
        self._angles = min(_MOST_ANGLES, _PIXELS_TO_TURN // (picture.width * picture.height))
        swing = math.degrees(math.atan(_WIDEST_SWING * width / self._size[1]))
        self._steepest = min(_STEEPEST_DEGREES, swing)

    @property
    def down(self) -> bool:
        return self._height == 0

    @property
    def steady(self) -> bool:
        return self._height == 1 and not self._angle

    def fits(self, cards: Sequence[Pose]) -> bool:
        """Whether these are the same cards, in the same places relative to each other."""
        return _shape(cards) == self._cards and all(card.breadth == 1 for card in cards)

    def carry(self, x: int, pace: float) -> None:
        """Advance one step while the cards are held, now at `x`."""
        speed, self._x = (x - self._x) / self.sprites.size[0] / STEP, x
        self._height = min(1, self._height + STEP / (_RISE_SECONDS * pace))
        self._lean += (max(-1, min(1, speed / _FULL_LEAN_SPEED)) - self._lean) * _EASING

    def lower(self, pace: float) -> None:
        """Advance one step after the cards are dropped."""
        height = max(0, self._height - STEP / (_RISE_SECONDS * pace))
        self._lean *= height and height / self._height
        self._height = height

    def layers(self, first: Pose) -> list[Layer]:
        """The shadow and the cards, at `first`. They swing from the middle of the top edge."""
        width, height = self._size
        rise = _HEIGHT * width * self._height * (2 - self._height)
        degrees = -self._steepest * self._angle / max(1, self._angles)
        if self._angle not in self._pictures:
            self._pictures[self._angle] = pygame.transform.rotozoom(self._pictures[0], degrees, 1)
        picture, shadow = self._pictures[self._angle], self.sprites.cast_shadow(self._size)
        centre = Vector2(first.x + width / 2, first.y) + Vector2(0, height / 2).rotate(-degrees)
        return [
            Layer(image, round(x - image.width / 2), round(y - image.height / 2))
            for image, (x, y) in (
                (shadow, centre + (rise, 1.5 * rise)),
                (picture, centre - (0, rise)),
            )
        ]

    @property
    def _angle(self) -> int:
        return round(self._lean * self._angles)


def _shape(cards: Sequence[Pose]) -> list[tuple[int, str | None, int, int]]:
    return [(card.id, card.face, card.x - cards[0].x, card.y - cards[0].y) for card in cards]
