"""What a table can be told to do. Its buttons, menus and keys are all built from these."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any, Final, Generic, TypeVar

from game.translation import N_, _
from game.ui.input.keys import key_words
from game.ui.nodes import Button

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
    """Whether the command reaches outside the game. A public table leaves such commands out."""
    switched_on: Callable[[T], bool] = lambda table: False
    panel: str = ""
    """The name of the panel that it opens."""


class Commands(Generic[T]):
    """A scene's commands, bound to it so that panels can run them without holding the scene."""

    def __init__(self, scene: T, commands: Mapping[str, Command[T]]) -> None:
        self._scene, self._commands = scene, commands

    def __iter__(self) -> Iterator[Command[T]]:
        return iter(self._commands.values())

    def __contains__(self, name: str) -> bool:
        return name in self._commands

    def run(self, name: str) -> None:
        if self._commands[name].available(self._scene):
            self._commands[name].run(self._scene)

    def button(self, name: str) -> Button:
        command = self._commands[name]
        return Button(
            _(command.label),
            name=name,
            icon=command.icon,
            box="danger" if command.destructive else "button",
            on_press=partial(self.run, name),
            enabled=command.available(self._scene),
            tip=key_words(command.keys[0]) if command.keys else "",
            chosen=command.switched_on(self._scene),
        )


FULL_SCREEN: Final = Command[Any](
    "fullscreen",
    N_("Full screen"),
    lambda t: t.host.toggle_fullscreen(),
    ("F11", "Alt+Enter"),
    private=True,
)
QUIT: Final = Command[Any](
    "quit", N_("Quit"), lambda t: t.host.quit(), ("Ctrl+Q",), "logout", private=True
)
