"""Makes a fatal signal end the process. A hung process would never be restarted."""

import faulthandler
import signal
import sys
from contextlib import suppress
from typing import Final

_CAUGHT_BY_PYGAME: Final = ("SIGSEGV", "SIGBUS", "SIGFPE", "SIGQUIT")


def end_on_fatal_signals() -> None:
    """Remove pygame's handler for fatal signals.

    Call this after importing pygame. That handler shuts SDL down, which can deadlock on a lock that
    the interrupted code holds.
    """
    if faulthandler.is_enabled():
        return  # pygame does not replace a handler that was installed first.
    for number in signal.Signals:
        if number.name in _CAUGHT_BY_PYGAME and signal.getsignal(number) == signal.SIG_DFL:
            # Python still reports the default handler, although pygame has replaced it.
            signal.signal(number, signal.SIG_DFL)
    if sys.stderr:
        with suppress(OSError, ValueError):
            faulthandler.enable()  # It prints a traceback, and takes no lock.
