"""A fatal fault must end the process, or nothing can start it again."""

import faulthandler
import signal
import sys
from contextlib import suppress
from typing import Final

_CAUGHT_BY_PYGAME: Final = ("SIGSEGV", "SIGBUS", "SIGFPE", "SIGQUIT")


def end_on_fatal_signals() -> None:
    """Call it once pygame is loaded.

    Its handler shuts SDL down, and so can wait for ever on a lock that the interrupted code holds.
    """
    if faulthandler.is_enabled():
        return  # pygame leaves a handler that was there before it.
    for number in signal.Signals:
        if number.name in _CAUGHT_BY_PYGAME and signal.getsignal(number) == signal.SIG_DFL:
            signal.signal(number, signal.SIG_DFL)  # Python does not know that pygame changed it.
    if sys.stderr:
        with suppress(OSError, ValueError):
            faulthandler.enable()  # It says where the fault was, and takes no lock.
