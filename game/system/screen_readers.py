"""Whether a screen reader is running, as opposed to another program that looks into windows."""

import ctypes
import sys
from typing import Any, Final

_SPI_GETSCREENREADER: Final = 0x0046
_SYNCHRONIZE: Final = 0x0010_0000
_OBJECTIVE_C: Final = "/usr/lib/libobjc.A.dylib"


def screen_reader_runs() -> bool:
    """Ask this once AccessKit has been switched on.

    On Windows and macOS any program switches it on, even a touch keyboard, and it then stays on.
    On Linux it follows the desktop's own switch, so there is nothing more to find out.
    """
    if sys.platform == "win32":
        return _on_windows(ctypes.WinDLL("user32"), ctypes.WinDLL("kernel32"))
    elif sys.platform == "darwin":  # noqa: RET505  (mypy follows platforms only through elif)
        return _voice_over_runs(ctypes.CDLL(_OBJECTIVE_C))
    else:
        return True


def _on_windows(user: Any, kernel: Any) -> bool:
    """NVDA and JAWS set the system's flag. Narrator does not, and holds a named mutex instead."""
    flag = ctypes.c_int()
    user.SystemParametersInfoW(_SPI_GETSCREENREADER, 0, ctypes.pointer(flag), 0)
    kernel.OpenMutexW.restype = ctypes.c_void_p
    if narrator := kernel.OpenMutexW(_SYNCHRONIZE, False, "NarratorRunning"):
        kernel.CloseHandle(ctypes.c_void_p(narrator))
    return bool(flag.value or narrator)


def _voice_over_runs(objc: Any) -> bool:
    """In Objective-C, this is [[NSWorkspace sharedWorkspace] isVoiceOverEnabled]."""
    pointer = ctypes.c_void_p
    objc.objc_getClass.restype = objc.sel_registerName.restype = pointer

    def send(receiver: int, message: bytes, result: Any) -> Any:
        objc.objc_msgSend.argtypes, objc.objc_msgSend.restype = (pointer, pointer), result
        return objc.objc_msgSend(receiver, objc.sel_registerName(message))

    workspace = send(objc.objc_getClass(b"NSWorkspace"), b"sharedWorkspace", pointer)
    return bool(send(workspace, b"isVoiceOverEnabled", ctypes.c_bool))
