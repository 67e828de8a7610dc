"""The modern table's cascade: each card draws a trail of outlines in the style's colours."""

import math
from collections import deque
from typing import Final, NamedTuple

import pygame
from pygame import FRect, Rect, Surface

from game.render.cards.cascade import Bouncer, Cascade
from game.render.cards.particles import particle
from game.render.cards.sprites import Sprites
from game.render.compositor import Layer
from game.render.layout import Layout
from game.render.shapes import drawn, outline, stroked

_STEPS_BETWEEN_OUTLINES: Final = 2
_TRAIL_STEPS: Final = 30
_SHADES: Final = 5
"""How many strengths an outline passes through as it fades."""
_SPLASH: Final = (-1.0, -0.55, -0.15, 0.25, 0.6, 1.0)
"""How far sideways each particle of a bounce flies, in card widths."""


class Pattern(NamedTuple):
    sideways: tuple[int, ...]
    gravity: float
    bounce: float
    together: int
    """How many cards leave at once."""


PATTERNS: Final = (
    Pattern((-7, -6, -5, -4, 4, 5), 0.7, 0.85, 1),  # The familiar bounce.
    Pattern((-7, -5, -4, 4, 6), 0.5, 0.8, 4),  # Volleys.
    Pattern((-6, -5, -4, 5), 0.22, 0.95, 1),  # Long, floating arcs.
    Pattern((-6, -4, 4, 6), 0.9, 0.97, 2),  # Pairs that keep their height.
)


class _Mark(NamedTuple):
    step: int
    colour: int
    x: int
    y: int


class FadingCascade(Cascade):
    """The deal's number picks the pattern."""

    def __init__(self, layout: Layout, sprites: Sprites, bounds: Rect, seed: int) -> None:
        super().__init__(layout, sprites, bounds, seed)
        self.sideways, self.gravity, self.bounce, self.together = PATTERNS[seed % len(PATTERNS)]
        # Faster cards leave longer trails, so with two packs fewer of them fly at once.
        self.steps_between_cards = 18 * self.together * math.sqrt(self._haste)
        self._age = 0
        self._outlines: deque[_Mark] = deque()
        self._splashes: deque[_Mark] = deque()
        self._pictures: dict[tuple[int, int], Surface] = {}

    @property
    def finished(self) -> bool:
        return super().finished and not self._outlines

    def step(self) -> None:
        self._age += 1
        super().step()
        for marks in (self._outlines, self._splashes):
            while marks and self._age - marks[0].step >= _TRAIL_STEPS:
                marks.popleft()

    def layers(self) -> list[Layer]:
        sprites, bounds = self._sprites, self._bounds
        layers = [Layer(self._outline(mark), mark.x, mark.y) for mark in self._outlines]
        for mark in self._splashes:
            layers += self._splash(mark)
        for card in self._flying:
            x, y = round(card.x) - sprites.margin, round(card.y) - sprites.margin
            layers.append(Layer(sprites.card(card.face), x, y))
        table = Rect((0, 0), bounds.size)
        return [
            Layer(one.image, *part.move(bounds.topleft).topleft, _crop(one, part))
            for one in layers
            if (part := one.rect.clip(table))
        ]

    def _rising_speed(self, y: int) -> float:
        """A card is thrown no higher than keeps most of it in sight."""
        climb = max(0, y + self._sprites.size[1] / 4) * self._random.uniform(0.5, 1)
        return math.sqrt(2 * self.gravity * self._scale * climb)

    def _moved(self, card: Bouncer) -> None:
        colour = card.number % len(self._sprites.card_look.particles.colours)
        mark = _Mark(self._age, colour, round(card.x), round(card.y))
        if self._age % _STEPS_BETWEEN_OUTLINES == 0:
            self._outlines.append(mark)
        if card.y == self._floor and card.dy < -4 * self._scale:
            self._splashes.append(mark)

    def _outline(self, mark: _Mark) -> Surface:
        shade = (self._age - mark.step) * _SHADES // _TRAIL_STEPS
        if (mark.colour, shade) not in self._pictures:
            size, strength = self._sprites.size, 1 - shade / _SHADES
            line = max(1.5, size[0] / 50)
            path = outline(FRect((0, 0), size).inflate(-line, -line), self._sprites.radius)
            colour = self._sprites.card_look.particles.colours[mark.colour]
            picture = drawn(size, stroked(path, colour, line, strength**1.5))
            # With run-length encoding, a blit skips the empty middle.
            picture.set_alpha(255, pygame.RLEACCEL)
            self._pictures[mark.colour, shade] = picture
        return self._pictures[mark.colour, shade]

    def _splash(self, mark: _Mark) -> list[Layer]:
        (width, height), look = self._sprites.size, self._sprites.card_look
        done = (self._age - mark.step) / _TRAIL_STEPS
        radius = 2 + 2 * round(width * 0.06 * (1 - done))
        return [
            particle(
                look,
                number,
                mark.x + width * (0.5 + way * (0.4 + done)),
                mark.y + height * (1 - (2.2 - 1.4 * abs(way)) * done * (1.3 - done)),
                radius,
            )
            for number, way in enumerate(_SPLASH)
        ]


def _crop(layer: Layer, part: Rect) -> tuple[int, int, int, int]:
    return part.x - layer.x, part.y - layer.y, part.w, part.h
