"""Keeps SDL's idea of a window's size right when Windows changes the display's scale."""

import ctypes
import sys
from typing import Final

_STAY_AS_IT_IS: Final = 0x0001 | 0x0002 | 0x0004 | 0x0010
"""SWP_NOSIZE, SWP_NOMOVE, SWP_NOZORDER and SWP_NOACTIVATE."""
_SWP_FRAMECHANGED: Final = 0x0020


def measure_again(handle: int) -> None:
    """Make SDL work out the window's size in points afresh. Only Windows needs this.

    SDL resizes the window before it notes the new scale, so it divides the new pixels by the old
    scale. That wrong size would misplace every click and touch, and be saved for the next start.
    """
    if sys.platform == "win32":
        flags = _STAY_AS_IT_IS | _SWP_FRAMECHANGED
        ctypes.WinDLL("user32").SetWindowPos(ctypes.c_void_p(handle), None, 0, 0, 0, 0, flags)
