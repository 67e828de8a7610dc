"""Asks the X server for what SDL does not report."""

import ctypes
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from ctypes import byref, c_int, c_long, c_ulong, c_void_p
from typing import Final, NamedTuple

_ATOM_TYPE: Final = 4
_MOST_STATES: Final = 64
_USUAL_DPI: Final = 96
_USUAL_SIDE: Final = 1080
_LARGEST_SCALE: Final = 4


class WindowState(NamedTuple):
    fullscreen: bool
    maximised: bool


def has_window_manager() -> bool:
    """Whether a window manager is running. If X cannot be asked, assume that one is."""
    with suppress(OSError), _connected() as (x11, display):
        claim = x11.XInternAtom(display, b"WM_S%d" % x11.XDefaultScreen(display), False)
        return bool(x11.XGetSelectionOwner(display, c_ulong(claim)))
    return True


def window_state(window: int) -> WindowState | None:
    """The window's state according to the window manager, or None if X cannot be asked."""
    with suppress(OSError), _connected() as (x11, display):

        def atom(name: bytes) -> int:
            return int(x11.XInternAtom(display, b"_NET_WM_STATE" + name, False))

        kind, bits, count, left = c_ulong(), c_int(), c_ulong(), c_ulong()
        values = ctypes.POINTER(c_ulong)()
        x11.XGetWindowProperty(
            *(display, c_ulong(window), c_ulong(atom(b"")), c_long(0), c_long(_MOST_STATES)),
            *(False, c_ulong(_ATOM_TYPE), *map(byref, (kind, bits, count, left, values))),
        )
        states = set(values[: count.value]) if values else set()
        x11.XFree(values)
        both_ways = {atom(b"_MAXIMIZED_VERT"), atom(b"_MAXIMIZED_HORZ")}
        return WindowState(atom(b"_FULLSCREEN") in states, both_ways <= states)
    return None


def screen_scale(screen: tuple[int, int]) -> float:
    """The scale that Xft.dpi sets. Without one, go by the screen's size: 2 for a 4K screen."""
    dpi = 0.0
    with suppress(OSError, ValueError), _connected() as (x11, display):
        x11.XGetDefault.restype = ctypes.c_char_p
        dpi = float(x11.XGetDefault(display, b"Xft", b"dpi") or 0)
    scale = dpi / _USUAL_DPI if dpi > _USUAL_DPI else min(screen) // _USUAL_SIDE
    return max(1, min(scale, _LARGEST_SCALE))


@contextmanager
def _connected() -> Iterator[tuple[ctypes.CDLL, c_void_p]]:
    x11 = ctypes.CDLL("libX11.so.6")
    x11.XOpenDisplay.restype = c_void_p
    display = c_void_p(x11.XOpenDisplay(None))
    if not display:
        raise OSError("the display cannot be opened")
    try:
        yield x11, display
    finally:
        x11.XCloseDisplay(display)
