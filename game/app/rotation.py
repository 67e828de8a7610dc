"""Turns a kiosk's picture and its touches together.

Cascade does it itself because no compositor will: cage 0.1.4 has no `wlr-randr`, later ones turn
only the picture, and turning a touch device takes a rule that only root can write.
"""

import pygame
from pygame import Rect, Surface
from pygame.event import Event

from game.ui.input.touch import MOUSE_EVENTS

_FINGER_EVENTS = (pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP)


class Rotation:
    """Scenes draw upright, and the picture is turned clockwise on its way to the display."""

    def __init__(self, degrees: int) -> None:
        self._quarters = degrees // 90

    def upright_size(self, display: tuple[int, int]) -> tuple[int, int]:
        return (display[1], display[0]) if self._quarters % 2 else display

    def paint(self, upright: Surface, areas: list[Rect], display: Surface) -> None:
        for whole in areas:
            if area := whole.clip(upright.get_rect()):
                turned = pygame.transform.rotate(upright.subsurface(area), -90 * self._quarters)
                width, height = upright.size
                for _ in range(self._quarters):
                    area = Rect(height - area.bottom, area.x, area.h, area.w)
                    width, height = height, width
                display.blit(turned, area)

    def upright_event(self, event: Event, display: tuple[int, int]) -> Event:
        """Map a pointer event to the upright picture. `display` is its size in mouse units."""
        if event.type in MOUSE_EVENTS:
            place = self._upright(event.pos[0], event.pos[1], display[0] - 1, display[1] - 1)
            return Event(event.type, {**event.dict, "pos": tuple(map(round, place))})
        if event.type in _FINGER_EVENTS:
            x, y = self._upright(event.x, event.y, 1, 1)
            return Event(event.type, {**event.dict, "x": x, "y": y})
        return event

    def _upright(self, x: float, y: float, right: float, bottom: float) -> tuple[float, float]:
        for _ in range(self._quarters):
            x, y, right, bottom = y, right - x, bottom, right
        return x, y
