"""A panel of the kiosk's own, over a dimmed table of either kind."""

import math
from abc import ABC, abstractmethod
from collections.abc import Hashable
from typing import Final

import pygame
from pygame import Rect, Surface
from pygame.event import Event

from game.render.compositor import Layer
from game.render.motion import STEP
from game.render.skin import Skin, shared_skin
from game.render.styles import Style
from game.scenes.modern.geometry import unit_for
from game.scenes.modern.panel import build_frame, frame_overhead
from game.ui.gui import Gui
from game.ui.keys import key_name
from game.ui.scene import Host
from game.ui.sheet import Sheet

_DIM: Final = (0, 0, 0, 150)
_ZOOM: Final = 1.3
_WIDTH: Final = 310


class Prompt(ABC):
    """It takes all input until it is closed, or its time runs out."""

    def __init__(self, host: Host, style: Style, seconds: float) -> None:
        self._host = host
        self.seconds_left = seconds
        self.closed = False
        self.gui = Gui(host.size)
        self._sheet = Sheet(self.gui, 1)
        self._skin = Skin(style, 1)
        self._dim = Surface((0, 0))
        self._rect = Rect()
        self._pressed_outside = False

    @property
    def whole_seconds_left(self) -> int:
        return max(0, math.ceil(self.seconds_left))

    @abstractmethod
    def state(self) -> Hashable:
        """All that it shows which can change."""

    @abstractmethod
    def build(self, sheet: Sheet) -> None: ...

    @abstractmethod
    def key(self, name: str) -> None: ...

    def close(self) -> None:
        self.closed = True

    def time_is_up(self) -> None:
        self.close()

    def step(self) -> None:
        self.seconds_left -= STEP
        if self.seconds_left <= 0:
            self.time_is_up()

    def handle(self, event: Event) -> None:
        """A tap beside the panel closes it, at the lifting, so that the table gets none of it."""
        if event.type == pygame.KEYDOWN:
            self.key(key_name(event))
        elif event.type == pygame.MOUSEBUTTONUP and self._pressed_outside:
            self.close()
        else:
            if event.type == pygame.MOUSEBUTTONDOWN:
                self._pressed_outside = not self._rect.collidepoint(event.pos)
            self.gui.handle(event)

    def layers(self) -> list[Layer]:
        size = self._host.size
        if self._dim.size != size:
            self._dim = Surface(size, pygame.SRCALPHA)
            self._dim.fill(_DIM)
            unit = unit_for(size, self._host.scale, _ZOOM)
            self._skin = shared_skin(self._skin.style, unit, size)
            self.gui.fit(size)
        if self._sheet.outdated(self._skin, self.state()):
            self.build(self._sheet)
        return [Layer(self._dim, 0, 0), *self.gui.layers(0)]

    def framed(self, sheet: Sheet, title: str, height: int) -> Rect:
        """Returns the body."""
        extra_width, extra_height = frame_overhead(sheet.skin)
        self._rect = Rect(0, 0, sheet.skin.px(_WIDTH) + extra_width, height + extra_height)
        self._rect.center = self._dim.get_rect().center
        return build_frame(sheet, title, self._rect, self.close)[1]
