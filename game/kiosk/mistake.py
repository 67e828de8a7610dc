"""Stands in for the kiosk while `kiosk.toml` cannot be used."""

import math
from collections.abc import Callable
from typing import Final

import pygame
from pygame import Surface
from pygame.event import Event

from game.kiosk.timed_prompt import Prompt, Prompts
from game.render.compositor import Frame, Layer
from game.render.motion import STEP
from game.render.styles import all_styles
from game.storage.settings import Settings
from game.translation import _
from game.ui.access.report import Report
from game.ui.input.keys import key_name
from game.ui.nodes import Column, Node, Scroll, Text, label
from game.ui.scene import Host

_STEPS_BETWEEN_LOOKS: Final = round(2 / STEP)


class _Notice(Prompt):
    name = "mistake"
    words = ""

    def heading(self) -> str:
        return _("Solitaire can't start")

    def body(self) -> list[Node]:
        return [
            Text(
                _("Please tell a member of staff that there is a mistake in the settings."),
                18,
                name="ask",
            ),
            Scroll([Text(self.words, 16, name="words", tone="highlight")]),
            Text(
                _("Solitaire will start once the file is fixed. To quit, press Ctrl+Q."),
                name="remedy",
                tone="faint",
            ),
        ]

    def describe(self) -> Node:
        """There is no close button, since there is nothing behind the notice to go back to."""
        title = label(self.heading(), 26, "title", name="title")
        return Column([title, *self.body()], 12, "panel", (20, 16), width=640)


class MistakeScene:
    lively = hidden = False
    front = None

    def __init__(self, host: Host, mistake: Callable[[], str]) -> None:
        """`mistake` returns the file's error. Once it returns "", the program restarts."""
        self._host, self._mistake = host, mistake
        self._prompts = Prompts(host, all_styles()[Settings().style])
        self._notice = _Notice(self._prompts.gui, math.inf)
        self._notice.words = mistake()
        self._prompts.open(self._notice)
        self._wall = Surface((0, 0))
        self._steps = 0

    def handle(self, event: Event) -> None:
        if event.type == pygame.KEYDOWN and key_name(event) == "Ctrl+Q":
            self._host.close()
        self._notice.gui.handle(event)

    def step(self) -> None:
        self._steps += 1
        if self._steps % _STEPS_BETWEEN_LOOKS == 0:
            if words := self._mistake():
                self._notice.words = words
            else:
                self._host.restart()

    def frame(self, blend: float) -> Frame:
        if self._wall.size != self._host.size:
            self._wall = Surface(self._host.size)
            self._wall.fill("#1b7a48")
        return Frame([Layer(self._wall, 0, 0), *self._prompts.layers()])

    def report(self) -> Report:
        return self._prompts.report(())
