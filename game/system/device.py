"""What the operating system says about contrast and motion."""

import os
import subprocess
import sys
from typing import Final

from msgspec import Struct

_TIMEOUT_SECONDS: Final = 0.5
_SPI_GETHIGHCONTRAST: Final = 0x0042
_SPI_GETCLIENTAREAANIMATION: Final = 0x1042


class Device(Struct, frozen=True):
    high_contrast: bool = False
    reduce_motion: bool = False


def read_device() -> Device:
    if sys.platform == "win32":
        return _windows()
    elif sys.platform == "darwin":  # noqa: RET505  (mypy follows platforms only through elif)
        domain = ("defaults", "read", "com.apple.universalaccess")
        contrast, motion = _ask((*domain, "increaseContrast"), (*domain, "reduceMotion"))
        return Device(contrast == "1", motion == "1")
    else:
        contrast, theme, animations = _ask(
            ("gsettings", "get", "org.gnome.desktop.a11y.interface", "high-contrast"),
            ("gsettings", "get", "org.gnome.desktop.interface", "gtk-theme"),
            ("gsettings", "get", "org.gnome.desktop.interface", "enable-animations"),
        )
        high_contrast = contrast == "true" or "HighContrast" in theme + os.environ.get(
            "GTK_THEME", ""
        )
        return Device(high_contrast, animations == "false")


def _ask(*commands: tuple[str, ...]) -> list[str]:
    """Run the commands at once, and return their output. A missing or slow one gives ""."""
    quiet = subprocess.DEVNULL
    try:
        running = [
            subprocess.Popen(command, stdin=quiet, stdout=subprocess.PIPE, stderr=quiet, text=True)
            for command in commands
        ]
    except OSError:
        return [""] * len(commands)
    answers = []
    for process in running:
        with process:
            try:
                answers.append(process.communicate(timeout=_TIMEOUT_SECONDS)[0].strip())
            except subprocess.TimeoutExpired:
                process.kill()
                answers.append("")
    return answers


if sys.platform == "win32":
    import ctypes
    from ctypes import wintypes

    class _HighContrast(ctypes.Structure):
        _fields_ = [("size", wintypes.UINT), ("flags", wintypes.DWORD), ("scheme", wintypes.LPWSTR)]

    def _windows() -> Device:
        ask = ctypes.windll.user32.SystemParametersInfoW
        contrast, animated = _HighContrast(ctypes.sizeof(_HighContrast)), wintypes.BOOL(True)
        ask(_SPI_GETHIGHCONTRAST, contrast.size, ctypes.byref(contrast), 0)
        ask(_SPI_GETCLIENTAREAANIMATION, 0, ctypes.byref(animated), 0)
        return Device(bool(contrast.flags & 1), not animated.value)
