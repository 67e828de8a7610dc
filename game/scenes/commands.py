"""What a table can be told to do. Its buttons, menus and keys are all built from these."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Final, Generic, TypeVar

from game.ui.keys import key_name as key_name  # It was here in 1.0.

T = TypeVar("T")


@dataclass(frozen=True)
class Command(Generic[T]):
    """`T` is the kind of scene that it acts on."""

    name: str
    label: str
    run: Callable[[T], object]
    keys: tuple[str, ...] = ()
    """Such as `Ctrl+Z`, where Ctrl is also the Mac's Cmd."""
    icon: str = ""
    available: Callable[[T], bool] = lambda table: True
    destructive: bool = False
    private: bool = False
    """It reaches outside the game, so a public table lacks it."""


FULL_SCREEN: Final = Command[Any](
    "fullscreen",
    "Full screen",
    lambda t: t.host.toggle_fullscreen(),
    ("F11", "Alt+Enter"),
    private=True,
)
QUIT: Final = Command[Any](
    "quit", "Quit", lambda t: t.host.quit(), ("Ctrl+Q",), "logout", private=True
)
