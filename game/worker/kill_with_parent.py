"""Has the system kill a child process when this one ends.

It works even if this process is killed and the child is stopped or hung.
"""

import logging
import os
import signal
import subprocess
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

log = logging.getLogger(__name__)


@contextmanager
def killed_with_parent(pid: int) -> Iterator[None]:
    """Kill process `pid` when the block is left or this process ends.

    The child takes no part in this, so it works even while the child is still starting.
    """
    with ExitStack() as stack:
        try:
            stack.enter_context(_arrange_kill(pid))
        except OSError as error:
            log.warning("process %d may outlive this one if it hangs (%s)", pid, error)
        yield


@contextmanager
def watched(pid: int) -> Iterator[None]:
    """For any Unix: a shell reads a pipe from this process, and kills `pid` when it closes."""
    script = 'trap "" INT HUP TERM; read -r _; kill -9 "$0"'
    with subprocess.Popen(
        ["/bin/sh", "-c", script, str(pid)], stdin=subprocess.PIPE, stderr=subprocess.DEVNULL
    ):
        yield


if sys.platform == "linux":
    import fcntl

    @contextmanager
    def _arrange_kill(pid: int) -> Iterator[None]:
        """Have Linux send SIGKILL to `pid` when a pipe that only this process holds is closed.

        The usual PR_SET_PDEATHSIG must be set by the child, so it would miss a child that hangs
        while starting.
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
    def _arrange_kill(pid: int) -> Iterator[None]:
        """Put `pid` in a job object, which Windows kills when our handle to it is closed."""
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
    _arrange_kill = watched
