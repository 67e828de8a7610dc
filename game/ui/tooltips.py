"""The words of a button that shows only an icon, once the pointer or the focus rests on it."""

from collections.abc import Callable, Sequence
from typing import Final

from pygame import Rect

from game.render.compositor import Layer
from game.render.skin import Skin
from game.ui.gui import Button, Gui
from game.ui.layout import Layout
from game.ui.nodes import Row, Text

_AFTER_SECONDS: Final = 0.5


class Tooltips:
    def __init__(self, gui: Gui) -> None:
        self._gui = gui
        self.buttons: Callable[[], Sequence[Button]] = lambda: gui.buttons
        """The buttons that may show their tips now."""
        self._resting_on: str | None = None
        self._seconds = 0.0

    @property
    def waiting(self) -> bool:
        return self._resting_on is not None and self._seconds < _AFTER_SECONDS

    @property
    def words(self) -> str:
        button = self._button()
        due = button and button.name == self._resting_on and not self.waiting
        return button.tooltip if button and due else ""

    def pass_time(self, seconds: float) -> None:
        button = self._button()
        name = button.name if button else None
        self._seconds = self._seconds + seconds if name == self._resting_on else 0
        self._resting_on = name

    def layers(self, skin: Skin, window: Rect) -> list[Layer]:
        button, words, layout = self._button(), self.words, Layout(skin)
        if not (button and words):
            return []
        tip = Row([Text(words, 14, label=True)], box="message", padding=(12, 6))
        rect = Rect((0, 0), layout.size(tip, window.size)).move_to(midtop=button.rect.midbottom)
        if rect.bottom > window.bottom:
            rect.bottom = int(button.rect.top)
        return layout.layers(layout.place(tip, rect.clamp(window)))

    def _button(self) -> Button | None:
        gui, pointed_at = self._gui, self._gui.pointed_at
        with_tips = (button for button in self.buttons() if button.tooltip and not button.held)
        return next((b for b in with_tips if b.name == gui.focus or b is pointed_at), None)
