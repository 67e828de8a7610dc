"""Leaves the kiosk to itself, at full speed in a real window, and watches its memory. Linux only.

Every tenth game a visitor comes, plays a little on both tables, and walks away.
"""

import argparse
import os
import tempfile
from contextlib import closing
from pathlib import Path
from time import process_time
from typing import Final

import psutil
import pygame
from pygame.event import Event

from game.app.loop import Loop
from game.app.window import KioskWindow, start_video
from game.kiosk.attract import AttractChrome
from game.kiosk.data.plan import KioskPlan
from game.kiosk.scene import Kiosk
from game.render.motion import STEP
from game.scenes.switching.switcher import Environment
from game.scenes.switching.updates import Updates
from game.storage.files.folder import Folder
from game.worker.client import SolverClient
from tests.rigs.virtual_display import virtual_display

MOST_GROWTH: Final = 0.10
_WARM_UP_GAMES: Final = 20
_GAMES_BETWEEN_VISITS: Final = 10
_STEPS_UNDRAWN: Final = 60
_TURN_SECONDS: Final = 0.25


class _Run:
    def __init__(self, kiosk: Kiosk, loop: Loop) -> None:
        self._kiosk, self._loop = kiosk, loop
        self.games = 0

    def play(self, games: int) -> None:
        goal = self.games + games
        while self.games < goal:
            self._visit()
            chrome = self._kiosk.table.chrome
            assert isinstance(chrome, AttractChrome)
            while chrome.games_won < min(_GAMES_BETWEEN_VISITS, goal - self.games):
                self._pass_a_second()
            self.games += chrome.games_won

    def _visit(self) -> None:
        for key in (pygame.K_x, pygame.K_d, pygame.K_h, pygame.K_g):
            self._press(key)
        self._kiosk.table.run("classic")
        self._press(pygame.K_x)
        self._press(pygame.K_SPACE)
        while not self._kiosk.attract:
            self._pass_a_second()

    def _press(self, key: int) -> None:
        pygame.event.post(Event(pygame.KEYDOWN, key=key, mod=0, unicode=""))
        for _ in range(3):
            self._pass_a_second()

    def _pass_a_second(self) -> None:
        for _ in range(_STEPS_UNDRAWN):
            self._kiosk.step()
        self._loop.turn(_TURN_SECONDS)
        while self._kiosk.table.manager.dealing:
            pygame.time.wait(5)
            self._loop.turn(STEP)  # The solver is heard only in a step.


def _family() -> list[psutil.Process]:
    return [child for child in psutil.Process().children(recursive=True) if child.name() != "Xvfb"]


def _megabytes() -> tuple[float, float]:
    """Resident memory of the window's process, and of those that it started."""
    own = psutil.Process().memory_info().rss
    return own / 2**20, sum(child.memory_info().rss for child in _family()) / 2**20


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="bench kiosk", description=__doc__)
    parser.add_argument("--games", type=int, default=500, help="after a warm-up (500)")
    games = parser.parse_args(argv).games
    with virtual_display(1280, 800) as display, tempfile.TemporaryDirectory() as data:
        os.environ.update(DISPLAY=display, SDL_VIDEODRIVER="x11", SDL_AUDIODRIVER="dummy")
        start_video()
        with closing(SolverClient()) as solver:
            window = KioskWindow()
            kiosk = Kiosk(Environment(window, solver), Folder(Path(data)), KioskPlan(), Updates())
            kiosk.begin()
            run = _Run(kiosk, Loop(window, kiosk))
            run.play(_WARM_UP_GAMES)
            before, family = _megabytes(), _family()
            while run.games < _WARM_UP_GAMES + games:
                run.play(min(50, _WARM_UP_GAMES + games - run.games))
                after = _megabytes()
                print(f"{run.games:5} games: window {after[0]:.0f} MB, worker {after[1]:.0f} MB")
            added = len(_family()) - len(family)
            kiosk.end()
        pygame.quit()
    # multiprocessing's resource tracker ends with this process.
    stray = [child for child in _family() if "resource_tracker" not in str(child.cmdline())]
    growth = sum(after) / sum(before) - 1
    print(f"After the warm-up: window {before[0]:.0f} MB, worker {before[1]:.0f} MB")
    print(
        f"Growth {growth:+.1%} (under {MOST_GROWTH:.0%} wanted), in {process_time():.0f} s of CPU"
    )
    print(f"Processes added in play: {added}. Left at the end: {len(stray)}")
    return int(growth >= MOST_GROWTH or added > 0 or bool(stray))
