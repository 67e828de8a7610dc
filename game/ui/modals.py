"""Whatever opens over a scene and takes its input: a panel, a dialogue or a prompt."""

import re
from collections.abc import Callable, Hashable, Sequence
from typing import Final, Generic, TypeVar

import pygame
from pygame import Rect
from pygame.event import Event

from game.ui.gui import Button, Gui
from game.ui.input.keys import KEY_REPEAT, key_name
from game.ui.input.text_input import TEXT_INPUT
from game.ui.input.touch import POINTER_LOST

_NEVER_TEXT: Final = re.compile(r"F[0-9]+|Alt\+Enter|Ctrl\+[Q+-]")
_CLOSING_BUTTONS: Final = (pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT)


class Modal:
    name = ""
    """The name that scripts and tests use for it."""
    typing = False
    """Whether keys are text rather than commands."""
    repeats_keys = True
    first_focus: str | None = "close"
    always_focused = False
    """Whether the focus shows even when the modal was not opened by the keyboard."""

    def __init__(self, gui: Gui) -> None:
        self.gui = gui
        self.rect = Rect()
        self.closed = False
        self.on_close: Callable[[], object] = lambda: None
        self.tab_stops: Callable[[], Sequence[Button]] = lambda: ()
        self._pressed_beside = False

    def state(self) -> Hashable:
        """A value for everything changeable that the modal shows. A new value rebuilds it."""
        return None

    def key(self, name: str) -> bool:
        """Handle one of the modal's own keys. Return True if the key was used."""
        return False

    def leave(self) -> None:
        """Called after the modal has been closed or replaced."""

    def close(self) -> None:
        self.closed = True
        self.on_close()

    def handle(self, event: Event) -> bool:
        """A tap outside the modal closes it on the release, so the scene gets none of the tap."""
        if event.type == pygame.KEYDOWN:
            return self._key_down(event)
        if event.type == KEY_REPEAT:
            if self.repeats_keys:
                self._key_down(Event(pygame.KEYDOWN, event.dict))
            return True
        taken = self.gui.handle(event)
        if event.type == pygame.MOUSEBUTTONDOWN:
            self._pressed_beside = not taken and event.button in _CLOSING_BUTTONS
            return True
        if event.type == POINTER_LOST:
            self._pressed_beside = False
        elif event.type == pygame.MOUSEBUTTONUP and self._pressed_beside:
            self.close()
            return True
        return taken

    def _key_down(self, event: Event) -> bool:
        key, gui = key_name(event), self.gui
        if key == "Esc":
            self.close()
            return True
        if self.key(key) or (not self.typing and gui.handle(event)):
            return True
        if gui.navigate(key, self.tab_stops(), arrows=not self.typing or gui.focus is not None):
            return True
        if self.typing and not _NEVER_TEXT.fullmatch(key):
            gui.handle(event)
            return True
        return False


M = TypeVar("M", bound=Modal)


class Modals(Generic[M]):
    """A stack of open modals. Only the top one shows, and the others wait for it to close."""

    def __init__(self, changed: Callable[[], object] = lambda: None) -> None:
        self._changed = changed
        self._open: list[M] = []
        self._typing = False

    @property
    def top(self) -> M | None:
        return self._open[-1] if self._open else None

    def open(self, modal: M) -> None:
        modal.closed, modal.on_close = False, lambda: self.close(modal)
        self._open.append(modal)
        self.hand_over(modal.gui)

    def replace(self, modal: M | None) -> None:
        """Close whatever is open, and open this in its place."""
        if modal is None:
            for other in self._open[::-1]:
                self.close(other)
            return
        leaving, self._open = self._open, []
        for other in leaving:
            other.leave()
        self.open(modal)

    def close(self, modal: M) -> None:
        if modal in self._open:
            self._open.remove(modal)
            modal.leave()
            self.hand_over(modal.gui)

    def hand_over(self, gui: Gui) -> None:
        """Give the keyboard to whatever is now in front."""
        top = self.top
        by_keyboard = gui.focus is not None
        gui.focus = top.first_focus if top and (by_keyboard or top.always_focused) else None
        if self._typing != bool(top and top.typing):
            self._typing = not self._typing
            TEXT_INPUT.switch(self._typing)
        self._changed()
