"""Ends a process when this one ends, even if this one is killed and that one is stopped or hung."""

import logging
import os
import signal
import subprocess
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

log = logging.getLogger(__name__)


@contextmanager
def tethered(pid: int) -> Iterator[None]:
    """Leaving the block kills the process too. It need do nothing, so this holds from its start."""
    with ExitStack() as stack:
        try:
            stack.enter_context(_tether(pid))
        except OSError as error:
            log.warning("process %d may outlive this one if it hangs (%s)", pid, error)
        yield


@contextmanager
def watched(pid: int) -> Iterator[None]:
    """For any Unix: a shell waits for the end of a pipe that only this process holds."""
    script = 'trap "" INT HUP TERM; read -r _; kill -9 "$0"'
    with subprocess.Popen(
        ["/bin/sh", "-c", script, str(pid)], stdin=subprocess.PIPE, stderr=subprocess.DEVNULL
    ):
        yield


if sys.platform == "linux":
    import fcntl

    @contextmanager
    def _tether(pid: int) -> Iterator[None]:
        """When either end of a pipe closes, the kernel sends the other end's owner its signal.

        PR_SET_PDEATHSIG is set by the child, so it would miss one that hangs while starting.
        """
        with ExitStack() as stack:
            ends = os.pipe()
            for end in ends:
                stack.callback(os.close, end)
            for end in ends:
                fcntl.fcntl(end, fcntl.F_SETOWN, pid)
                fcntl.fcntl(end, fcntl.F_SETSIG, signal.SIGKILL)
                fcntl.fcntl(end, fcntl.F_SETFL, os.O_ASYNC)
            yield

elif sys.platform == "win32":
    import ctypes
    from ctypes import c_void_p

    _EXTENDED_LIMITS = 9
    _EXTENDED_LIMITS_WORDS = 36 if sys.maxsize > 2**32 else 28
    _LIMIT_FLAGS_WORD = 4
    _KILL_ON_JOB_CLOSE = 0x2000
    _SET_QUOTA_AND_TERMINATE = 0x0101

    @contextmanager
    def _tether(pid: int) -> Iterator[None]:
        """A job object, whose only handle is ours."""
        kernel = ctypes.WinDLL("kernel32", use_last_error=True)
        kernel.CreateJobObjectW.restype = kernel.OpenProcess.restype = c_void_p
        limits = (ctypes.c_uint32 * _EXTENDED_LIMITS_WORDS)()
        limits[_LIMIT_FLAGS_WORD] = _KILL_ON_JOB_CLOSE
        job = c_void_p(kernel.CreateJobObjectW(None, None))
        process = c_void_p(kernel.OpenProcess(_SET_QUOTA_AND_TERMINATE, False, pid))
        try:
            if not (
                kernel.SetInformationJobObject(job, _EXTENDED_LIMITS, limits, ctypes.sizeof(limits))
                and kernel.AssignProcessToJobObject(job, process)
            ):
                raise ctypes.WinError(ctypes.get_last_error())
            yield
        finally:
            kernel.CloseHandle(process)
            kernel.CloseHandle(job)

else:
    _tether = watched
