"""Text input is on only for a field, because an input method takes the letter keys while it is."""

from typing import Final

import pygame
from pygame.event import Event

_MODIFIERS: Final = pygame.KMOD_SHIFT | pygame.KMOD_CTRL | pygame.KMOD_ALT | pygame.KMOD_GUI


class TextInput:
    def __init__(self) -> None:
        self._on = self._just_on = False

    def switch(self, on: bool) -> None:
        self._just_on = on and (self._just_on or not self._on)
        self._on = on
        if on:
            pygame.key.start_text_input()
        else:
            pygame.key.stop_text_input()

    def events(self) -> list[Event]:
        """Takes all that are waiting."""
        self._just_on = False
        return pygame.event.get()

    def missed(self, event: Event) -> Event | None:
        """The text of a key that was taken along with the one that opened the field."""
        if self._just_on and event.type == pygame.KEYDOWN:
            text = getattr(event, "unicode", "")
            real = getattr(event, "scancode", 0)
            if real and text and text.isprintable() and not event.mod & _MODIFIERS:
                return Event(pygame.TEXTINPUT, text=text)
        return None


TEXT_INPUT: Final = TextInput()
