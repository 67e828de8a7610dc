"""Returns memory to the system between games, because a kiosk runs for months."""

import ctypes
import gc
import sys
from contextlib import suppress


def release_memory() -> None:
    # A table's pictures are held in reference cycles, which Python would collect only much later.
    gc.collect()
    if sys.platform == "linux":
        # glibc keeps freed memory until it is asked to trim. Other C libraries lack the call.
        with suppress(AttributeError):
            ctypes.CDLL(None).malloc_trim(0)
