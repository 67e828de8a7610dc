"""The winning animation: cards bounce across the window, leaving trails."""

import math
import random
from collections import deque
from dataclasses import dataclass
from itertools import pairwise, zip_longest
from typing import Final

import pygame
from pygame import Rect, Surface

from game.engine.piles import Role
from game.render.cards.sprites import Sprites
from game.render.compositor import Layer
from game.render.layout import Layout, Placement

# Speeds are in pixels a step for a card of this width, and scale with the card.
_REFERENCE_WIDTH: Final = 71
_HIGHEST_RISE: Final = 16
_GRAVITY: Final = 1
_BOUNCE: Final = 0.85
_TOP_ROW: Final = 0.08
"""A height, as a share of the window's. A card that starts lower is thrown up to here."""
_USUAL_COUNT: Final = 52


@dataclass
class _Bouncer:
    parts: list[tuple[Surface, int]]
    x: float
    y: float
    dx: float
    dy: float


def leaving_order(layout: Layout) -> list[Placement]:
    """The order in which cards fly off: the top card of each foundation in turn.

    A game with no foundations uses all of its piles.
    """
    shown = {name: [c for c in cards[::-1] if c.face] for name, cards in layout.cards.items()}
    homes = [name for name, pile in layout.piles.items() if pile.spec.role is Role.FOUNDATION]
    # Later piles may lie on earlier ones, so they go first.
    piles = [shown[name] for name in reversed(homes or shown)]
    return [card for row in zip_longest(*piles) for card in row if card]


def _in_parts(card: Surface, corner: int) -> list[tuple[Surface, int]]:
    """Split a card into three strips, each with its y. The middle is opaque, to blit faster."""
    tops = (0, corner, card.height - corner, card.height)
    parts = [(card.subsurface(0, top, card.width, end - top), top) for top, end in pairwise(tops)]
    parts[1][0].set_alpha(None)
    return parts


class Cascade:
    sideways: tuple[int, ...] = (-6, -5, -4, -3, -2, 2, 3, 4)
    steps_between_cards: float = 36
    """The gap with one pack.

    With more cards the gap is shorter, and they fly faster. A card also leaves whenever none is in
    the air.
    """
    shortest_flight: float = 1.5
    """A card with less room than this, in card widths, on one side flies the other way."""

    def __init__(self, layout: Layout, sprites: Sprites, bounds: Rect, seed: int) -> None:
        self.gone: set[int] = set()
        """Ids of the cards that have left their piles."""
        self._waiting = deque(leaving_order(layout))
        self._haste = max(1, len(self._waiting) / _USUAL_COUNT)
        self._flying: list[_Bouncer] = []
        self._sprites, self._bounds = sprites, bounds
        self._random = random.Random(seed)
        self._scale = sprites.size[0] / _REFERENCE_WIDTH
        self._trails = Surface(bounds.size, pygame.SRCALPHA)
        self._damage: list[Rect] = []
        self._steps = 0

    @property
    def finished(self) -> bool:
        return not self._waiting and not self._flying

    def step(self) -> None:
        due = self._steps * self._haste >= self.steps_between_cards
        if self._waiting and (due or not self._flying):
            self._launch(self._waiting.popleft())
        self._steps += 1
        width, height = self._sprites.size
        floor = self._bounds.h - height
        for card in self._flying:
            card.x += card.dx
            card.y += card.dy
            card.dy += _GRAVITY * self._scale
            if card.y > floor:
                card.y, card.dy = floor, -abs(card.dy) * _BOUNCE
            x, y = round(card.x), round(card.y)
            self._trails.fblits([(part, (x, y + top)) for part, top in card.parts])
            self._damage.append(Rect(x, y, width, height).clip(self._trails.get_rect()))
        self._flying = [card for card in self._flying if -width < card.x < self._bounds.w]

    def layer(self) -> Layer:
        return Layer(self._trails, *self._bounds.topleft)

    def take_damage(self) -> list[Rect]:
        damage, self._damage = self._damage, []
        return [rect.move(self._bounds.topleft) for rect in damage]

    def _launch(self, card: Placement) -> None:
        self.gone.add(card.id)
        self._steps = 0
        x, y = card.x - self._bounds.x, card.y - self._bounds.y
        # Without the shadow, which would build up to black along a trail.
        parts = _in_parts(self._sprites.bare(card.face), math.ceil(self._sprites.radius))
        self._flying.append(_Bouncer(parts, x, y, self._sideways_speed(x), -self._rising_speed(y)))

    def _sideways_speed(self, x: int) -> float:
        """Most cards head for the side with more room."""
        width = self._sprites.size[0]
        speed = self._random.choice(self.sideways) * (1 if x > self._bounds.w * 0.4 else -1)
        room = x + width if speed < 0 else self._bounds.w - x
        cramped = room < self.shortest_flight * width
        return self._haste * self._scale * (-speed if cramped else speed)

    def _rising_speed(self, y: int) -> float:
        climb = max(0, y - self._bounds.h * _TOP_ROW)
        toss = self._random.randint(0, _HIGHEST_RISE) * self._scale
        return math.sqrt(toss**2 + 2 * _GRAVITY * self._scale * climb)
