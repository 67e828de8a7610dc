"""Says that a search is under way, but only if it takes long enough to wonder."""

from __future__ import annotations

import math
from functools import lru_cache
from typing import TYPE_CHECKING, Final

from pygame import Rect, Surface

from game.render.compositor import Layer
from game.render.controls import Look
from game.render.motion import STEP
from game.render.shapes import disc, drawn
from game.scenes.modern.geometry import CONTROL
from game.ui.gui import Picture
from game.ui.sheet import Sheet

if TYPE_CHECKING:
    from game.scenes.modern.chrome import ModernChrome

_STEPS_BEFORE_SHOWING: Final = round(0.35 / STEP)
_LEAST_STEPS_SHOWN: Final = round(0.5 / STEP)
_DOTS: Final = 10
_STEPS_A_DOT: Final = 7


class SearchDialogue:
    def __init__(self, chrome: ModernChrome, sheet: Sheet) -> None:
        self._chrome, self.sheet = chrome, sheet
        self._searched_for = 0
        self.steps_shown: int | None = None
        self._text = ""

    @property
    def shown(self) -> bool:
        return self.steps_shown is not None

    @property
    def searching(self) -> bool:
        chrome, table = self._chrome, self._chrome.table
        coach = chrome.reviewer.rewinding or chrome.demonstration.searching
        return table.desk.dealing or table.adviser.searching or coach

    def cancel(self) -> None:
        table = self._chrome.table
        self._chrome.reviewer.stop()
        table.adviser.dismiss()
        table.desk.cancel_search()

    def step(self) -> None:
        self._searched_for = self._searched_for + 1 if self.searching else 0
        if self.searching:
            self._text = (
                "Finding a winnable deal…"
                if self._chrome.table.desk.dealing
                else "Looking for a win…"
            )
        if self.steps_shown is None:
            self.steps_shown = 0 if self._searched_for > _STEPS_BEFORE_SHOWING else None
        elif self.searching or self.steps_shown < _LEAST_STEPS_SHOWN:
            self.steps_shown += 1
        else:
            self.steps_shown = None

    def sync(self) -> None:
        chrome, sheet = self._chrome, self.sheet
        skin, geometry, px = chrome.skin, chrome.geometry, chrome.skin.px
        if not (
            sheet.outdated(skin, geometry, self.shown and self._text, chrome.panel is None)
            and self.shown
        ):
            return
        rect = Rect(0, 0, min(px(430), geometry.inner.w), px(CONTROL + 36))
        rect.center = geometry.felt.center
        if chrome.panel:
            rect.topleft = geometry.inner.topleft
        sheet.box("panel", rect, solid=True)
        inner = skin.inside("panel", rect).inflate(-px(20), 0)
        cancel = Rect(inner.right - px(92), inner.centery - px(CONTROL / 2), px(92), px(CONTROL))
        spinner = Rect(inner.x, inner.centery - px(15), px(30), px(30))
        sheet.add(_Spinner(self, spinner, skin.highlight))
        text = skin.line(
            self._text, "text", 17, skin.ink("panel"), cancel.x - spinner.right - px(18)
        )
        sheet.picture(text, midleft=(spinner.right + px(12), inner.centery))
        sheet.button("cancel_search", cancel, Look("Cancel"), self.cancel, lambda: self.searching)


class _Spinner(Picture):
    def __init__(self, dialogue: SearchDialogue, rect: Rect, colour: str) -> None:
        super().__init__(dialogue.sheet.gui, dialogue.sheet.height, rect, [])
        self._dialogue, self._colour, self._place = dialogue, colour, rect

    def layers(self) -> list[Layer]:
        lead = (self._dialogue.steps_shown or 0) // _STEPS_A_DOT % _DOTS
        return [Layer(_ring_of_dots(self._place.w, self._colour, lead), *self._place.topleft)]


@lru_cache(maxsize=_DOTS)
def _ring_of_dots(side: int, colour: str, lead: int) -> Surface:
    def dot(behind: int) -> str:
        angle = math.tau * (lead - behind) / _DOTS
        x, y = side * (0.5 + 0.39 * math.sin(angle)), side * (0.5 - 0.39 * math.cos(angle))
        return disc(x, y, side * 0.09, colour, 1 - behind / _DOTS)

    return drawn((side, side), *map(dot, range(_DOTS)))
