"""A panel of the kiosk's own, over a dimmed table of either kind."""

import math
from collections.abc import Hashable, Sequence
from typing import Final

import pygame
from pygame import Rect, Surface

from game.kiosk.places import MARGIN, kiosk_unit
from game.render.compositor import Layer
from game.render.motion import STEP
from game.render.skin import Skin, shared_skin
from game.render.styles import Style
from game.ui.building import build
from game.ui.frames import frame
from game.ui.gui import Gui
from game.ui.layout import Layout
from game.ui.modals import Modal
from game.ui.nodes import Node
from game.ui.scene import Host
from game.ui.sheet import Sheet

WIDTH: Final = 310
_DIM: Final = (0, 0, 0, 150)
_LOW: Final = 0.06
"""On an upright screen it stands this share of the height from the bottom, within reach."""


class Prompt(Modal):
    """It takes all input until it is closed, or its time runs out."""

    repeats_keys = False

    def __init__(self, host: Host, style: Style, seconds: float) -> None:
        super().__init__(Gui(host.size))
        self._host = host
        self.seconds_left = seconds
        self.sheet = Sheet(self.gui, 1)
        self._skin = Skin(style, 1)
        self._dim = Surface((0, 0))

    @property
    def whole_seconds_left(self) -> int:
        return max(0, math.ceil(self.seconds_left))

    def heading(self) -> str:
        return ""

    def body(self) -> Sequence[Node]:
        return ()

    def describe(self) -> Node:
        return frame(self.name, self.heading(), self.body(), WIDTH, self.close)

    def state(self) -> Hashable:
        return self.describe()

    def build(self, sheet: Sheet) -> None:
        tree, window = self.describe(), Rect((0, 0), self._host.size)
        room = window.inflate((-2 * sheet.skin.px(MARGIN),) * 2)
        rect = Rect((0, 0), Layout(sheet.skin).size(tree, room.size)).move_to(center=room.center)
        if window.h > window.w:
            rect.bottom = max(rect.bottom, round(window.h * (1 - _LOW)))
        self.rect = build(sheet, tree, rect).rect

    def time_is_up(self) -> None:
        self.close()

    def step(self) -> None:
        self.seconds_left -= STEP
        if self.seconds_left <= 0:
            self.time_is_up()

    def layers(self) -> list[Layer]:
        size = self._host.size
        if self._dim.size != size:
            self._dim = Surface(size, pygame.SRCALPHA)
            self._dim.fill(_DIM)
            self._skin = shared_skin(self._skin.style, kiosk_unit(size), size)
            self.gui.fit(size)
        if self.sheet.outdated(self._skin, self.state()):
            self.build(self.sheet)
        return [Layer(self._dim, 0, 0), *self.gui.layers(0)]
