"""Names for key presses, whatever the keyboard's layout."""

from string import ascii_lowercase
from typing import Final

import pygame
from pygame.event import Event

from game.translation import pgettext

KEY_REPEAT: Final = pygame.event.custom_type()
"""A held key, with the details of a `KEYDOWN`. Only what should repeat takes it."""

_KEY_NAMES: Final = {"return": "Enter", "enter": "Enter", "escape": "Esc", "=": "+"}
_CONTROL: Final = pygame.KMOD_CTRL | pygame.KMOD_GUI
_US_KEYS: Final = dict(enumerate(map(ord, ascii_lowercase + "1234567890"), pygame.KSCAN_A))
_SCANCODES: Final = pygame.key.ScancodeWrapper(range(512))  # type: ignore[arg-type]
"""By key, in the present layout; 0 for a key that it lacks."""


def shortcut_key(event: Event) -> int:
    """Its key, or where the layout has no Latin letters, the one that a US keyboard has there."""
    key: int = event.key
    place = getattr(event, "scancode", 0)
    if place == pygame.KSCAN_6 and event.mod & _CONTROL and not _SCANCODES[pygame.K_MINUS]:
        return pygame.K_MINUS  # A French keyboard has it here, and SDL reports the digit.
    if place not in _US_KEYS or (chr(key).isalnum() if 0 < key < 128 else False):
        return key
    foreign = not pygame.key.name(key) or not _SCANCODES[_US_KEYS[place]]
    return _US_KEYS[place] if foreign else key


def key_name(event: Event) -> str:
    """A key press spelled as in `Ctrl+Z`, where Ctrl is also the Mac's Cmd."""
    name = pygame.key.name(shortcut_key(event))
    name = name[1:-1] if len(name) == 3 and name.startswith("[") else name  # The number pad.
    name = _KEY_NAMES.get(name, name.title())
    held = getattr(event, "mod", 0)
    control = "Ctrl+" * bool(held & _CONTROL)
    shift = "Shift+" * bool(held & pygame.KMOD_SHIFT and name != "+")
    return control + "Alt+" * bool(held & pygame.KMOD_ALT) + shift + name


def key_words(key: str) -> str:
    """A `key_name` as keyboards of the player's language label it."""
    labels = {
        "Ctrl": pgettext("key", "Ctrl"),
        "Shift": pgettext("key", "Shift"),
        "Enter": pgettext("key", "Enter"),
        "Space": pgettext("key", "Space"),
        "Esc": pgettext("key", "Esc"),
        "Backspace": pgettext("key", "Backspace"),
        "Home": pgettext("key", "Home"),
        "End": pgettext("key", "End"),
        "Left": pgettext("key", "Left"),
        "Right": pgettext("key", "Right"),
        "Up": pgettext("key", "Up"),
        "Down": pgettext("key", "Down"),
    }
    return "+".join(labels.get(part, part) for part in key.split("+"))
