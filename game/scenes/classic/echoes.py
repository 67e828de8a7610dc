"""Filters out events that are only a side effect of one that has been handled."""

import re
from typing import Final

import pygame
from pygame.event import Event

from game.render.cards.stage import Stage
from game.scenes.classic.clicks import DOUBLE_CLICK_SECONDS
from game.ui.input.double_taps import LastTap
from game.ui.input.keys import key_name

_WORKS_A_BUTTON: Final = re.compile(r"Alt\+[A-Z]|Space")
_SAME_PLACE_PIXELS: Final = 8


class Echoes:
    """Catches two events that would otherwise act on the wrong thing.

    A mnemonic's letter would be typed into the dialogue that it opened. The second click of a
    double click on the desktop's icon would land on the stock.
    """

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._spent_text = ""
        self._on_desktop = LastTap()

    def caught(self, event: Event, *, typing: bool, on_desktop: bool) -> bool:
        if event.type == pygame.KEYDOWN:
            typed = typing and not _WORKS_A_BUTTON.fullmatch(key_name(event))
            self._spent_text = "" if typed else event.unicode
        elif event.type == pygame.TEXTINPUT:
            return bool(event.text == self._spent_text)
        elif event.type == pygame.MOUSEBUTTONDOWN and on_desktop:
            self._on_desktop.note(self._stage.time, event.pos)
        elif event.type == pygame.MOUSEBUTTONDOWN:
            return self._on_desktop.is_doubled(
                self._stage.time, DOUBLE_CLICK_SECONDS, event.pos, _SAME_PLACE_PIXELS
            )
        return False
