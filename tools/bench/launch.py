"""The time from launch until cards are on the screen, beside Aisleriot's in the same run."""

import os
import shutil
import subprocess
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Final

import psutil
import pygame

from tests.rigs.virtual_display import picture_of, virtual_display

SCREEN: Final = (1366, 768)
LAUNCHES: Final = 9
TARGET_RATIO: Final = 2.5
_AISLERIOT: Final = Path("/usr/games/sol")
_CARD_PIXELS: Final = 3000
"""Of white paper: less than one card face has, and more than everything else."""
_BELOW_TOOLBARS: Final = pygame.Rect(0, 110, SCREEN[0], 300)
"""Aisleriot's bars, above and below this, are as white as paper."""
_PYTHON_SETTINGS: Final = ("PYTHONPATH", "PYTHONPYCACHEPREFIX")


def seconds_to_cards(
    command: Sequence[str | Path], display: str, home: Path, more_env: Mapping[str, str] = {}
) -> tuple[float, float]:
    """By the clock, and of the window's CPU, which a busy machine stretches less."""
    started = perf_counter()
    env = {"DISPLAY": display, "HOME": str(home), "PATH": "/usr/bin:/bin", "LANG": "C.UTF-8"}
    env |= more_env
    with subprocess.Popen(command, env=env, cwd=home, stderr=subprocess.DEVNULL) as process:
        try:
            while process.poll() is None:
                table = picture_of(display).subsurface(_BELOW_TOOLBARS)
                seconds = perf_counter() - started
                paper = pygame.mask.from_threshold(table, (250, 250, 250), (14, 14, 20, 255))
                if paper.count() > _CARD_PIXELS:
                    return seconds, sum(psutil.Process(process.pid).cpu_times()[:2])
        finally:
            process.terminate()
    sys.exit(f"{command[0]} ended before it showed a card.")


def print_launches(count: int = LAUNCHES) -> None:
    if not (shutil.which("Xvfb") and shutil.which("xwd") and _AISLERIOT.exists()):
        print("Launch to cards needs Xvfb, xwd and Debian's aisleriot.")
        return
    commands = {"Aisleriot": [str(_AISLERIOT)], "Cascade": [sys.executable, "-m", "game"]}
    env = {name: os.environ[name] for name in _PYTHON_SETTINGS if name in os.environ}
    launches: dict[str, list[tuple[float, float]]] = {name: [] for name in commands}
    with virtual_display(*SCREEN) as display:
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
