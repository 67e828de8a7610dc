"""SDL gives a Mac's menu shortcut to the program as a key, and then to the menu as well."""

import pygame
from pygame.event import Event

from game.ui.input.keys import key_name


class MacMenu:
    def __init__(self) -> None:
        self._command_held = False

    def without_doubles(self, events: list[Event]) -> list[Event]:
        """Leave Cmd+Q and Ctrl+Cmd+F, which is full screen, to the menu alone.

        The menu's QUIT for Cmd+Q becomes a request to close the window, which a kiosk refuses.
        """
        kept = []
        for event in events:
            if event.type in (pygame.KEYDOWN, pygame.KEYUP):
                self._command_held = bool(event.mod & pygame.KMOD_GUI)
            if self._command_held and event.type == pygame.QUIT:
                kept.append(Event(pygame.WINDOWCLOSE))
            elif not (self._command_held and event.type == pygame.KEYDOWN and _in_menu(event)):
                kept.append(event)
        return kept


def _in_menu(press: Event) -> bool:
    return key_name(press) == ("Ctrl+F" if press.mod & pygame.KMOD_CTRL else "Ctrl+Q")
