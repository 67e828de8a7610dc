"""The one thing that SDL will not tell us about an X display."""

import ctypes


def has_window_manager() -> bool:
    """True also where it cannot be found out."""
    try:
        x11 = ctypes.CDLL("libX11.so.6")
    except OSError:
        return True
    x11.XOpenDisplay.restype = ctypes.c_void_p
    display = ctypes.c_void_p(x11.XOpenDisplay(None))
    if not display:
        return True
    claim = x11.XInternAtom(display, b"WM_S%d" % x11.XDefaultScreen(display), False)
    owner = x11.XGetSelectionOwner(display, ctypes.c_ulong(claim))
    x11.XCloseDisplay(display)
    return bool(owner)
