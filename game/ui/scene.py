"""What the application's loop needs of whatever fills the window."""

from typing import Protocol

from pygame.event import Event

from game.render.compositor import Frame


class Host(Protocol):
    """What a scene may ask of the window."""

    next_table: str | None

    @property
    def size(self) -> tuple[int, int]:
        """In pixels."""

    @property
    def scale(self) -> float:
        """Pixels to a point."""

    @property
    def frame_ms(self) -> float: ...
    def toggle_fullscreen(self) -> None: ...
    def minimise(self) -> None: ...
    def quit(self) -> None: ...

    def restart(self) -> None:
        """Quit, and start the version that is now installed."""

    def switch_table(self, name: str) -> None:
        """End this scene, and carry on with another profile."""


class Scene(Protocol):
    @property
    def lively(self) -> bool:
        """Whether it wants the full frame rate."""

    @property
    def hidden(self) -> bool:
        """Whether it is minimised. No time passes then."""

    @property
    def front(self) -> object:
        """It changes when something else comes to take the input, such as a panel."""

    def handle(self, event: Event) -> None:
        """Positions are in pixels."""

    def step(self) -> None:
        """Advance by the fixed timestep."""

    def frame(self, blend: float) -> Frame | None:
        """The picture `blend` of a step ahead, or None if nothing can have changed."""
