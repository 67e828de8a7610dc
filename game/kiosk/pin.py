"""The PIN that opens the operator's page."""

import math
from collections.abc import Callable
from typing import Final

from game.kiosk.data.plan import LONGEST_PIN
from game.kiosk.timed_prompt import Prompt
from game.render.motion import STEP
from game.translation import _, ngettext
from game.ui.frames import number_pad
from game.ui.gui import Gui
from game.ui.nodes import CONTROL, Button, Column, Node, Text

_OPEN_SECONDS: Final = 20
_FIRST_WAIT: Final = 2
_LONGEST_WAIT: Final = 300
_FORGIVEN_AFTER: Final = 3600


class Lock:
    """Checks the PIN. Each wrong try doubles the wait, even if the pad is closed in between."""

    def __init__(self, pin: str) -> None:
        self._pin = pin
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
        if tried != self._pin:
            self._wait = min(_LONGEST_WAIT, 2 * self._wait or _FIRST_WAIT)
            self._since_wrong = 0
        return tried == self._pin


class PinPad(Prompt):
    name = "pin"

    def __init__(self, gui: Gui, lock: Lock, on_open: Callable[[], object]) -> None:
        super().__init__(gui, _OPEN_SECONDS)
        self._lock, self._on_open = lock, on_open
        self.typed = ""

    def key(self, name: str) -> bool:
        if name.isascii() and name.isdigit():
            self._type(name)
        elif run := {"Enter": self._try, "Backspace": self._rub_out}.get(name):
            run()
        return True

    def heading(self) -> str:
        return _("Operator")

    def body(self) -> list[Node]:
        barred = self._lock.seconds_barred
        if self.typed:
            shown = Text("•" * len(self.typed), 26, "bold", name="pin", align="centre", label=True)
        else:
            wait = ngettext(
                "Wrong PIN. Wait {count} second", "Wrong PIN. Wait {count} seconds", barred
            )
            words = wait.format(count=barred) if barred else _("Enter the PIN")
            shown = Text(words, name="pin", tone="faint", align="centre", label=True)
        enter = Button(_("OK"), name="enter", on_press=self._try, enabled=bool(self.typed))
        well = Column([shown], box="well", centred=True, height=CONTROL)
        return [well, number_pad(self._type, self._rub_out, enter, not barred)]

    def _type(self, digit: str) -> None:
        if not self._lock.seconds_barred:
            self.typed = (self.typed + digit)[:LONGEST_PIN]
            self.seconds_left = _OPEN_SECONDS

    def _rub_out(self) -> None:
        self.typed = self.typed[:-1]

    def _try(self) -> None:
        tried, self.typed = self.typed, ""
        if tried and self._lock.opens_to(tried):
            self._on_open()
