"""The time from launch until a resumed game's cards show, beside Aisleriot's in the same run."""

import ctypes
import os
import shutil
import subprocess
import sys
from collections.abc import Mapping, Sequence
from contextlib import closing
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import clock_gettime, perf_counter, sleep
from typing import Final

import pygame

from tests.rigs.virtual_display import virtual_display

SCREEN: Final = (1366, 768)
LAUNCHES: Final = 9
TARGET_RATIO: Final = 2.8
_AISLERIOT: Final = Path("/usr/games/sol")
_CARD_PIXELS: Final = 3000
"""Of white paper: less than one card face has, and more than everything else."""
_BELOW_TOOLBARS: Final = pygame.Rect(0, 110, SCREEN[0], 300)
"""Aisleriot's bars, above and below this, are as white as paper."""
_SAVE: Final = '{"format": 1, "ruleset": "klondike", "seed": 617, "actions": ["draw"]}'
_PYTHON_SETTINGS: Final = ("PYTHONPATH", "PYTHONPYCACHEPREFIX")


class _XImage(ctypes.Structure):
    _fields_ = (("sizes", ctypes.c_int * 4), ("data", ctypes.c_void_p))


class _Camera:
    """Reads the screen straight from the X server. Starting `xwd` would take too long."""

    def __init__(self, display: str) -> None:
        self._x = x = ctypes.CDLL("libX11.so.6")
        x.XOpenDisplay.restype, x.XDefaultRootWindow.restype = ctypes.c_void_p, ctypes.c_ulong
        x.XGetImage.restype = ctypes.POINTER(_XImage)
        self._display = ctypes.c_void_p(x.XOpenDisplay(display.encode()))
        self._root = ctypes.c_ulong(x.XDefaultRootWindow(self._display))

    def take(self, area: pygame.Rect) -> pygame.Surface:
        every_plane, z_pixmap = ctypes.c_ulong(0xFFFFFF), 2
        image = self._x.XGetImage(self._display, self._root, *area, every_plane, z_pixmap)
        pixels = ctypes.string_at(image.contents.data, area.w * area.h * 4)
        self._x.XDestroyImage(image)
        return pygame.image.frombuffer(pixels, area.size, "RGBX")

    def close(self) -> None:
        self._x.XCloseDisplay(self._display)


def _cpu_seconds(pid: int) -> float:
    """Of all its threads. The usual counters would round it down to hundredths."""
    clock = ctypes.c_int()
    ctypes.CDLL(None).clock_getcpuclockid(pid, ctypes.byref(clock))
    return clock_gettime(clock.value)


def seconds_to_cards(
    command: Sequence[str | Path], display: str, home: Path, more_env: Mapping[str, str] = {}
) -> tuple[float, float]:
    """By the clock, and of the window's CPU, which a busy machine stretches less."""
    started = perf_counter()
    env = {"DISPLAY": display, "HOME": str(home), "PATH": "/usr/bin:/bin", "LANG": "C.UTF-8"}
    env |= more_env
    with (
        closing(_Camera(display)) as camera,
        subprocess.Popen(command, env=env, cwd=home, stderr=subprocess.DEVNULL) as process,
    ):
        try:
            while process.poll() is None:
                table = camera.take(_BELOW_TOOLBARS)
                seconds, cpu = perf_counter() - started, _cpu_seconds(process.pid)
                paper = pygame.mask.from_threshold(table, (250, 250, 250), (20, 14, 20, 255))
                if paper.count() > _CARD_PIXELS:
                    return seconds, cpu
                sleep(0.005)
        finally:
            process.terminate()
    sys.exit(f"{command[0]} ended before it showed a card.")


def print_launches(count: int = LAUNCHES) -> None:
    if not (shutil.which("Xvfb") and _AISLERIOT.exists()):
        print("Launch to cards needs Xvfb and Debian's aisleriot.")
        return
    commands = {"Aisleriot": [str(_AISLERIOT)], "Cascade": [sys.executable, "-m", "game"]}
    env = {name: os.environ[name] for name in _PYTHON_SETTINGS if name in os.environ}
    launches: dict[str, list[tuple[float, float]]] = {name: [] for name in commands}
    with virtual_display(*SCREEN) as display, TemporaryDirectory() as data:
        env["CASCADE_DATA_DIR"] = data
        Path(data, "games").mkdir()
        Path(data, "games/klondike.json").write_text(_SAVE)
        for _ in range(count + 1):
            for name, command in commands.items():
                with TemporaryDirectory(ignore_cleanup_errors=True) as home:
                    launches[name].append(seconds_to_cards(command, display, Path(home), env))
    # The first of each only brings its files into memory.
    medians = {name: [*map(median, zip(*runs[1:], strict=True))] for name, runs in launches.items()}
    print(f"{f'Launch to cards, median of {count}':<30}{'seconds':>8}{'CPU':>8}{'required':>10}")
    for name, (seconds, cpu) in medians.items():
        print(f"{name:<30}{seconds:>8.2f}{cpu:>8.2f}")
    seconds, cpu = (ours / theirs for theirs, ours in zip(*medians.values(), strict=True))
    print(f"{'times as long':<30}{seconds:>8.1f}{cpu:>8.1f}{TARGET_RATIO:>10}")
