"""What a panel is described with. Lengths are in points; `layout` turns them into places.

Nodes are values. Two trees that show the same are equal, whatever their callbacks.
"""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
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


@dataclass(frozen=True, kw_only=True)
class Node:
    role: ClassVar[str] = "space"
    name: str = ""
    """The same in every language. A node without one is named after its place in the tree."""
    width: float = 0
    """What it asks for. With none, it asks for what its content needs."""
    widest: float = 0
    height: float = 0
    """The least that it takes."""
    grow: float = 0
    """Its share of the room that its row or column has to spare, or lacks."""

    @property
    def state(self) -> State:
        return {}


Space = Node


@dataclass(frozen=True)
class Group(Node):
    children: Sequence[Node]
    gap: float = GAP
    box: str = ""
    """The style's box that lies behind it, and gives its text a colour."""
    padding: tuple[float, float] = (0, 0)
    solid: bool = False
    """It keeps presses from whatever lies under it."""
    centred: bool = False


@dataclass(frozen=True)
class Row(Group):
    role = "row"
    even: bool = False


@dataclass(frozen=True)
class Column(Group):
    role = "column"


@dataclass(frozen=True)
class Scroll(Column):
    """A column that scrolls if it is given less height than it needs."""

    role = "scroll"


@dataclass(frozen=True)
class Grid(Group):
    role = "grid"
    across: tuple[int, int] = (1, 99)
    """The fewest and the most cells in a row."""
    cell: float = 1
    """It has as many in a row as can be this wide."""
    fill: bool = False
    """The cells of a short last row widen to fill it."""


@dataclass(frozen=True)
class FirstFit(Node):
    """The first of these that has the width it asks for; failing that, the last."""

    options: Sequence[Node]


@dataclass(frozen=True)
class Leaf(Node):
    words: str = ""
    """What it says, or for a picture or an icon what a screen reader would say."""
    spoken: str | None = field(default=None, kw_only=True)
    """What a listener is told in their place, where they make sense only beside others."""


@dataclass(frozen=True)
class Text(Leaf):
    role = "text"
    points: float = 15.5
    font: str = "text"
    tone: Tone = "ink"
    align: Align = "left"
    label: bool = False
    """Rather smaller than on two lines."""
    styled: bool = False
    """In the style's own case."""
    tallest: float = 0
    top: bool = False
    """At the top of its place, instead of the middle."""


def label(words: str, points: float, font: str = "bold", **details: Any) -> Text:
    return Text(words, points, font, label=True, styled=True, **details)


@dataclass(frozen=True, kw_only=True)
class Icon(Leaf):
    role = "picture"
    icon: str
    points: float
    tone: Tone = "ink"


@dataclass(frozen=True, kw_only=True)
class Picture(Leaf):
    role = "picture"
    paint: Callable[[Skin, Size], Surface] = field(compare=False)
    shows: Hashable = None
    """It is painted again when this changes."""


@dataclass(frozen=True, kw_only=True)
class Slider(Picture):
    role = "slider"
    value: int
    count: int
    on_slide: Callable[[int], object] = field(compare=False)
    inset: float = 0
    """From each end to where the values begin."""

    @property
    def state(self) -> State:
        return {"value": self.value, "count": self.count}


@dataclass(frozen=True, kw_only=True)
class Control(Leaf):
    enabled: bool = True

    @property
    def state(self) -> State:
        return {"enabled": self.enabled}


@dataclass(frozen=True, kw_only=True)
class Button(Control):
    role = "button"
    on_press: Callable[[], object] = field(compare=False)
    icon: str = ""
    icon_only: bool = False
    box: str = "button"
    bare: bool = False
    """Only its icon, in the ink of the box that it lies on."""
    picture: Surface | None = None
    chosen: bool = False
    content: Group | None = None
    """What it shows in place of its words."""
    tip: str = ""
    """What its tooltip adds to its words, such as a key."""
    points: float = 0
    """A size of its own for its words, which then wrap rather than shrink."""

    @property
    def state(self) -> State:
        return {"enabled": self.enabled, "chosen": self.chosen}


@dataclass(frozen=True, kw_only=True)
class MenuEntry(Button):
    """Its menu, and not the `Gui`, knows whether the keyboard is on it."""


@dataclass(frozen=True, kw_only=True)
class Switch(Control):
    role = "switch"
    on: bool
    on_change: Callable[[bool], object] = field(compare=False)
    captioned: bool = True
    """False where its words stand beside it."""

    @property
    def state(self) -> State:
        return {"enabled": self.enabled, "on": self.on}


@dataclass(frozen=True, kw_only=True)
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


@dataclass(frozen=True, kw_only=True)
class Field(Control):
    role = "field"
    text: str = field(compare=False)
    on_change: Callable[[str], object] = field(compare=False)
    digits_only: bool = False

    @property
    def state(self) -> State:
        return {"enabled": self.enabled, "text": self.text}
