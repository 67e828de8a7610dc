"""Names for key presses."""

from typing import Final

import pygame
from pygame.event import Event

_KEY_NAMES: Final = {"return": "Enter", "enter": "Enter", "escape": "Esc", "=": "+"}


def key_name(event: Event) -> str:
    """A key press spelled as in `Ctrl+Z`, where Ctrl is also the Mac's Cmd."""
    name = pygame.key.name(event.key)
    name = name[1:-1] if len(name) == 3 and name.startswith("[") else name  # The number pad.
    name = _KEY_NAMES.get(name, name.title())
    held = getattr(event, "mod", 0)
    control = "Ctrl+" * bool(held & (pygame.KMOD_CTRL | pygame.KMOD_GUI))
    shift = "Shift+" * bool(held & pygame.KMOD_SHIFT and name != "+")
    return control + "Alt+" * bool(held & pygame.KMOD_ALT) + shift + name
