"""A group of controls that is built, and thrown away, as one."""

from collections.abc import Hashable
from dataclasses import replace
from typing import NamedTuple, TypeVar

from pygame import Rect, Surface
from pygame_gui.core import UIElement
from pygame_gui.elements import UITextEntryLine

from game.render.compositor import Layer
from game.render.skin import Skin
from game.ui import nodes
from game.ui.gui import Button, Element, Gui, Painter, Picture
from game.ui.nodes import Leaf

E = TypeVar("E", bound=UIElement)


class Shown(NamedTuple):
    """A node as it shows now."""

    node: Leaf
    name: str
    rect: Rect
    sheet: "Sheet | None" = None
    """The sheet that holds the node. A screen reader finds the focus and presses through it."""


class Sheet:
    """Holds controls. They are never updated: when their content changes, all are rebuilt."""

    skin: Skin

    def __init__(self, gui: Gui, height: int) -> None:
        self.gui, self.height = gui, height
        self.elements: list[UIElement] = []
        self._built_for: Hashable = None
        self._described: list[tuple[Leaf, str, Element]] = []
        self._last: dict[str, UIElement] = {}
        """The named elements of the last build."""

    @property
    def buttons(self) -> list[Button]:
        return [element for element in self.elements if isinstance(element, Button)]

    @property
    def shown(self) -> list[Shown]:
        """The nodes in sight, each with its rectangle clipped to its scrolling area."""
        shown = (
            one._replace(rect=one.rect.clip(marker.window or one.rect))
            for one, marker in self.described
        )
        return [one for one in shown if one.rect]

    @property
    def described(self) -> list[tuple[Shown, Element]]:
        """All nodes, even those scrolled out of sight, each with the element at its place."""
        return [
            (Shown(self._up_to_date(node), name, Rect(marker.rect), self), marker)
            for node, name, marker in self._described
        ]

    def named(self, name: str) -> Element | None:
        return next((e for e in self.elements if isinstance(e, Element) and e.name == name), None)

    def outdated(self, skin: Skin, *state: Hashable) -> bool:
        """If the skin or state is new, empty the sheet and return True. The caller fills it."""
        if self._built_for == (skin, state):
            return False
        self._last = {e.name: e for e in self.elements if isinstance(e, Element) and e.name}
        self.clear()
        self.skin, self._built_for = skin, (skin, state)
        return True

    def clear(self) -> None:
        for element in self.elements:
            element.kill()
        self.elements.clear()
        self._described.clear()

    def add(self, element: E) -> E:
        self.elements.append(element)
        return element

    def forget(self) -> None:
        """Stop the next build from inheriting a press, scrolling or a text cursor from the last."""
        self._last = {}

    def carry_on(self) -> None:
        """Give each element the press, the scrolling or the cursor of the one that it replaces."""
        for element in self.elements:
            if isinstance(element, Element) and type(self._last.get(element.name)) is type(element):
                element.carry_on_from(self._last[element.name])
        self.forget()

    def describe(self, node: Leaf, rect: Rect, name: str = "") -> Picture:
        """Record what shows in a place, however it is painted."""
        marker = self.add(Picture(self.gui, self.height, rect, []))
        self._described.append((node, name or node.name, marker))
        return marker

    def control(self, node: nodes.Button, rect: Rect, paint: Painter) -> Button:
        """Add a button that is drawn by `paint` instead of by the skin."""
        self.describe(node, rect)
        button = Button(
            self.gui, self.height, node.name, rect, paint, node.on_press, lambda: node.enabled
        )
        return self.add(button)

    def picture(self, image: Surface, **place: object) -> Rect:
        """Add a picture, placed by any rectangle attribute, such as `center=` or `midleft=`."""
        rect = image.get_rect(**place)
        self.add(Picture(self.gui, self.height, rect, [Layer(image, *rect.topleft)]))
        return rect

    def _up_to_date(self, node: Leaf) -> Leaf:
        """Give a field's node its present text, since typing does not rebuild the sheet."""
        if isinstance(node, nodes.Field) and isinstance(
            entry := self.named(node.name), UITextEntryLine
        ):
            return replace(node, text=entry.get_text())
        return node


def columns(rect: Rect, count: int, gap: int) -> list[Rect]:
    """A rectangle cut into equal parts, side by side."""
    edges = [rect.x + round(n * (rect.w + gap) / count) for n in range(count + 1)]
    return [Rect(edges[n], rect.y, edges[n + 1] - edges[n] - gap, rect.h) for n in range(count)]


def cut_top(rect: Rect, height: int, gap: int = 0) -> Rect:
    """Take a row off the top of `rect`, which shrinks."""
    row = Rect(rect.x, rect.y, rect.w, height)
    rect.update(rect.x, row.bottom + gap, rect.w, rect.h - height - gap)
    return row
