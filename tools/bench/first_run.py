"""`python run.py` in a fresh clone, until cards are on the screen. It needs git and an index."""

import os
import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter, sleep
from typing import Final

import psutil
import pygame

from tests.rigs.virtual_display import picture_of, virtual_display

_ROOT: Final = Path(__file__).resolve().parents[2]
_REQUIRED_SECONDS: Final = 20
_CARD_PIXELS: Final = 3000
"""Of white paper: less than one card face has, and more than everything else."""
_BETWEEN_LOOKS: Final = 0.25


def main(_argv: list[str]) -> int:
    if not all(map(shutil.which, ("git", "Xvfb", "xwd"))):
        print("The first run needs git, Xvfb and xwd.")
        return 0
    with TemporaryDirectory() as folder, virtual_display(1366, 768) as display:
        clone = Path(folder, "clone")
        subprocess.run(["git", "clone", "--quiet", _ROOT, clone], check=True)
        python = getattr(sys, "_base_executable", sys.executable)
        command = [python, "run.py", f"--data-dir={folder}/data"]
        started = perf_counter()
        game = psutil.Popen(command, cwd=clone, env={**os.environ, "DISPLAY": display})
        while game.poll() is None and not _shows_cards(display):
            sleep(_BETWEEN_LOOKS)
        if game.returncode is not None:
            sys.exit("run.py ended before it showed a card.")
        seconds, family = perf_counter() - started, [game, *game.children(recursive=True)]
        cpu = 0.0
        for process in family:
            with suppress(psutil.NoSuchProcess):
                cpu += sum(process.cpu_times()[:4])
                process.kill()
        psutil.wait_procs(family, timeout=5)
    print(f"{'First run, to cards':<30}{'seconds':>8}{'CPU':>8}{'required':>10}")
    print(f"{'every process so far':<30}{seconds:>8.1f}{cpu:>8.1f}{_REQUIRED_SECONDS:>10}")
    return 0


def _shows_cards(display: str) -> bool:
    paper = pygame.mask.from_threshold(picture_of(display), (250, 250, 250), (14, 14, 20, 255))
    return paper.count() > _CARD_PIXELS
