"""The winning animation: cards bounce across the window, leaving trails."""

import math
import random
from abc import ABC, abstractmethod
from collections import deque
from itertools import zip_longest
from typing import Final

from msgspec import Struct
from pygame import Rect

from game.engine.piles import Role
from game.render.cards.sprites import Sprites
from game.render.compositor import Layer
from game.render.layout import Layout, Placement

# Speeds are in pixels a step for a card of this width, and scale with the card.
_REFERENCE_WIDTH: Final = 71
_HIGHEST_RISE: Final = 16
_TOP_ROW: Final = 0.08
"""A height, as a share of the window's. A card that starts lower is thrown up to here."""
_USUAL_COUNT: Final = 52


class Bouncer(Struct):
    number: int
    """Its place in the order of leaving."""
    face: str | None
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


class Cascade(ABC):
    """The flight of the cards. Each table draws their trails in its own way."""

    gravity: float = 1
    bounce: float = 0.85
    together = 1
    """How many cards leave at once."""
    sideways: tuple[int, ...] = (-6, -5, -4, -3, -2, -1, 1, 2, 3, 4)
    steps_between_cards: float = math.inf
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
        self._flying: list[Bouncer] = []
        self._sprites, self._bounds = sprites, bounds
        self._random = random.Random(seed)
        self._scale = sprites.size[0] / _REFERENCE_WIDTH
        self._floor = bounds.h - sprites.size[1]
        self._steps = 0

    @property
    def finished(self) -> bool:
        return not self._waiting and not self._flying

    def step(self) -> None:
        due = self._steps * self._haste >= self.steps_between_cards
        if self._waiting and (due or not self._flying):
            for _ in range(min(self.together, len(self._waiting))):
                self._launch(self._waiting.popleft())
        self._steps += 1
        for card in self._flying:
            card.x += card.dx
            card.y += card.dy
            card.dy += self.gravity * self._scale
            if card.y > self._floor:
                card.y, card.dy = self._floor, -abs(card.dy) * self.bounce
            self._moved(card)
        width = self._sprites.size[0]
        self._flying = [card for card in self._flying if -width < card.x < self._bounds.w]

    @abstractmethod
    def layers(self) -> list[Layer]: ...

    def take_damage(self) -> list[Rect]:
        """The areas where a picture was drawn on in place, since the last call."""
        return []

    @abstractmethod
    def _moved(self, card: Bouncer) -> None:
        """Add the card's new place to its trail."""

    def _launch(self, card: Placement) -> None:
        self.gone.add(card.id)
        self._steps = 0
        x, y = card.x - self._bounds.x, card.y - self._bounds.y
        speeds = self._sideways_speed(x), -self._rising_speed(y)
        self._flying.append(Bouncer(len(self.gone), card.face, x, y, *speeds))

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
        return math.sqrt(toss**2 + 2 * self.gravity * self._scale * climb)
