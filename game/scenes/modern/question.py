"""A panel that offers one thing, which can be put off."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Final

from game.render.controls import Look
from game.scenes.modern.geometry import CONTROL, GAP
from game.scenes.modern.panel import Panel
from game.ui.sheet import Sheet, columns, cut_top

if TYPE_CHECKING:
    from game.scenes.modern.chrome import ModernChrome

_WIDTH: Final = 340


class QuestionPanel(Panel):
    def __init__(
        self, chrome: ModernChrome, words: str, answer: Look, on_yes: Callable[[], object]
    ) -> None:
        super().__init__(chrome)
        self.words, self._answer, self._on_yes = words, answer, on_yes

    def build(self, sheet: Sheet) -> None:
        skin, px = sheet.skin, sheet.skin.px
        width, _ = self.body_room(_WIDTH)
        text = skin.paragraph(self.words, 15.5, skin.ink("panel"), width)
        body = self.centred(sheet, "Cascade", (width, text.height + px(10 + CONTROL)))
        sheet.picture(text, topleft=cut_top(body, text.height, px(10)).topleft)
        later, yes = columns(body, 2, px(GAP))
        sheet.button("no", later, Look("Not now", box="tile"), self.chrome.close)
        sheet.button("yes", yes, self._answer, self._on_yes)
