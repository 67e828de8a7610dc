"""The window as a listener has it: a tree of items, which knows no screen reader's library."""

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
    """No other item of the tree has it, and it outlasts a change of words."""
    kind: ItemKind
    words: str
    rect: Rect | None = None
    children: Sequence["Item"] = ()
    detail: str = ""
    value: str = ""
    place: tuple[int, int] = (0, 0)
    """A slider's value and its last; the two ends of what is selected in a field."""
    on: bool | None = None
    enabled: bool = True
    focused: bool = False
    live: bool = False
    """Its words are said when they appear."""
    focus: Callable[[], object] | None = field(default=None, compare=False)
    press: Callable[[], Sequence[Event]] | None = field(default=None, compare=False)
    """Gives the events of a hand that presses it, so that it is pressed in no other way."""
    change: Callable[[str], object] | None = field(default=None, compare=False)

    def walk(self) -> Iterator["Item"]:
        yield self
        for child in self.children:
            yield from child.walk()

    def path_to_focus(self) -> list["Item"]:
        """From itself down to the first item that has the focus; empty if none has."""
        for child in self.children:
            if path := child.path_to_focus():
                return [self, *path]
        return [self] if self.focused else []


class Board(Protocol):
    """What a scene has for a listener besides its widgets."""

    def items(self) -> Sequence[Item]: ...

    def news(self) -> str:
        """All that there is to say since it was last asked."""

    def greeting(self) -> str:
        """For a listener who has just come."""
