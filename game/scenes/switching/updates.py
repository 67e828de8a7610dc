"""Checks every few seconds whether a newer version has been installed over this one."""

from collections.abc import Callable
from typing import Final

from game.render.motion import STEP

_STEPS_BETWEEN_LOOKS: Final = round(5 / STEP)


class Updates:
    def __init__(self, replaced: Callable[[], bool] = lambda: False) -> None:
        self._replaced = replaced
        self._steps = 0
        self.arrived = False

    def step(self) -> None:
        self._steps += 1
        if self._steps % _STEPS_BETWEEN_LOOKS == 0:
            self.arrived = self._replaced()
