"""Fills a sheet with the elements that a tree of nodes describes."""

from collections.abc import Sequence
from functools import partial

import pygame
from pygame import Rect
from pygame.event import Event

from game.render.compositor import Layer
from game.render.controls import paint_control
from game.ui import gui
from game.ui.layout import Layout, Placed
from game.ui.nodes import Button, Field, Group, Leaf, Node, Picture, Scroll, Slider, Switch
from game.ui.painting import layer_of, look_of
from game.ui.scroller import Scroller
from game.ui.sheet import Sheet
from game.ui.text_field import TextField


def build(sheet: Sheet, node: Node, rect: Rect) -> Placed:
    return build_all(sheet, [(node, rect)])[0]


def build_all(sheet: Sheet, trees: Sequence[tuple[Node, Rect]]) -> list[Placed]:
    """Build several trees as one, so that a press in any of them survives the rebuild."""
    placed = [Layout(sheet.skin).place(node, rect) for node, rect in trees]
    for tree in placed:
        _add(sheet, tree, described=True)
    sheet.carry_on()
    return placed


def _add(sheet: Sheet, placed: Placed, *, described: bool) -> None:
    node, name, rect = placed.node, placed.name, placed.rect
    if described and isinstance(node, Leaf):
        sheet.describe(node, rect, name)
    if isinstance(node, Button | Switch):
        _add_control(sheet, placed, node)
    elif isinstance(node, Field):
        _add_field(sheet, placed, node)
    elif isinstance(node, Scroll):
        _add_scroller(sheet, placed, node)
        return
    elif isinstance(node, Picture) and not isinstance(node, Slider):
        sheet.add(_LatePicture(sheet, placed))
    elif layer := layer_of(sheet.skin, node, rect, placed.box):
        if isinstance(node, Slider):
            sheet.add(_Slider(sheet, placed, node, layer))
        else:
            solid = isinstance(node, Group) and node.solid
            sheet.add(gui.Picture(sheet.gui, sheet.height, rect, [layer], solid))
    for child in placed.children:
        _add(sheet, child, described=described and not isinstance(node, Leaf))


def _add_control(sheet: Sheet, placed: Placed, node: Button | Switch) -> None:
    press = node.on_press if isinstance(node, Button) else partial(node.on_change, not node.on)
    look = look_of(node, placed.box)
    paint = partial(paint_control, sheet.skin, look, placed.rect.size)
    button = gui.Button(
        sheet.gui, sheet.height, placed.name, placed.rect, paint, press, lambda: node.enabled
    )
    sheet.add(button)
    if isinstance(node, Button) and not look.label and (node.tip or not node.content):
        button.tooltip = "  ·  ".join(filter(None, (node.words, node.tip)))


def _add_field(sheet: Sheet, placed: Placed, node: Field) -> None:
    px, well = sheet.skin.px, sheet.skin.boxed("well", placed.rect)
    sheet.add(gui.Picture(sheet.gui, sheet.height, placed.rect, [well]))
    field = sheet.add(TextField(sheet, placed.rect.inflate(-px(16), -px(10)), node.text))
    field.name, field.on_change = placed.name, node.on_change
    if node.digits_only:
        field.take_digits_only()


def _add_scroller(sheet: Sheet, placed: Placed, node: Scroll) -> None:
    skin, rect = sheet.skin, placed.rect
    length, inset = Layout(skin).height(node, rect.w), skin.px(node.padding[1])
    scroller = sheet.add(Scroller(sheet.gui, sheet.height, rect, [], skin, 0, length, inset))
    scroller.name, first = placed.name, len(sheet.elements)
    for child in placed.children:
        _add(sheet, child, described=True)
    for element in sheet.elements[first:]:
        assert isinstance(element, gui.Element)
        scroller.hold(element)


class _LatePicture(gui.Picture):
    """Painted when it first comes into sight, so that a long gallery opens at once."""

    def __init__(self, sheet: Sheet, placed: Placed) -> None:
        super().__init__(sheet.gui, sheet.height, placed.rect, [])
        self._paint = partial(layer_of, sheet.skin, placed.node, box=placed.box)

    def layers(self) -> Sequence[Layer]:
        if not self._layers and (layer := self._paint(Rect(self.rect))):
            self._layers = [layer]
        return self._layers


class _Slider(gui.Picture):
    def __init__(self, sheet: Sheet, placed: Placed, node: Slider, layer: Layer) -> None:
        super().__init__(sheet.gui, sheet.height, placed.rect, [layer], solid=True)
        self.name, self._node = placed.name, node
        self.track = placed.rect.inflate(-2 * sheet.skin.px(node.inset), 0)
        self._sliding = False

    def carry_on_from(self, old: "_Slider") -> None:
        self._sliding = old._sliding

    def observe(self, event: Event) -> None:
        self._sliding &= event.type != pygame.MOUSEBUTTONUP

    def process_event(self, event: Event) -> bool:
        self._sliding |= super().process_event(event)
        if not self._sliding or event.type not in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEMOTION):
            return False
        value = (event.pos[0] - self.track.x) * self._node.count // max(1, self.track.w)
        self._node.on_slide(max(0, min(self._node.count - 1, value)))
        return True
