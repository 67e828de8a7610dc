"""Shows that a search is under way, once it has taken long enough to be noticed."""

import math
from functools import lru_cache
from typing import Final

from pygame import Surface

from game.render.motion import STEP
from game.render.shapes import disc, drawn
from game.scenes.modern.context import Context
from game.scenes.modern.messages import Message
from game.translation import _
from game.ui.nodes import Button, Picture

_STEPS_BEFORE_SHOWING: Final = round(0.35 / STEP)
_LEAST_STEPS_SHOWN: Final = round(0.5 / STEP)
_DOTS: Final = 10
_STEPS_A_DOT: Final = 7


class SearchDialogue:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._searched_for = 0
        self.steps_shown: int | None = None
        self._text = ""

    @property
    def shown(self) -> bool:
        return self.steps_shown is not None

    @property
    def searching(self) -> bool:
        return self._context.manager.dealing or self._context.coach.keeps_player_waiting

    def cancel(self) -> None:
        self._context.coach.cancel()
        self._context.manager.cancel_search()

    def step(self) -> None:
        self._searched_for = self._searched_for + 1 if self.searching else 0
        if self.searching:
            self._text = (
                _("Finding a winnable deal…")
                if self._context.manager.dealing
                else _("Looking for a win…")
            )
        if self.steps_shown is None:
            self.steps_shown = 0 if self._searched_for > _STEPS_BEFORE_SHOWING else None
        elif self.searching or self.steps_shown < _LEAST_STEPS_SHOWN:
            self.steps_shown += 1
        else:
            self.steps_shown = None

    def message(self) -> Message:
        lead = (self.steps_shown or 0) // _STEPS_A_DOT % _DOTS
        spinner = Picture(
            name="spinner",
            paint=lambda skin, size: _ring_of_dots(size[0], skin.ink("message"), lead),
            shows=lead,
            width=24,
        )
        cancel = Button(
            _("Cancel"), name="cancel_search", on_press=self.cancel, enabled=self.searching
        )
        return Message(self._text, spinner, cancel, closable=False)


@lru_cache(maxsize=_DOTS)
def _ring_of_dots(side: int, colour: str, lead: int) -> Surface:
    def dot(behind: int) -> str:
        angle = math.tau * (lead - behind) / _DOTS
        x, y = side * (0.5 + 0.39 * math.sin(angle)), side * (0.5 - 0.39 * math.cos(angle))
        return disc(x, y, side * 0.09, colour, 1 - behind / _DOTS)

    return drawn((side, side), *map(dot, range(_DOTS)))
