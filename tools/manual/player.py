"""The real program off screen, driven by its keys and looked at."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

import pygame
from PIL import Image

from game.app.loop import Loop
from game.app.offscreen import Offscreen
from game.engine.patience import Patience
from game.render.motion import STEP
from game.rulesets.codes import Code
from game.rulesets.registry import patiences
from game.scenes.switching.desktop_switcher import DesktopSwitcher
from game.scenes.switching.switcher import Environment
from game.scenes.switching.updates import Updates
from game.storage.files.folder import Folder
from game.storage.settings import Preferences, Settings
from game.worker.client import SolverClient


class Player:
    def __init__(self, host: Offscreen, scenes: DesktopSwitcher, solver: SolverClient) -> None:
        self.scenes = scenes
        self._host, self._solver, self._loop = host, solver, Loop(host, scenes)

    def press(self, key: int, modifiers: int = 0) -> None:
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            pygame.event.post(pygame.Event(kind, key=key, mod=modifiers, unicode=""))
        self.wait(STEP)
        self.await_solver()

    def await_solver(self) -> None:
        while not self._solver.idle:
            time.sleep(0.05)
            self.wait(STEP)

    def wait(self, seconds: float) -> None:
        self._loop.turn(seconds)

    def rest(self) -> None:
        """Until the cards lie still, and each search that follows another has ended."""
        for _ in range(12):
            self.await_solver()
            self.wait(0.25)

    def picture(self) -> Image.Image:
        self.wait(0)
        surface = self._host.surface
        return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


@contextmanager
def player_at(
    solver: SolverClient, wanted: Code | Patience, size: tuple[int, int], **settings: object
) -> Iterator[Player]:
    folder, host = Folder(None), Offscreen(size)
    preferences = Preferences(folder, Settings)
    usual = {"deals": "random", "sound": False, "animation": "normal", "language": "en"}
    preferences.change(**usual | settings, lessons_offered=tuple(patiences()))
    scenes = DesktopSwitcher(Environment(host, solver), folder, preferences, wanted, Updates())
    player = Player(host, scenes, solver)
    scenes.begin()
    try:
        player.rest()
        yield player
    finally:
        scenes.end()
