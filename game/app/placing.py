"""Where the window opens, and how large. The screens may have changed since last time."""

from typing import Final

from pygame import Rect

from game.storage.settings import SMALLEST_SIDE

_FIRST_SIZE: Final = (1366, 860)
_SHARE_OF_DESKTOP: Final = 0.88
_Pair = tuple[int, int]


def screen_showing(place: _Pair | None, size: _Pair | None, rooms: list[Rect]) -> int | None:
    """The number of the screen that would show most of such a window, if any shows a part."""
    if place and size:
        (x, y), (width, height) = place, size
        # The stored numbers may be too large for a Rect.
        shown = [
            max(0, min(x + width, room.right) - max(x, room.left))
            * max(0, min(y + height, room.bottom) - max(y, room.top))
            for room in rooms
        ]
        if any(shown):
            return shown.index(max(shown))
    return None


def fitted_size(remembered: _Pair | None, scale: float, room: Rect) -> _Pair:
    share, scale = (1, 1) if remembered else (_SHARE_OF_DESKTOP, scale)
    width, height = (
        max(SMALLEST_SIDE, round(min(wanted * scale, side * share)))
        for wanted, side in zip(remembered or _FIRST_SIZE, room.size, strict=True)
    )
    return width, height


def kept_inside(window: Rect, frame: tuple[int, int, int, int], room: Rect) -> Rect:
    """The window, shrunk and moved no more than it takes to show all of it and its frame."""
    top, left, bottom, right = frame
    room = Rect(room.x + left, room.y + top, room.w - left - right, room.h - top - bottom)
    return Rect(window.topleft, (min(window.w, room.w), min(window.h, room.h))).clamp(room)
