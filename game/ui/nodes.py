"""What a panel is described with. Lengths are in points; `layout` turns them into places.

Nodes are values. Two trees that show the same are equal, whatever their callbacks.
"""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field, fields
from functools import cache, partial
from operator import attrgetter
from typing import Any, ClassVar, Final, Literal

from pygame import Surface

from game.render.shapes import Size
from game.render.skin import Skin
from game.render.text import Align

CONTROL: Final = 48
"""The least size of anything to press."""
GAP: Final = 4

Tone = Literal["ink", "faint", "highlight", "accent"]
State = dict[str, object]


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Node:
    """Takes up room, and shows nothing."""

    role: ClassVar[str] = "space"
    name: str = ""
    """The same in every language. A node without one is named after its place in the tree."""
    width: float = 0
    """The width that the node asks for. With 0, it asks for what its content needs."""
    widest: float = 0
    height: float = 0
    """The node's least height."""
    grow: float = 0
    """The node's share of any spare or missing length in its row or column."""

    @property
    def state(self) -> State:
        return {}

    # A dataclass would compile these three afresh for every kind of node, which slows the launch.
    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and _values(self) == _values(other)

    def __hash__(self) -> int:
        return hash(_values(self))

    def __repr__(self) -> str:
        values = ", ".join(f"{one.name}={getattr(self, one.name)!r}" for one in fields(self))
        return f"{type(self).__name__}({values})"


def _values(node: object) -> object:
    """The values by which a node is compared."""
    kind: type = type(node)
    return _values_getter(kind)(node)


@cache
def _values_getter(kind: type[Node]) -> Callable[[object], object]:
    return attrgetter(*(one.name for one in fields(kind) if one.compare))


Space = Node


@dataclass(frozen=True, eq=False, repr=False)
class Group(Node):
    """Holds other nodes."""

    children: Sequence[Node]
    gap: float = GAP
    box: str = ""
    """The style's box that lies behind it, and gives its text a colour."""
    padding: tuple[float, float] = (0, 0)
    solid: bool = False
    """Whether the group stops presses from reaching whatever lies under it."""
    centred: bool = False


@dataclass(frozen=True, eq=False, repr=False)
class Row(Group):
    """Its children lie side by side."""

    role = "row"
    even: bool = False


@dataclass(frozen=True, eq=False, repr=False)
class Column(Group):
    """Its children lie one below another."""

    role = "column"


@dataclass(frozen=True, eq=False, repr=False)
class Scroll(Column):
    """A column that scrolls if it is given less height than it needs."""

    role = "scroll"


@dataclass(frozen=True, eq=False, repr=False)
class Grid(Group):
    """Its children fill rows of equal cells."""

    role = "grid"
    across: tuple[int, int] = (1, 99)
    """The fewest and the most cells in a row."""
    cell: float = 1
    """The least width of a cell. A row holds as many cells of this width as fit."""
    fill: bool = False
    """The cells of a short last row widen to fill it."""


@dataclass(frozen=True, eq=False, repr=False)
class FirstFit(Node):
    """Shows the first of its options that fits the width, or the last if none does."""

    options: Sequence[Node]


@dataclass(frozen=True, eq=False, repr=False)
class Leaf(Node):
    """A node that has words."""

    words: str = ""
    """The node's text or, for a picture or an icon, what a screen reader says."""
    spoken: str | None = field(default=None, kw_only=True)
    """What a listener hears in place of `words`, if those make no sense on their own."""


@dataclass(frozen=True, eq=False, repr=False)
class Text(Leaf):
    """Words to read."""

    role = "text"
    points: float = 15.5
    font: str = "text"
    tone: Tone = "ink"
    align: Align = "left"
    label: bool = False
    """Whether the text shrinks to stay on one line before it wraps."""
    styled: bool = False
    """Whether the style may change the text's case, for example to capitals."""
    tallest: float = 0
    top: bool = False
    """Whether the text lies at the top of its place, instead of in the middle."""


def label(words: str, points: float, font: str = "bold", **details: Any) -> Text:
    return Text(words, points, font, label=True, styled=True, **details)


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Icon(Leaf):
    """One of the named icons."""

    role = "picture"
    icon: str
    points: float
    tone: Tone = "ink"


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Picture(Leaf):
    """Painted by a function, at the size that the layout gives it."""

    role = "picture"
    paint: Callable[[Skin, Size], Surface] = field(compare=False)
    shows: Hashable = None
    """A value for what the picture shows. The picture is painted again when it changes."""


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Slider(Picture):
    """A picture along which the player picks one of `count` values."""

    role = "slider"
    value: int
    count: int
    on_slide: Callable[[int], object] = field(compare=False)
    inset: float = 0
    """The distance from each end of the slider to where its values begin."""

    @property
    def state(self) -> State:
        return {"value": self.value, "count": self.count}


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Control(Leaf):
    """A node that takes input while it is enabled."""

    enabled: bool = True

    @property
    def state(self) -> State:
        return {"enabled": self.enabled}


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Button(Control):
    """Calls `on_press` when it is pressed."""

    role = "button"
    on_press: Callable[[], object] = field(compare=False)
    icon: str = ""
    icon_only: bool = False
    box: str = "button"
    """With no box, the button's icon and words lie straight on whatever is behind it."""
    warns: bool = False
    """Whether its icon is red, because pressing it gives something up."""
    bare: bool = False
    """Whether to draw only the icon, in the ink of the box that the button lies on."""
    picture: Surface | None = None
    chosen: bool = False
    content: Group | None = None
    """Nodes that the button shows in place of its words."""
    tip: str = ""
    """What its tooltip adds to its words, such as a key."""
    points: float = 0
    """A fixed font size for the words, which then wrap rather than shrink."""

    @property
    def state(self) -> State:
        return {"enabled": self.enabled, "chosen": self.chosen}


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class MenuEntry(Button):
    """An entry of a classic menu. The menu, not the `Gui`, tracks its keyboard focus."""


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Switch(Control):
    """Turns something on or off."""

    role = "switch"
    on: bool
    on_change: Callable[[bool], object] = field(compare=False)
    captioned: bool = True
    """Whether the switch shows its own words. Set it to False if a label stands beside it."""

    @property
    def state(self) -> State:
        return {"enabled": self.enabled, "on": self.on}


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Choice(Control):
    """One of several values. It shows them all, each as a button named `name:value`."""

    role = "choice"
    values: Mapping[Any, str]
    value: Any
    on_choose: Callable[[Any], object] = field(compare=False)
    cell: float = 84
    """The least width of a value."""
    pictures: Mapping[Any, Surface] = field(default_factory=dict)

    @property
    def state(self) -> State:
        return {"enabled": self.enabled, "value": self.value, "values": list(self.values)}

    @property
    def buttons(self) -> Grid:
        buttons = [
            Button(
                words,
                name=f"{self.name}:{value}",
                on_press=partial(self.on_choose, value),
                box="tile",
                chosen=value == self.value,
                enabled=self.enabled,
                picture=self.pictures.get(value),
            )
            for value, words in self.values.items()
        ]
        return Grid(buttons, across=(1, len(buttons)), cell=self.cell)


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Field(Control):
    """A line to type in."""

    role = "field"
    text: str = field(compare=False)
    on_change: Callable[[str], object] = field(compare=False)
    digits_only: bool = False

    @property
    def state(self) -> State:
        return {"enabled": self.enabled, "text": self.text}
