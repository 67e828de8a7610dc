"""Whether anybody is listening."""

from collections.abc import Callable

from game.translation import _


class Hearing:
    """Whether a screen reader or the voice is on. The loop and the scene share one instance."""

    def __init__(self) -> None:
        self.reader = False
        """A screen reader is on."""
        self.voice = False
        """The player has asked for the system's voice."""
        self.voice_failed = False

    @property
    def on(self) -> bool:
        return self.reader or self.voice

    def follow(self, speak_moves: bool, tell: Callable[[str], None]) -> None:
        """Follow the Speak moves setting, and report a missing voice. It is called each step."""
        self.voice = speak_moves
        if self.voice_failed:
            self.voice_failed = False
            tell(_("Speak moves can't speak: this computer has no voice for this language."))
