"""Whether anybody is listening."""

from dataclasses import dataclass


@dataclass
class Hearing:
    """The window has one, which the loop and the scene share."""

    reader: bool = False
    """A screen reader is on."""
    voice: bool = False
    """The player has asked for the system's voice."""
    voice_failed: bool = False
    """For the scene to tell the player of, and clear."""

    @property
    def on(self) -> bool:
        return self.reader or self.voice
