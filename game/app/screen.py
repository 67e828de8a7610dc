"""What the real window and its stand-in off screen have in common."""

from abc import ABC, abstractmethod
from collections.abc import Callable

from pygame import Rect, Surface
from pygame.event import Event

from game.ui.access.hearing import Hearing
from game.ui.access.reader import ReaderLink


class Screen(ABC):
    """What the loop draws on. Scenes know it as their `Host`."""

    surface: Surface
    size: tuple[int, int]
    scale: float
    has_title_bar = False
    """Whether the system draws a title bar. Where it does not, a scene may paint its own."""
    rate = 60
    """The display's refresh rate, in frames a second."""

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
        """The window's rectangle on the desktop, and whether it has the keyboard focus."""
        return Rect((0, 0), self.size), True

    @property
    def pointer_scale(self) -> float:
        """How many pixels there are to one unit of the mouse's coordinates."""
        return self.scale

    def observe(self, event: Event) -> None:  # noqa: B027  (only a real window needs these two)
        """The loop passes each event here before the scene gets it."""

    def remember(self) -> None:  # noqa: B027
        """At each turn, store whatever has changed about the window."""

    def upright(self, event: Event) -> Event:
        """On a rotated screen, convert the event's position to the scene's coordinates."""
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
        """The player has pressed the window's close button, or Alt+F4."""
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
