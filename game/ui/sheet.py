"""A group of controls that is built, and thrown away, as one."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import TypeVar

from pygame import Rect, Surface
from pygame_gui.core import UIElement

from game.render.compositor import Layer
from game.render.controls import Look, paint_control
from game.render.skin import Skin
from game.ui.gui import Button, Gui, Picture

E = TypeVar("E", bound=UIElement)


class Sheet:
    """Controls are never updated: when what they show changes, the sheet is built again."""

    skin: Skin

    def __init__(self, gui: Gui, height: int) -> None:
        self.gui, self.height = gui, height
        self.elements: list[UIElement] = []
        self._built_for: Hashable = None

    @property
    def buttons(self) -> list[Button]:
        return [element for element in self.elements if isinstance(element, Button)]

    def outdated(self, skin: Skin, *state: Hashable) -> bool:
        """If the state is new, empty the sheet for the caller to fill."""
        if self._built_for == (skin, state):
            return False
        for element in self.elements:
            element.kill()
        self.elements.clear()
        self.skin, self._built_for = skin, (skin, state)
        return True

    def add(self, element: E) -> E:
        self.elements.append(element)
        return element

    def box(self, name: str, rect: Rect, *, solid: bool = False) -> None:
        self.add(Picture(self.gui, self.height, rect, [self.skin.boxed(name, rect)], solid))

    def picture(self, image: Surface, **place: object) -> Rect:
        """Placed by any rectangle attribute, such as `center=` or `midleft=`."""
        rect = image.get_rect(**place)
        self.add(Picture(self.gui, self.height, rect, [Layer(image, *rect.topleft)]))
        return rect

    def button(
        self,
        name: str,
        rect: Rect,
        look: Look,
        on_press: Callable[[], object],
        available: Callable[[], bool] = lambda: True,
        on_reverse: Callable[[], object] | None = None,
    ) -> None:
        paint = partial(paint_control, self.skin, look, rect.size)
        self.add(Button(self.gui, self.height, name, rect, paint, on_press, available, on_reverse))


def columns(rect: Rect, count: int, gap: int) -> list[Rect]:
    """A rectangle cut into equal parts, side by side."""
    edges = [rect.x + round(n * (rect.w + gap) / count) for n in range(count + 1)]
    return [Rect(edges[n], rect.y, edges[n + 1] - edges[n] - gap, rect.h) for n in range(count)]


def cut_top(rect: Rect, height: int, gap: int = 0) -> Rect:
    """Take a row off the top of `rect`, which shrinks."""
    row = Rect(rect.x, rect.y, rect.w, height)
    rect.update(rect.x, row.bottom + gap, rect.w, rect.h - height - gap)
    return row
