"""Asks before an idle visit is ended."""

from typing import Final

import pygame
from pygame.event import Event

from game.kiosk.timed_prompt import Prompt
from game.scenes.modern.panels.visitor_games import large_button
from game.translation import _, ngettext
from game.ui.gui import Gui
from game.ui.nodes import Node, Text

ANSWER_SECONDS: Final = 15


class StillPlaying(Prompt):
    name = "still_playing"

    def __init__(self, gui: Gui) -> None:
        super().__init__(gui, ANSWER_SECONDS)
        self.finished = False
        self._touched = False

    def handle(self, event: Event) -> bool:
        if event.type == pygame.MOUSEBUTTONDOWN:
            self._touched, self.seconds_left = True, ANSWER_SECONDS
        super().handle(event)
        if self._touched and event.type == pygame.MOUSEBUTTONUP:
            self.close()  # Any touch is an answer.
        return True

    def key(self, name: str) -> bool:
        self.close()
        return True

    def time_is_up(self) -> None:
        self.finished = True
        self.close()

    def heading(self) -> str:
        return _("Still playing?")

    def body(self) -> list[Node]:
        left = self.whole_seconds_left
        words = ngettext(
            "The table will be cleared for the next visitor in {count} second.",
            "The table will be cleared for the next visitor in {count} seconds.",
            left,
        )
        return [
            Text(words.format(count=left), 19, name="words", height=84, tallest=84),
            large_button(_("Keep playing"), "keep_playing", "play_arrow", self.close),
            large_button(_("I have finished"), "finished", "logout", self.time_is_up, "danger"),
        ]
