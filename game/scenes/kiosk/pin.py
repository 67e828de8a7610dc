"""The PIN with which the operator leaves."""

import math
from collections.abc import Hashable
from typing import Final

from game.render.controls import Look
from game.render.motion import STEP
from game.render.styles import Style
from game.scenes.kiosk.prompt import Prompt
from game.scenes.modern.geometry import CONTROL, GAP
from game.scenes.modern.number_pad import ROWS, build_number_pad
from game.scenes.modern.panel import control_row
from game.storage.kiosk import LONGEST_PIN
from game.ui.scene import Host
from game.ui.sheet import Sheet

_OPEN_SECONDS: Final = 20
_FIRST_WAIT: Final = 2
_LONGEST_WAIT: Final = 300
_FORGIVEN_AFTER: Final = 3600


class Lock:
    """Each wrong try doubles the wait for the next. It outlasts the pad, and the visit."""

    def __init__(self, pin: str) -> None:
        self._pin = pin
        self.opened = False
        self._wait = 0
        self._since_wrong = 0.0

    @property
    def seconds_barred(self) -> int:
        return max(0, math.ceil(self._wait - self._since_wrong))

    def step(self) -> None:
        self._since_wrong += STEP
        if self._since_wrong > _FORGIVEN_AFTER:
            self._wait = 0

    def opens_to(self, tried: str) -> bool:
        if self.seconds_barred:
            return False
        self.opened = tried == self._pin
        if not self.opened:
            self._wait = min(_LONGEST_WAIT, 2 * self._wait or _FIRST_WAIT)
            self._since_wrong = 0
        return self.opened


class PinPad(Prompt):
    def __init__(self, host: Host, style: Style, lock: Lock) -> None:
        super().__init__(host, style, _OPEN_SECONDS)
        self._lock = lock
        self.typed = ""

    def state(self) -> Hashable:
        return len(self.typed), self._lock.seconds_barred

    def key(self, name: str) -> None:
        if name.isascii() and name.isdigit():
            self._type(name)
        elif run := {"Enter": self._try, "Esc": self.close, "Backspace": self._rub_out}.get(name):
            run()

    def build(self, sheet: Sheet) -> None:
        skin, px, barred = sheet.skin, sheet.skin.px, self._lock.seconds_barred
        body = self.framed(sheet, "Operator", (ROWS + 1) * (px(CONTROL) + px(GAP)) - px(GAP))
        well = control_row(skin, body)
        sheet.box("well", well)
        if self.typed:
            shown = skin.line("•" * len(self.typed), "bold", 26, skin.ink("well"), well.w)
        else:
            words = f"Wrong PIN. Wait {barred} s" if barred else "Enter the PIN to leave"
            shown = skin.line(words, "text", 15.5, skin.faint("well"), well.w)
        sheet.picture(shown, center=well.center)
        corner = build_number_pad(sheet, body, self._type, self._rub_out)
        sheet.button(
            "leave", corner, Look("Leave", box="danger"), self._try, lambda: bool(self.typed)
        )

    def _type(self, digit: str) -> None:
        if not self._lock.seconds_barred:
            self.typed = (self.typed + digit)[:LONGEST_PIN]
            self.seconds_left = _OPEN_SECONDS

    def _rub_out(self) -> None:
        self.typed = self.typed[:-1]

    def _try(self) -> None:
        tried, self.typed = self.typed, ""
        if tried and self._lock.opens_to(tried):
            self._host.quit()
