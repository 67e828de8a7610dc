"""What the application's loop needs of whatever fills the window."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Protocol

from pygame.event import Event

from game.render.compositor import Frame
from game.ui.access.hearing import Hearing
from game.ui.access.report import Report


class Host(Protocol):
    """What a scene may ask of the window."""

    next_table: str | None
    hearing: Hearing
    has_title_bar: bool
    """Whether the system draws a title bar. If it does not, a scene may paint its own."""
    may_quit: Callable[[], bool]
    """Called when the player wants to quit. Returning False keeps the program running."""

    @property
    def size(self) -> tuple[int, int]:
        """The window's size in pixels."""

    @property
    def scale(self) -> float:
        """Pixels per point."""

    @property
    def frame_ms(self) -> float: ...
    def toggle_fullscreen(self) -> None: ...
    def minimise(self) -> None: ...
    def quit(self) -> None: ...

    def close(self) -> None:
        """Quit without asking."""

    def restart(self) -> None:
        """Quit, and start the version that is now installed."""

    def switch_table(self, name: str) -> None:
        """End this scene, and carry on with another profile, a link, or the panel "games"."""


class Scene(Protocol):
    @property
    def lively(self) -> bool:
        """Whether it wants the full frame rate."""

    @property
    def hidden(self) -> bool:
        """Whether it is minimised. No time passes then."""

    @property
    def front(self) -> object:
        """Identifies what takes input now. It changes when, for example, a panel opens."""

    def handle(self, event: Event) -> None:
        """Handle an event, whose positions are in pixels."""

    def step(self) -> None:
        """Advance by the fixed timestep."""

    def frame(self, blend: float) -> Frame | None:
        """The picture `blend` of a step ahead, or None if nothing can have changed."""

    def report(self) -> Report:
        """All that shows, for tests and for whoever listens."""


class Restful(ABC):
    """A scene that knows when it next has work to do, so that the loop can sleep until then."""

    @abstractmethod
    def quiet_steps(self, most: int) -> int:
        """In how many steps, up to `most`, it next changes by itself. 0 if it cannot tell."""

    @abstractmethod
    def skip(self, steps: int) -> None:
        """Let the time of some quiet steps pass, without taking them one by one."""


class PlayerScene(Scene, Protocol):
    """A scene that a player can be switched to: a table, or anything else."""

    def invalidate(self) -> None:
        """Something has changed without any input: draw the next frame."""

    def settle(self) -> None:
        """Let whatever moves come to rest."""

    def open_panel(self, name: str) -> None: ...
    def tell(self, sentence: str) -> None: ...

    def offer(self, question: str, answer: str, on_yes: Callable[[], object]) -> bool:
        """Ask the player a question. Return False, without asking, if they are busy."""

    def close(self) -> None:
        """Save everything, and cancel its searches."""
