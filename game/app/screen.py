"""What the real window and its stand-in off screen have in common."""

from abc import ABC, abstractmethod
from collections.abc import Callable

from pygame import Rect, Surface
from pygame.event import Event

from game.ui.access.hearing import Hearing
from game.ui.access.reader import ReaderLink


class Screen(ABC):
    """The loop draws on it, and it is the scenes' `Host`."""

    surface: Surface
    size: tuple[int, int]
    scale: float
    has_title_bar = False
    """Whether the system draws one. Where it does not, a scene may paint its own."""
    rate = 60
    """How many frames it shows a second."""

    def __init__(self) -> None:
        self.frame_ms = 0.0
        self.closed = self.restarting = False
        self.next_table: str | None = None
        self.may_quit: Callable[[], bool] = lambda: True
        self.hearing, self.reader = Hearing(), ReaderLink()

    @property
    def title_words(self) -> str:
        return "Cascade"

    @property
    def desktop_place(self) -> tuple[Rect, bool]:
        """Where it lies on the desktop, and whether it has the keyboard."""
        return Rect((0, 0), self.size), True

    @property
    def pointer_scale(self) -> float:
        """Pixels to a unit of the mouse's position."""
        return self.scale

    def observe(self, event: Event) -> None:  # noqa: B027  (only a real window needs these two)
        """It is told of each event before the scene is."""

    def remember(self) -> None:  # noqa: B027
        """At each turn, store whatever has changed about the window."""

    def upright(self, event: Event) -> Event:
        """With its place as the scene has it, on a screen that is turned."""
        return event

    def present(self, repainted: list[Rect]) -> None:
        self.flip()

    def switch_table(self, name: str) -> None:
        self.next_table = name

    def quit(self) -> None:
        if self.may_quit():
            self.close()

    def close(self) -> None:
        self.closed = True

    def restart(self) -> None:
        self.closed = self.restarting = True

    def close_requested(self) -> None:
        """By the window's own button, or Alt+F4."""
        self.quit()

    @abstractmethod
    def toggle_fullscreen(self) -> None: ...

    @abstractmethod
    def minimise(self) -> None: ...

    @abstractmethod
    def refresh(self) -> bool:
        """Follow the system's changes to the window. True if the picture has been lost."""

    @abstractmethod
    def flip(self) -> None: ...
