"""How the modern table divides the window. Constants are in points."""

import math
from typing import Final

from pygame import Rect

from game.render.skin import Skin
from game.ui.nodes import CONTROL as CONTROL
from game.ui.nodes import GAP as GAP

_MARGIN: Final = 6
_STATUS: Final = 28
_FELT_MARGIN: Final = 12
_ONE_ROW_FROM: Final = 560
# Every panel fits a window of either of these sizes, so controls never grow past that.
_LEAST_WINDOWS: Final = ((360, 640), (720, 480))
# In a window larger than this, controls grow with it.
_USUAL_WINDOW: Final = (900, 1600)
_LOW_UNDER: Final = 480
_LEAST_DRAWER: Final = 360


def unit_for(size: tuple[int, int], scale: float, zoom: float) -> float:
    """Pixels to a point."""
    roomy = min(side / usual for side, usual in zip(sorted(size), _USUAL_WINDOW, strict=True))
    largest = max(min(size[0] / width, size[1] / height) for width, height in _LEAST_WINDOWS)
    # In steps, so that a window being resized keeps its fonts and buttons.
    return math.floor(min(largest, max(scale, roomy) * zoom) * 20 + 1e-6) / 20


class Geometry:
    def __init__(self, size: tuple[int, int], skin: Skin, *, for_strangers: bool = False) -> None:
        px = self._px = skin.px
        self.window = Rect((0, 0), size)
        self.inner = self.window.inflate(-2 * px(_MARGIN), -2 * px(_MARGIN))
        self.narrow = size[0] < px(_ONE_ROW_FROM)
        self.two_rows = self.narrow or (for_strangers and size[1] > size[0])
        """The plate has a row of its own. Strangers need the room for the buttons' labels."""
        self.plate_row = Rect(self.inner.topleft, (self.inner.w, px(CONTROL)))
        self.button_row = self.plate_row.move(0, px(CONTROL + 2) * self.two_rows)
        self.status = Rect(
            self.inner.x + px(8), size[1] - px(_STATUS), self.inner.w - px(16), px(_STATUS)
        )
        top = self.button_row.bottom + px(_MARGIN)
        self.rail = Rect(self.inner.x, top, self.inner.w, self.status.top - top)
        self.felt = skin.inside("rail", self.rail)
        self.message = Rect(self.inner.x, size[1] - px(CONTROL), self.inner.w, px(CONTROL))
        side = px(_FELT_MARGIN / 2 if self.narrow else _FELT_MARGIN)
        # The cards end above the message, so that a hint covers none of them.
        bottom = min(self.felt.bottom - side, self.message.top - px(2))
        self.cards = Rect(
            self.felt.x + side, self.felt.y + px(_FELT_MARGIN), self.felt.w - 2 * side, 0
        )
        self.cards.h = bottom - self.cards.y
        self.below_header = Rect(self.inner.x, top, self.inner.w, self.inner.bottom - top)
        self.panel_room = (self.rail if self.rail.h >= px(_LOW_UNDER) else self.inner).size
        """For a long panel, which scrolls rather than cover the header unless the window is low."""

    def centred(self, size: tuple[int, int]) -> Rect:
        """A panel's place over the table, or over the header too if it needs the room."""
        rect = Rect((0, 0), size).move_to(center=self.rail.center).clamp(self.inner)
        if rect.colliderect(self.button_row):
            rect.top = min(rect.top, self.button_row.top)  # Rather than cut buttons in half.
        return rect

    def drawer(self, width: float, height: float, share: float = 1) -> Rect:
        """The right of a wide window or the bottom of a tall one, at most `share` of it."""
        room, px = self.below_header, self._px
        rect = Rect(0, 0, min(px(width), room.w), min(px(height), room.h))
        if room.h > room.w:
            rect.h = min(rect.h, max(px(_LEAST_DRAWER), round(room.h * share)))
            return rect.move_to(bottomright=room.bottomright)
        rect.w = min(rect.w, max(px(_LEAST_DRAWER), round(room.w * share)))
        return rect.move_to(topright=room.topright)

    def cards_above(self, docked_height: int) -> Rect:
        """Where the cards lie while a panel of this height is docked along the bottom."""
        clearance = self.cards.y - self.felt.y
        bottom = min(self.cards.bottom, self.inner.bottom - docked_height - clearance)
        return Rect(self.cards.topleft, (self.cards.w, max(2 * clearance, bottom - self.cards.y)))
