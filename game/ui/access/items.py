"""The window as a tree of items for a listener, independent of any screen reader's library."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Protocol

from pygame import Rect
from pygame.event import Event


class ItemKind(Enum):
    WINDOW = auto()
    DIALOGUE = auto()
    GROUP = auto()
    TEXT = auto()
    PICTURE = auto()
    BUTTON = auto()
    MENU_ITEM = auto()
    SWITCH = auto()
    CHOICE = auto()
    OPTION = auto()
    FIELD = auto()
    SLIDER = auto()
    PILE = auto()
    CARD = auto()


@dataclass(frozen=True)
class Item:
    key: str
    """A key that is unique in the tree, and stays the same when the item's words change."""
    kind: ItemKind
    words: str
    rect: Rect | None = None
    children: Sequence["Item"] = ()
    detail: str = ""
    value: str = ""
    place: tuple[int, int] = (0, 0)
    """For a slider, its value and its maximum. For a field, the two ends of the selection."""
    on: bool | None = None
    enabled: bool = True
    focused: bool = False
    live: bool = False
    """Its words are said when they appear."""
    focus: Callable[[], object] | None = field(default=None, compare=False)
    press: Callable[[], Sequence[Event]] | None = field(default=None, compare=False)
    """Returns the input events that press the item, so that a reader's press is a normal one."""
    change: Callable[[str], object] | None = field(default=None, compare=False)

    def walk(self) -> Iterator["Item"]:
        yield self
        for child in self.children:
            yield from child.walk()

    def path_to_focus(self) -> list["Item"]:
        """The items from this one down to the first that has the focus, or [] if none has."""
        for child in self.children:
            if path := child.path_to_focus():
                return [self, *path]
        return [self] if self.focused else []


class Board(Protocol):
    """What a scene offers to a listener besides its widgets, such as the cards."""

    def items(self) -> Sequence[Item]: ...

    def news(self) -> str:
        """All that there is to say since it was last asked."""

    def greeting(self) -> str:
        """What to say when a listener starts listening."""
