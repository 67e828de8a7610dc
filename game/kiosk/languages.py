"""Lets a visitor change the language in the middle of a game."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Final

from game.kiosk.timed_prompt import Prompt
from game.scenes.modern.panels.visitor_games import large_button
from game.translation import LANGUAGES, _, language
from game.ui.gui import Gui
from game.ui.nodes import Button, Grid, Node

OPEN_SECONDS: Final = 30


class LanguagePrompt(Prompt):
    """Each language is named in its own words, so nobody has to read the present one."""

    name = "language"
    width = 440

    def __init__(self, gui: Gui, codes: Sequence[str], choose: Callable[[str], object]) -> None:
        super().__init__(gui, OPEN_SECONDS)
        self._codes, self._choose = codes, choose

    def heading(self) -> str:
        return _("Language")

    def body(self) -> list[Node]:
        return [Grid([self._button(code) for code in self._codes], 8, across=(2, 3), cell=130)]

    def _button(self, code: str) -> Button:
        button = large_button(LANGUAGES[code], f"language:{code}", "", partial(self._pick, code))
        return replace(button, chosen=code == language())

    def _pick(self, code: str) -> None:
        self._choose(code)
        self.close()
