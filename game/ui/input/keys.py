"""Names for key presses, whatever the keyboard's layout."""

from string import ascii_lowercase
from typing import Final

import pygame
from pygame.event import Event

from game.translation import pgettext

KEY_REPEAT: Final = pygame.event.custom_type()
"""The event for a held key. It has a `KEYDOWN`'s fields, and only repeatable actions take it."""

_KEY_NAMES: Final = {"return": "Enter", "enter": "Enter", "escape": "Esc", "=": "+"}
_CONTROL: Final = pygame.KMOD_CTRL | pygame.KMOD_GUI
_US_KEYS: Final = dict(enumerate(map(ord, ascii_lowercase + "1234567890"), pygame.KSCAN_A))
_SCANCODES: Final = pygame.key.ScancodeWrapper(range(512))  # type: ignore[arg-type]
"""Maps a key to its scancode in the present layout, or to 0 if the layout lacks the key."""


def shortcut_key(event: Event) -> int:
    """The event's key or, in a layout with no Latin letters, the US key in the same place."""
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
    control = "Ctrl+" if held & _CONTROL else ""
    alt = "Alt+" if held & pygame.KMOD_ALT else ""
    shift = "Shift+" if held & pygame.KMOD_SHIFT and name != "+" else ""
    return control + alt + shift + name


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
