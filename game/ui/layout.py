"""Measures a tree of nodes and places it. Widths are settled first, and heights follow."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate
from typing import Final, NamedTuple

from pygame import Rect

from game.render.compositor import Layer
from game.render.controls import control_height, natural_width
from game.render.skin import Skin
from game.render.text import line_width, text_size
from game.ui.nodes import (
    CONTROL,
    Button,
    Choice,
    Column,
    Field,
    FirstFit,
    Grid,
    Group,
    Icon,
    Node,
    Row,
    Scroll,
    Switch,
    Text,
)
from game.ui.painting import layer_of, lettering_of, look_of

_TILE_WIDTH: Final = 130


class Placed(NamedTuple):
    node: Node
    name: str
    rect: Rect
    """The node's place. In a scrolling area, this is its place before any scrolling."""
    box: str
    """The style's box that it lies on."""
    children: Sequence["Placed"] = ()

    def walk(self) -> Iterator["Placed"]:
        yield self
        for child in self.children:
            yield from child.walk()


class Layout:
    def __init__(self, skin: Skin) -> None:
        self._skin, self._px = skin, skin.px
        self._heights: dict[tuple[int, int], tuple[Node, int]] = {}
        """Cached heights, by node id and width. Holding the node keeps its id from being reused."""

    def size(self, node: Node, room: tuple[int, int]) -> tuple[int, int]:
        """The size that a node takes when it is offered this much room."""
        width = min(self.width(node), room[0])
        return width, min(self.height(node, width), room[1])

    def width(self, node: Node) -> int:
        """The width that a node asks for, in pixels."""
        if node.width:
            return self._px(node.width)
        match node:
            case FirstFit():
                return self.width(node.options[0])
            case Group():
                return self._content_width(node) + self._margins(node)[0]
            case Text():
                return line_width(self._skin, lettering_of(self._skin, node))
            case Icon():
                return self._px(node.points)
            case Button(content=Group() as content):
                return self.width(_on_button(node, content))
            case Button():
                look = look_of(node, "")
                return natural_width(self._skin, look) if look.label else self._px(CONTROL)
            case Switch() | Field():
                return self._px(_TILE_WIDTH)
            case Choice():
                return self.width(node.buttons)
        return 0

    def height(self, node: Node, width: int) -> int:
        """The height that a node needs at this width, in pixels."""
        key = id(node), width
        if key not in self._heights:
            self._heights[key] = node, self._measure_height(node, width)
        return self._heights[key][1]

    def _measure_height(self, node: Node, width: int) -> int:
        needed = 0
        match node:
            case FirstFit():
                needed = self.height(self._fitting(node, width), width)
            case Group():
                across, down = self._margins(node)
                lines = [self._line_height(line) for line in self._lines(node, width - across)]
                needed = sum(lines) + self._px(node.gap) * max(0, len(lines) - 1) + down
            case Text():
                needed = text_size(self._skin, lettering_of(self._skin, node), width)[1]
            case Icon():
                needed = self._px(node.points)
            case Button(content=Group() as content):
                needed = max(self._px(CONTROL), self.height(_on_button(node, content), width))
            case Button() | Switch():
                words = control_height(self._skin, look_of(node, "panel"), width)
                needed = max(self._px(CONTROL), words)
            case Choice():
                needed = self.height(node.buttons, width)
            case Field():
                needed = self._px(CONTROL)
        return max(needed, self._px(node.height))

    def place(self, node: Node, rect: Rect, name: str = "", box: str = "") -> Placed:
        name = node.name or name
        if isinstance(node, FirstFit):
            return self.place(self._fitting(node, rect.w), rect, name, box)
        if isinstance(node, Choice):
            return Placed(node, name, rect, box, [self.place(node.buttons, rect, name, box)])
        if isinstance(node, Button) and node.content:
            content = self.place(_on_button(node, node.content), rect, name, box)
            return Placed(node, name, rect, box, content.children)
        if not isinstance(node, Group):
            return Placed(node, name, rect, box)
        places = self._places(node, self._inside(node, rect))
        children = [
            self.place(child, place, f"{name}.{number}", node.box or box)
            for number, (child, place) in enumerate(places)
        ]
        return Placed(node, name, rect, box, children)

    def layers(self, placed: Placed) -> list[Layer]:
        """The pictures of a tree that has no controls."""
        found = (layer_of(self._skin, p.node, p.rect, p.box) for p in placed.walk())
        return [layer for layer in found if layer]

    def _fitting(self, node: FirstFit, width: int) -> Node:
        return next((o for o in node.options if self.width(o) <= width), node.options[-1])

    def _inside(self, group: Group, rect: Rect) -> Rect:
        inside = self._skin.inside(group.box, rect) if group.box else rect
        return inside.inflate(-2 * self._px(group.padding[0]), -2 * self._px(group.padding[1]))

    def _margins(self, group: Group) -> tuple[int, int]:
        inside = self._inside(group, Rect())
        return -inside.w, -inside.h

    def _content_width(self, group: Group) -> int:
        widths = [self.width(child) for child in group.children]
        if isinstance(group, Column) or not widths:
            return max(widths, default=0)
        if isinstance(group, Grid):
            widths = [max(self._px(group.cell), *widths)] * min(len(widths), group.across[1])
        elif isinstance(group, Row) and group.even:
            widths = [max(widths)] * len(widths)
        return sum(widths) + self._px(group.gap) * (len(widths) - 1)

    def _lines(self, group: Group, width: int) -> list[list[tuple[Node, int]]]:
        """A group's children in lines from the top, each child with its width."""
        children, gap = group.children, self._px(group.gap)
        if isinstance(group, Column) or not children:
            return [[(child, width)] for child in children]
        if isinstance(group, Row) and not group.even:
            return [list(zip(children, self._row_widths(group, width), strict=True))]
        across, fill = len(children), False
        if isinstance(group, Grid):
            fitting = (width + gap) // max(1, self._px(group.cell) + gap)
            across, fill = max(group.across[0], min(group.across[1], fitting)), group.fill
        lines = []
        for start in range(0, len(children), across):
            line = children[start : start + across]
            count = len(line) if fill else across
            widths = _shares(width - gap * (count - 1), [1] * count)
            lines.append(list(zip(line, widths, strict=False)))
        return lines

    def _line_height(self, line: list[tuple[Node, int]]) -> int:
        return max(self.height(child, width) for child, width in line)

    def _row_widths(self, row: Row, width: int) -> list[int]:
        room = width - self._px(row.gap) * (len(row.children) - 1)
        widths = [self.width(child) for child in row.children]
        least = [min(wanted, self._px(CONTROL)) for wanted in widths]
        most = [self._px(child.widest) or room for child in row.children]
        widths = _adjusted(widths, room, [child.grow for child in row.children], least, most)
        if sum(widths) > room:
            # If the row is still too wide, shrink the other children too, except small ones.
            widths = _adjusted(widths, room, list(widths), least, most)
        return widths if sum(widths) <= room else _shares(max(0, room), widths)

    def _places(self, group: Group, inside: Rect) -> Iterator[tuple[Node, Rect]]:
        lines, gap = self._lines(group, inside.w), self._px(group.gap)
        is_row = isinstance(group, Row)
        heights = [inside.h if is_row else self._line_height(line) for line in lines]
        room, y = inside.h - gap * (len(lines) - 1), inside.y
        if isinstance(group, Column) and not isinstance(group, Scroll):
            children = group.children
            least = [0 if _scrolls(c) else h for c, h in zip(children, heights, strict=True)]
            growth = [child.grow or _scrolls(child) for child in children]
            heights = _adjusted(heights, room, growth, least, [room] * len(lines))
            y += (room - sum(heights)) // 2 if group.centred else 0
        for line, height in zip(lines, heights, strict=True):
            spare = inside.w - sum(width for _, width in line) - gap * (len(line) - 1)
            x = inside.x + spare // 2 if group.centred else inside.x
            for child, width in line:
                yield child, Rect(x, y, width, height)
                x += width + gap
            y += height + gap


def _on_button(button: Button, content: Group) -> Group:
    return content if button.bare else replace(content, box=look_of(button, "").box)


def _scrolls(node: Node) -> bool:
    return isinstance(node, Scroll) or (
        isinstance(node, Group) and any(map(_scrolls, node.children))
    )


def _shares(total: int, weights: Sequence[float]) -> list[int]:
    """Whole numbers in these proportions, that add up to `total`."""
    edges = [round(total * upto / sum(weights)) for upto in accumulate(weights)]
    return [edge - before for before, edge in zip([0, *edges], edges, strict=False)]


def _adjusted(
    lengths: list[int], room: int, growth: Sequence[float], least: list[int], most: list[int]
) -> list[int]:
    """Grow or shrink `lengths` towards a total of `room`, by weight and within their limits."""
    lengths, weights = list(lengths), list(growth)
    while sum(lengths) != room and any(weights):
        for place, share in enumerate(_shares(room - sum(lengths), weights)):
            wanted = lengths[place] + share
            lengths[place] = max(least[place], min(max(most[place], lengths[place]), wanted))
            if lengths[place] != wanted:
                weights[place] = 0
    return lengths
