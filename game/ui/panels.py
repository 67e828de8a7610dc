"""The panel layer that the modern table, a match and the kiosk's prompts share."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Sequence
from typing import TypeVar

import pygame
from pygame import Rect, Surface

from game.render.compositor import Layer
from game.render.skin import Skin
from game.ui.access.report import Report
from game.ui.building import build
from game.ui.frames import frame
from game.ui.gui import Button, Gui
from game.ui.layout import Layout
from game.ui.modals import Modal, Modals
from game.ui.nodes import Node
from game.ui.sheet import Sheet, Shown


class FramedPanel(Modal, ABC):
    """A heading with a close button, over a body that is described as a tree of nodes."""

    width: float = 340
    """The width of the body in points, if the window is wide enough."""
    margin: float = 6
    """The least distance from the window's edge, in points."""
    sheet: Sheet | None = None
    """The sheet that holds the panel's controls. It is None until the first build."""

    @abstractmethod
    def heading(self) -> str: ...

    @abstractmethod
    def body(self) -> Sequence[Node]:
        """The panel's contents, from the top down."""

    def top(self) -> Node | None:
        """A node that stays above the body while the body scrolls."""
        return None

    def bottom(self) -> Node | None:
        return None

    def describe(self) -> Node:
        heading, body = self.heading(), self.body()
        return frame(self.name, heading, body, self.width, self.close, self.top(), self.bottom())

    def state(self) -> Hashable:
        """Override this with a cheaper value if the panel is slow to describe."""
        return self.describe()

    def place(self, skin: Skin, tree: Node) -> Rect:
        """Where the panel lies. By default, that is the middle of the window."""
        room = Rect((0, 0), self.gui.window_resolution).inflate((-2 * skin.px(self.margin),) * 2)
        return Rect((0, 0), Layout(skin).size(tree, room.size)).move_to(center=room.center)

    def build(self, sheet: Sheet) -> None:
        if self.sheet is None:
            sheet.forget()  # A new panel must not inherit the scrolling of the one before it.
        self.sheet, tree = sheet, self.describe()
        self.rect = self.place(sheet.skin, tree)
        build(sheet, tree, self.rect)


P = TypeVar("P", bound=FramedPanel)


class PanelLayer(Modals[P]):
    """Holds a scene's open panels, and builds and draws the one in front."""

    def __init__(
        self, gui: Gui, changed: Callable[[], object] = lambda: None, height: int = 1
    ) -> None:
        super().__init__(changed)
        self.gui, self.sheet = gui, Sheet(gui, height)
        self.tab_stops: Callable[[], Sequence[Button]] = lambda: self.sheet.buttons
        """The buttons that Tab visits while a panel is open."""
        self._shade = Surface((0, 0))

    def open(self, modal: P) -> None:
        modal.tab_stops = self.tab_stops
        super().open(modal)

    def sync(self, skin: Skin, size: tuple[int, int], *state: Hashable) -> None:
        """Rebuild the front panel if it, the skin, the window's size or `state` has changed."""
        panel = self.top
        self.gui.fit(size)
        if self.sheet.outdated(skin, size, panel, panel and panel.state(), *state) and panel:
            panel.build(self.sheet)

    def over_shade(self, opacity: int, seconds: float = 0) -> list[Layer]:
        """The front panel, over a black shade of this opacity that dims the whole window."""
        if self.top is None:
            return []
        if self._shade.size != self.gui.window_resolution:
            self._shade = Surface(self.gui.window_resolution, pygame.SRCALPHA)
            self._shade.fill((0, 0, 0, opacity))
        return [Layer(self._shade, 0, 0), *self.gui.layers(seconds)]

    def report(self, around: Sequence[Shown]) -> Report:
        return Report(around, self.top, self.sheet.shown)
