"""The picker of card backs."""

from collections.abc import Hashable
from functools import partial
from typing import Final

from game.render import art
from game.render.classic import widgets
from game.scenes.classic.clicks import DoubleClicks
from game.scenes.classic.context import Context
from game.scenes.classic.dialogue import Dialogue
from game.scenes.classic.form import Form, Push
from game.translation import N_, _
from game.ui.nodes import Choice

BACKS: Final = [name for name, back in art.BACKS.items() if back.pictorial]
_ACROSS: Final = 6
_CELL: Final = (51, 69)


class Deck(Dialogue):
    name = "looks"
    title = N_("Select Card Back")
    size = 320, 208

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.first_focus = self.chosen = self.context.stage.sprites.card_look.back
        self._clicks = DoubleClicks(self.context.stage)

    def state(self) -> Hashable:
        return self.chosen

    def fill(self, form: Form) -> None:
        for number, name in enumerate(BACKS):
            row, column = divmod(number, _ACROSS)
            place, on = (7 + column * _CELL[0], 8 + row * _CELL[1], *_CELL), name == self.chosen
            size = form.skin.px(_CELL[0]), form.skin.px(_CELL[1])
            paint = partial(widgets.back_sample, form.skin, name, size, on)
            push = Push(name, "", partial(self._choose, name))
            form.control(push, place, paint, group="back", on=on)
        back = art.BACKS[self.chosen]
        titles = {name: _(art.BACKS[name].title) for name in BACKS}
        node = Choice(
            _("Card back"), name="back", values=titles, value=self.chosen, on_choose=self._choose
        )
        form.sheet.describe(node, form.rect((7, 8, _ACROSS * _CELL[0], 2 * _CELL[1])))
        words = _("{back} (animated)") if back.frames > 1 else "{back}"
        form.text(words.format(back=titles[self.chosen]), self.size[0] / 2, 151, "midtop")
        form.pushes(*self.ok_and_cancel())

    def accept(self) -> None:
        self.manager.own.change(back=self.chosen)

    def _choose(self, name: str) -> None:
        self.chosen = name
        if self._clicks.doubled(name):
            self._ok()
