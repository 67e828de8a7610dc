"""The two dialogues of switches: Options, and Extras for what the old Options lacked."""

from collections.abc import Hashable, Mapping
from functools import partial
from typing import Final, TypeVar

from game.engine.options import Value
from game.scenes.classic.context import Context
from game.scenes.classic.dialogue import Dialogue
from game.scenes.classic.form import ROW, Form, Push
from game.translation import N_, _

V = TypeVar("V", bound=Value)

_DRAWS: Final = {1: N_("Draw &one"), 3: N_("Draw &three")}
_SCORINGS: Final = {"standard": N_("St&andard"), "vegas": N_("&Vegas"), "none": N_("&None")}
_DEALS_AGAIN: Final = ("draw", "scoring", "timed")
_ADDITIONS: Final = {
    "animated": N_("&Animate deals and moves"),
    "click_moves": N_("&Move with two clicks"),
    "one_tap": N_("Move with just &one click"),
    "show_number": N_("Show the game &number"),
    "sound": N_("Play &sounds"),
}


class _Switches(Dialogue):
    """A dialogue of switches, whose changes take effect only when OK is pressed."""

    values: dict[str, Value]

    def state(self) -> Hashable:
        return tuple(self.values.values())

    def choose(self, name: str, value: Value) -> None:
        self.values[name] = value

    def check(
        self, form: Form, name: str, label: str, x: float, y: float, usable: bool = True
    ) -> None:
        on = bool(self.values[name])
        form.check(Push(name, label, partial(self.choose, name, not on), usable), on, x, y)


class Options(_Switches):
    name = "settings"
    title = N_("Options")
    size = 262, 186

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        own = self.manager.own.now
        self.values = {
            **self.manager.game.rules.options,
            "status_bar": own.status_bar,
            "outline_dragging": own.outline_dragging,
            "keep_score": own.keep_score,
        }
        self.first_focus = f"draw_{self.values['draw']}"

    def fill(self, form: Form) -> None:
        values = self.values
        form.group(_("Draw"), (10, 16, 116, 76))
        self._radios(form, "draw", _("Draw"), _DRAWS, 20)
        form.group(_("Scoring"), (136, 16, 116, 76))
        self._radios(form, "scoring", _("Scoring"), _SCORINGS, 146)
        self.check(form, "timed", _("T&imed game"), 12, 100)
        self.check(form, "status_bar", _("Status &bar"), 12, 100 + ROW)
        self.check(form, "outline_dragging", _("Out&line dragging"), 138, 100)
        self.check(
            form, "keep_score", _("&Keep score"), 138, 100 + ROW, values["scoring"] == "vegas"
        )
        form.pushes(*self.ok_and_cancel())

    def accept(self) -> None:
        manager, values = self.manager, self.values
        manager.own.change(
            status_bar=values["status_bar"], outline_dragging=values["outline_dragging"]
        )
        rules = manager.variant(**{name: values[name] for name in _DEALS_AGAIN})
        if rules.options != manager.game.rules.options:
            manager.new_deal(rules)
        manager.keep_score(bool(values["keep_score"]))

    def _radios(self, form: Form, name: str, title: str, labels: Mapping[V, str], x: float) -> None:
        shown = {value: _(label) for value, label in labels.items()}
        form.radios(name, shown, self.values[name], partial(self.choose, name), x, 26, title)


class Extras(_Switches):
    name = "extras"
    title = N_("Extras")
    size = 262, 224
    first_focus = "animated"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        own = self.manager.own.now
        self._before: dict[str, Value] = {
            "animated": bool(self.context.stage.pace),
            "click_moves": own.click_moves,
            "one_tap": own.one_tap,
            "manual": self.manager.game.rules.options["turn"] == "manual",
            "show_number": own.show_number,
            "sound": own.sound,
        }
        self.values = dict(self._before)

    def fill(self, form: Form) -> None:
        form.group(_("Our additions"), (10, 16, 242, 116))
        for row, (name, label) in enumerate(_ADDITIONS.items()):
            self.check(form, name, _(label), 20, 26 + row * ROW)
        form.group(_("As in the old game"), (10, 148, 242, 36))
        self.check(form, "manual", _("Click to &turn cards over"), 20, 158)
        form.pushes(*self.ok_and_cancel())

    def accept(self) -> None:
        changed = {name: on for name, on in self.values.items() if on != self._before[name]}
        if "manual" in changed:
            self.manager.turn_cards("manual" if changed.pop("manual") else "auto")
        self.manager.own.change(**changed)
