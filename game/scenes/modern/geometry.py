"""How the modern table divides the window. Constants are in points."""

import math
from typing import Final

from pygame import Rect

from game.render.layout import Shape
from game.render.skin import Skin
from game.ui.nodes import CONTROL, GAP

_MARGIN: Final = 6
_STATUS: Final = 28
_FELT_MARGIN: Final = 12
_ONE_ROW_FROM: Final = 560
# Every panel fits a window of either of these sizes, so controls never grow past that.
_LEAST_WINDOWS: Final = ((360, 640), (720, 480))
_LEAST_WHEN_ENLARGED: Final = (530, 320)
"""Larger text may shrink the window to this size in points, though panels then scroll more."""
# In a window larger than this, controls grow with it. A public screen is read from further away.
_USUAL_WINDOW: Final = (900, 1600)
_PUBLIC_WINDOW: Final = (720, 1280)
_TALL_FROM: Final = 1.15
_LOW_WINDOW_UNDER: Final = 560
_LOW_UNDER: Final = 480
_LEAST_DRAWER: Final = 360
_VISITORS_BUTTON: Final = 60
_VISITORS_PLATE_FROM: Final = 1180
_LARGE_MESSAGE: Final = 96
_LARGE_MESSAGE_FROM: Final = (560, 900)
_WITHIN_REACH: Final = 0.62
"""The share of a tall table's height that a panel may take, so that it stays within reach."""
_LEAST_TALL_PANEL: Final = 660


def unit_for(
    size: tuple[int, int],
    scale: float,
    zoom: float,
    *,
    for_strangers: bool = False,
    docked: bool = False,
) -> float:
    """Pixels per point. Text is enlarged less while a panel is `docked` beside the cards."""

    def fitting(window: tuple[int, int]) -> float:
        return min(size[0] / window[0], size[1] / window[1])

    usual = _PUBLIC_WINDOW if for_strangers else _USUAL_WINDOW
    roomy = max(fitting(usual), fitting(usual[::-1]))
    largest = max(map(fitting, _LEAST_WINDOWS))
    if not docked:
        largest = max(largest, min(largest * zoom, fitting(_LEAST_WHEN_ENLARGED)))
    # Round down to steps of 0.05, so that resizing the window seldom rebuilds fonts and buttons.
    return math.floor(min(largest, max(scale, roomy) * zoom) * 20 + 1e-6) / 20


class Geometry:
    """The buttons lie along the top, or in a tall window along the bottom, within reach."""

    def __init__(self, size: tuple[int, int], skin: Skin, *, for_strangers: bool = False) -> None:
        px = self._px = skin.px
        self.window = Rect((0, 0), size)
        self.inner = self.window.inflate(-2 * px(_MARGIN), -2 * px(_MARGIN))
        self.tall = size[1] >= size[0] * _TALL_FROM
        low = size[0] > size[1] and size[1] < px(_LOW_WINDOW_UNDER)
        self.shape = Shape.TALL if self.tall else Shape.LOW if low else Shape.USUAL
        self.narrow = size[0] < px(_ONE_ROW_FROM) and not size[0] >= size[1] * _TALL_FROM
        self.two_rows = self.narrow or (for_strangers and self.tall)
        """Whether the controls take two rows: plate and buttons, or a visitor's buttons alone."""
        self.plated = not for_strangers or self.tall or size[0] >= px(_VISITORS_PLATE_FROM)
        """Whether there is room for the game's name beside the buttons' words."""
        self.plate_row, self.button_row = self._rows(for_strangers)
        self.controls = self.button_row if for_strangers else self.button_row.union(self.plate_row)

        if self.tall:
            top = self.plate_row.bottom + px(_MARGIN) if for_strangers else self.inner.top
            edge = self.controls.top - px(2)
        else:
            top, edge = self.controls.bottom + px(_MARGIN), size[1]
        self.status = Rect(
            self.inner.x + px(8), edge - px(_STATUS), self.inner.w - px(16), px(_STATUS)
        )
        self.rail = Rect(self.inner.x, top, self.inner.w, self.status.top - top)
        self.felt = skin.inside("rail", self.rail)
        large = self.tall and all(
            side >= px(least) for side, least in zip(size, _LARGE_MESSAGE_FROM, strict=True)
        )
        small = low or self.narrow
        self.message_points = 21 if large or (for_strangers and self.tall) else 17 if small else 19
        """The size of every message's words. In a tall window no button's words are larger."""
        strip = px(_LARGE_MESSAGE if large else CONTROL + (4 if small else 12))
        across = self.felt.inflate(-px(_MARGIN), 0) if large else self.inner
        self.message = Rect(across.x, edge - px(2) - strip, across.w, strip)
        """The messages' home, which the cards leave free."""
        margin = px(_FELT_MARGIN if self.shape is Shape.USUAL else _FELT_MARGIN / 2)
        self.cards = self.felt.inflate(-2 * margin, -2 * px(_FELT_MARGIN / (1 + low)))
        # The cards end above the message, so that a hint covers none of them.
        self.cards.h = min(self.felt.bottom - margin, self.message.top - px(2)) - self.cards.y
        self.below_header = Rect(
            self.inner.x, top, self.inner.w, min(edge - px(2), self.inner.bottom) - top
        )
        """The window without the title plate and the buttons, even if those are at the bottom."""
        self.panel_room = self._panel_room()
        """A panel's largest size. It leaves the header uncovered, unless the window is low."""

    def centred(self, size: tuple[int, int]) -> Rect:
        """A panel's usual place: over the table or, in a tall window, just above the buttons.

        A panel that needs more height covers the buttons too.
        """
        rect = Rect((0, 0), size)
        if self.tall:
            fits = rect.h <= self.below_header.h
            return rect.move_to(midbottom=(self.below_header if fits else self.inner).midbottom)
        rect = rect.move_to(center=self.rail.center).clamp(self.inner)
        if rect.colliderect(self.button_row):
            rect.top = min(rect.top, self.button_row.top)  # Cover whole buttons, not halves.
        return rect

    def drawer(self, width: float, height: float, share: float = 1) -> Rect:
        """The right of a wide window or the bottom of a tall one, at most `share` of it."""
        room, px = self.below_header, self._px
        rect = Rect(0, 0, min(px(width), room.w), min(px(height), room.h))
        if room.h > room.w:
            rect.h = min(rect.h, max(px(_LEAST_DRAWER), round(room.h * share)))
            return rect.move_to(midbottom=room.midbottom)
        rect.w = min(rect.w, max(px(_LEAST_DRAWER), round(room.w * share)))
        return rect.move_to(topright=room.topright)

    def cards_above(self, docked_height: int) -> Rect:
        """Where the cards lie while a panel of this height is docked along the bottom."""
        clearance = self.cards.y - self.felt.y
        bottom = min(self.cards.bottom, self.below_header.bottom - docked_height - clearance)
        return Rect(self.cards.topleft, (self.cards.w, max(2 * clearance, bottom - self.cards.y)))

    def _rows(self, for_strangers: bool) -> tuple[Rect, Rect]:
        """The row for the title plate, and the row for the buttons."""
        px, inner = self._px, self.inner
        plate = Rect(inner.topleft, (inner.w, px(CONTROL)))
        if not for_strangers:
            buttons = plate.move(0, px(CONTROL) + px(2) if self.two_rows else 0)
            down = inner.bottom - buttons.bottom if self.tall else 0
            return plate.move(0, down), buttons.move(0, down)
        one = px(CONTROL + 6 if self.shape is Shape.LOW else _VISITORS_BUTTON)
        buttons = Rect(inner.topleft, (inner.w, 2 * one + px(GAP + 2) if self.two_rows else one))
        return (plate, buttons.move_to(bottom=inner.bottom)) if self.tall else (buttons, buttons)

    def _panel_room(self) -> tuple[int, int]:
        if self.rail.h < self._px(_LOW_UNDER):
            return self.inner.size
        if not self.tall:
            return self.rail.size
        room = self.below_header
        return room.w, min(room.h, max(self._px(_LEAST_TALL_PANEL), round(room.h * _WITHIN_REACH)))
