"""The kiosk's prompts: panels with a time limit, shown over a dimmed table."""

import math
from typing import Final

from pygame import Rect
from pygame.event import Event

from game.kiosk.places import MARGIN, kiosk_unit
from game.render.compositor import Layer
from game.render.motion import STEP
from game.render.skin import Skin, shared_skin
from game.render.styles import Style
from game.ui.gui import Gui
from game.ui.input.touch import POINTER_LOST
from game.ui.nodes import Node
from game.ui.panels import FramedPanel, PanelLayer
from game.ui.scene import Host

_SHADE_OPACITY: Final = 150
_BOTTOM_GAP: Final = 0.06
"""The share of an upright screen's height left under a prompt, which sits low to be in reach."""


class Prompt(FramedPanel):
    """A panel that takes all input until it is closed or its time runs out."""

    width = 310
    margin = MARGIN
    repeats_keys = False

    def __init__(self, gui: Gui, seconds: float) -> None:
        super().__init__(gui)
        self.seconds_left = seconds

    @property
    def whole_seconds_left(self) -> int:
        return max(0, math.ceil(self.seconds_left))

    def place(self, skin: Skin, tree: Node) -> Rect:
        rect, (width, height) = super().place(skin, tree), self.gui.window_resolution
        if height > width:
            rect.bottom = max(rect.bottom, round(height * (1 - _BOTTOM_GAP)))
        return rect

    def time_is_up(self) -> None:
        self.close()

    def step(self) -> None:
        self.seconds_left -= STEP
        if self.seconds_left <= 0:
            self.time_is_up()


class Prompts(PanelLayer[Prompt]):
    """The kiosk's panel layer. It has its own skin, since either table may lie under it."""

    def __init__(self, host: Host, style: Style) -> None:
        super().__init__(Gui(host.size))
        self._host, self._style = host, style
        self.tab_stops = tuple  # Prompts are worked by touch, so Tab visits nothing.

    def open(self, modal: Prompt) -> None:
        self.gui.handle(Event(POINTER_LOST))
        super().open(modal)
        self.refresh()

    def refresh(self) -> None:
        size = self._host.size
        self.sync(shared_skin(self._style, kiosk_unit(size), size), size)

    def layers(self) -> list[Layer]:
        if self.top:
            self.refresh()
        return self.over_shade(_SHADE_OPACITY)
