"""Opens a deal by its number or a pasted code, with a number pad for fingers."""

from __future__ import annotations

from collections.abc import Hashable
from typing import TYPE_CHECKING, Final

from game.engine.errors import InputError
from game.render.controls import Look
from game.rulesets.codes import Code, parse_code, parse_seed
from game.scenes.modern.geometry import CONTROL, GAP
from game.scenes.modern.number_pad import ROWS, build_number_pad
from game.scenes.modern.panel import Panel, control_row
from game.system import clipboard
from game.ui.sheet import Sheet, cut_top
from game.ui.text_field import TextField

if TYPE_CHECKING:
    from game.scenes.modern.chrome import ModernChrome

_WIDTH: Final = 340
_ADVICE_HEIGHT: Final = 48


class DealEntryPanel(Panel):
    typing = True
    first_focus = "open_deal"

    def __init__(self, chrome: ModernChrome) -> None:
        super().__init__(chrome)
        self._numbers_only = self.table.house.public
        self.problem = ""
        self.field: TextField | None = None

    @property
    def text(self) -> str:
        return self.field.get_text() if self.field else ""

    def state(self) -> Hashable:
        return self.problem

    def key(self, name: str) -> bool:
        if name == "Enter" and self.chrome.gui.focus is None:
            self._open()
        elif name == "Ctrl+V" and not self._numbers_only:
            self._paste()
        else:
            return False
        return True

    def build(self, sheet: Sheet) -> None:
        skin, px, gap = sheet.skin, sheet.skin.px, sheet.skin.px(GAP)
        height = (ROWS + 2) * (px(CONTROL) + gap) + px(_ADVICE_HEIGHT)
        body = self.centred(sheet, "Choose a deal", (self.body_room(_WIDTH)[0], height))
        well = control_row(skin, body)
        sheet.box("well", well)
        self.field = sheet.add(TextField(sheet, well.inflate(-px(16), -px(10)), self.text))
        advice = cut_top(body, px(_ADVICE_HEIGHT), gap).inflate(-px(6), 0)
        or_code = "" if self._numbers_only else ", or a code such as freecell:617"
        words = self.problem or f"A deal number for {self.desk.game.rules.title}{or_code}"
        ink = skin.highlight if self.problem else skin.faint("panel")
        sheet.picture(skin.paragraph(words, 13.5, ink, advice.w, advice.h), midleft=advice.midleft)

        corner = build_number_pad(sheet, body, self._type, lambda: self._set(self.text[:-1]))
        if self._numbers_only:
            self.field.take_digits_only()
            sheet.button("clear", corner, Look("Clear", box="tile"), lambda: self._set(""))
        else:
            sheet.button("paste", corner, Look("Paste", "content_paste", "tile"), self._paste)
        sheet.button(
            "open_deal", control_row(skin, body), Look("Play this deal", "play_arrow"), self._open
        )

    def _set(self, text: str) -> None:
        if self.field:
            self.field.set_text(text)
        self.problem = ""

    def _type(self, digit: str) -> None:
        self._set(self.text + digit)

    def _paste(self) -> None:
        self._set(clipboard.paste().strip())

    def _open(self) -> None:
        text = self.text.strip()
        if not text:
            self.problem = f"Type a deal number{'' if self._numbers_only else ', or paste a code'}."
            return
        try:
            is_number = text.removeprefix("#").isdigit()
            code = Code(self.desk.game.rules, parse_seed(text)) if is_number else parse_code(text)
        except InputError as error:
            self.problem = error.sentence
        else:
            self.chrome.close()
            self.desk.open(code)
