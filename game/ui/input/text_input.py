"""Turns text input on only for a field, because an input method would swallow letter keys."""

from typing import Final

import pygame
from pygame.event import Event

_MODIFIERS: Final = pygame.KMOD_SHIFT | pygame.KMOD_CTRL | pygame.KMOD_ALT | pygame.KMOD_GUI


class TextInput:
    def __init__(self) -> None:
        self._on = self._just_on = self._in_shortcut = False

    def switch(self, on: bool) -> None:
        self._just_on = on and (self._just_on or not self._on)
        self._on = on
        if on:
            pygame.key.start_text_input()
        else:
            pygame.key.stop_text_input()

    def events(self) -> list[Event]:
        """Take all waiting events from SDL's queue."""
        self._just_on = False
        return pygame.event.get()

    def corrected(self, event: Event) -> list[Event]:
        """Add a key's `TEXTINPUT` if it is missing, and drop one that a shortcut caused."""
        if event.type == pygame.TEXTINPUT and self._in_shortcut:
            return []  # X11 sends Ctrl+V's own letter too, where that is not Latin.
        if event.type not in (pygame.KEYDOWN, pygame.KEYUP) or not getattr(event, "scancode", 0):
            return [event]
        # Windows reports AltGr as Ctrl with Alt.
        self._in_shortcut = bool(event.mod & pygame.KMOD_CTRL and not event.mod & pygame.KMOD_ALT)
        # A key in the same batch as the one that opened the field has no text event, so add one.
        if self._just_on and event.type == pygame.KEYDOWN and not event.mod & _MODIFIERS:
            text = getattr(event, "unicode", "")
            if text and text.isprintable():
                return [event, Event(pygame.TEXTINPUT, text=text)]
        return [event]


TEXT_INPUT: Final = TextInput()
