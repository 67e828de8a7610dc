"""The `Panel` of 1.0, whose subclasses place their own controls."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Final

from pygame import Rect

from game.render.controls import Look
from game.render.skin import Skin
from game.scenes.modern.chrome import ModernChrome
from game.scenes.modern.panels import base
from game.ui.modals import Modal
from game.ui.nodes import CONTROL, GAP
from game.ui.sheet import Sheet, cut_top

PADDING: Final = 10
_TITLE: Final = 21


class Panel(Modal, ABC):
    outlasts_a_move = True
    hides_cards = False

    def __init__(self, chrome: ModernChrome) -> None:
        super().__init__(chrome.gui)
        self.chrome, self.table, self.desk = chrome, chrome.table, chrome.table.desk

    @abstractmethod
    def build(self, sheet: Sheet) -> None: ...

    def docked_height(self) -> int:
        """How much of the window's bottom the cards must leave to it."""
        return 0

    def overhead(self) -> tuple[int, int]:
        return frame_overhead(self.chrome.skin)

    def body_room(self, width_points: float) -> tuple[int, int]:
        """The width that a centred body gets if it asks for this much, and its greatest height."""
        inner, (extra_width, extra_height) = self.chrome.geometry.inner, self.overhead()
        return min(self.chrome.skin.px(width_points), inner.w - extra_width), inner.h - extra_height

    def centred(self, sheet: Sheet, title: str, body: tuple[int, int]) -> Rect:
        """Frame a body over the table, or over the header too if it needs the room."""
        geometry, (extra_width, extra_height) = self.chrome.geometry, self.overhead()
        rect = geometry.centred((body[0] + extra_width, body[1] + extra_height))
        return self.framed(sheet, title, rect)

    def framed(self, sheet: Sheet, title: str, rect: Rect, reserved: int = 0) -> Rect:
        """Draw the frame, and return the body. `reserved` keeps room left of the close button."""
        self.rect, self.inside = rect, sheet.skin.inside("panel", rect)
        self.heading, body = build_frame(sheet, title, rect, self.chrome.close, reserved)
        return body


Panel.register(base.Panel)  # type: ignore[type-abstract]


def control_row(skin: Skin, body: Rect) -> Rect:
    """Take a row for buttons off the top of `body`, which shrinks."""
    return cut_top(body, skin.px(CONTROL), skin.px(GAP))


def frame_overhead(skin: Skin) -> tuple[int, int]:
    """The width and height that the frame adds to a body."""
    inside = skin.inside("panel", Rect())
    return 2 * skin.px(PADDING) - inside.w, 2 * skin.px(PADDING) + skin.px(CONTROL) - inside.h


def build_frame(
    sheet: Sheet, title: str, rect: Rect, on_close: Callable[[], object], reserved: int = 0
) -> tuple[Rect, Rect]:
    """Returns the heading and the body."""
    skin, px = sheet.skin, sheet.skin.px
    sheet.box("panel", rect, solid=True)
    body = skin.inside("panel", rect)
    heading = cut_top(body, px(CONTROL))
    sheet.box("heading", heading)
    close = Rect(heading.right - heading.h, heading.y, heading.h, heading.h)
    left = heading.x + px(PADDING + 2)
    label = skin.label(title, "title", _TITLE, skin.ink("heading"), close.x - reserved - left)
    sheet.picture(label, midleft=(left, heading.centery))
    sheet.button("close", close, Look(icon="close", box="heading", bare=True), on_close)
    return heading, body.inflate(-2 * px(PADDING), -2 * px(PADDING))
