"""Asks before an idle visit is ended."""

from collections.abc import Hashable
from typing import Final

import pygame
from pygame.event import Event

from game.render.controls import Look
from game.render.styles import Style
from game.scenes.kiosk.prompt import Prompt
from game.scenes.modern.geometry import CONTROL, GAP
from game.scenes.modern.panel import control_row
from game.ui.scene import Host
from game.ui.sheet import Sheet, cut_top

ANSWER_SECONDS: Final = 15
_WORDS_HEIGHT: Final = 56


class StillPlaying(Prompt):
    def __init__(self, host: Host, style: Style) -> None:
        super().__init__(host, style, ANSWER_SECONDS)
        self.finished = False
        self._shown_seconds = ANSWER_SECONDS
        self._touched = False

    def state(self) -> Hashable:
        # A tick of the count rebuilds the buttons, and would lose a press on one.
        if not self._touched:
            self._shown_seconds = self.whole_seconds_left
        return self._shown_seconds

    def handle(self, event: Event) -> None:
        if event.type == pygame.MOUSEBUTTONDOWN:
            self._touched, self.seconds_left = True, ANSWER_SECONDS
        super().handle(event)
        if self._touched and event.type == pygame.MOUSEBUTTONUP:
            self.close()  # Any touch is an answer.

    def key(self, name: str) -> None:
        self.close()

    def time_is_up(self) -> None:
        self.finished = self.closed = True

    def build(self, sheet: Sheet) -> None:
        skin, px = sheet.skin, sheet.skin.px
        body = self.framed(sheet, "Still playing?", px(_WORDS_HEIGHT) + 2 * (px(CONTROL) + px(GAP)))
        place = cut_top(body, px(_WORDS_HEIGHT), px(GAP))
        left = self._shown_seconds
        words = (
            f"The table will be cleared for the next visitor in {left} second{'s' * (left != 1)}."
        )
        text = skin.paragraph(words, 15.5, skin.ink("panel"), place.w, place.h)
        sheet.picture(text, midleft=place.midleft)
        sheet.button(
            "keep_playing", control_row(skin, body), Look("Keep playing", "play_arrow"), self.close
        )
        sheet.button(
            "finished",
            control_row(skin, body),
            Look("I have finished", box="danger"),
            self.time_is_up,
        )
