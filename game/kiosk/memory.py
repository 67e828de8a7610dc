"""A kiosk runs for months, so it tidies up between games."""

import ctypes
import gc
import sys
from contextlib import suppress


def release_memory() -> None:
    # A table's pictures hang in knots of references, which Python would leave for many games.
    gc.collect()
    if sys.platform == "linux":
        # glibc keeps the holes that they leave. Other C libraries lack the call.
        with suppress(AttributeError):
            ctypes.CDLL(None).malloc_trim(0)
