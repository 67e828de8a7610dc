"""Runs `cascade` in this process on an X server, and prints what one trial measured."""

import ctypes
import json
import math
import os
import sys
import threading
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median
from time import perf_counter, process_time, sleep
from typing import TYPE_CHECKING, Final

from game.cli.loading import loading

if TYPE_CHECKING:
    from pygame import Rect

    from game.app.loop import Loop
    from game.scenes.table.scene import Table

Figures = dict[str, float]

THINKING_SECONDS: Final = 12
_PAUSES: Final = 3
_BRISK_PRESSES: Final = 9
_SETTLING_SECONDS: Final = 17
"""The audio device stays open for 15 s after a sound."""
_IDLE_SECONDS: Final = 20
_DRAG_FRAMES: Final = 400


class _Keyboard:
    """Presses D through the X server, as a real keyboard does."""

    def __init__(self) -> None:
        self._x, self._test = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
        self._x.XOpenDisplay.restype = ctypes.c_void_p
        self._display = ctypes.c_void_p(self._x.XOpenDisplay(None))
        self._key = self._x.XKeysymToKeycode(self._display, ctypes.c_ulong(ord("d"))) & 0xFF

    def press(self) -> None:
        for down in (True, False):
            self._test.XTestFakeKeyEvent(self._display, self._key, down, ctypes.c_ulong(0))
        self._x.XFlush(self._display)


def _think_and_press(loop: "Loop", moves: Callable[[], int]) -> Figures:
    """It runs in a thread of its own, beside the loop."""
    keyboard, present = _Keyboard(), loop.screen.present
    shown: dict[int, float] = {}
    """When the picture after each number of moves was first handed to the X server."""

    def watched(repainted: list["Rect"]) -> None:
        present(repainted)
        shown.setdefault(moves(), perf_counter())

    def delay_ms(pause: float) -> float:
        sleep(pause)
        move, pressed = moves() + 1, perf_counter()
        keyboard.press()
        while move not in shown:
            sleep(0.1)
        return (shown[move] - pressed) * 1000

    loop.screen.present = watched  # type: ignore[method-assign]
    delay_ms(2)
    figures = {"brisk": median(delay_ms(0.41) for _ in range(_BRISK_PRESSES))}
    figures["paused"] = median(delay_ms(THINKING_SECONDS) for _ in range(_PAUSES))
    sleep(_SETTLING_SECONDS)
    before = process_time()
    sleep(_IDLE_SECONDS)
    figures["idle"] = (process_time() - before) / _IDLE_SECONDS
    status = Path("/proc/self/status").read_text().split()
    figures["megabytes"] = int(status[status.index("VmHWM:") + 1]) / 1024
    return figures


def _drag(loop: "Loop", table: "Table") -> Figures:
    """The CPU milliseconds, ours and the X server's, of showing each frame of a real drag."""
    import psutil
    import pygame
    from pygame.event import Event

    from game.engine.offers import Spot
    from game.render.compositor import Compositor

    screen, compositor, frames = loop.screen, Compositor(), []
    table.settle()
    layout = table.stage.layout
    spots = (Spot(card.pile, card.depth) for card in layout.placements)
    grip = layout.card_rect([*filter(table.controller.can_lift, spots)][-1]).center
    table.handle(Event(pygame.MOUSEBUTTONDOWN, pos=grip, button=1))
    for turn in range(_DRAG_FRAMES + 1):
        x = layout.area.centerx + 0.4 * layout.area.w * math.cos(turn / 25)
        y = layout.area.top + layout.area.h * (0.3 + 0.15 * math.sin(turn / 25))
        table.handle(Event(pygame.MOUSEMOTION, pos=(round(x), round(y))))
        table.step()
        if frame := table.frame(0):
            frames.append(compositor.draw(screen.surface, frame))
    server = next(one for one in psutil.Process().parents()[0].children() if one.name() == "Xvfb")

    def cost(show: Callable[[list[pygame.Rect]], None]) -> float:
        before = process_time() + sum(server.cpu_times()[:2])
        for repainted in frames[1:]:
            show(repainted)
        return (process_time() + sum(server.cpu_times()[:2]) - before) * 1000 / _DRAG_FRAMES

    return {"areas": cost(screen.present), "whole": cost(lambda repainted: screen.flip())}


def main(trial: str, size: str) -> None:
    # Not at the top, because the worker imports this module too.
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    with loading():
        import pygame

        from game.app.loop import Loop
        from game.cli.main import run
        from game.scenes.switching.switcher import SceneSwitcher

    turn = Loop.turn

    def finish(measure: Callable[[], Figures]) -> None:
        try:
            print(json.dumps(measure()))
        finally:
            pygame.event.post(pygame.event.Event(pygame.QUIT))

    def first_turn(self: Loop, seconds: float) -> None:
        Loop.turn = turn  # type: ignore[method-assign]
        turn(self, seconds)
        assert isinstance(self.scene, SceneSwitcher)
        table = self.scene.table
        if trial == "drag":
            finish(lambda: _drag(self, table))
        else:
            pressing = partial(_think_and_press, self, lambda: len(table.manager.game.steps))
            threading.Thread(target=finish, args=[pressing], daemon=True).start()

    Loop.turn = first_turn  # type: ignore[method-assign]
    run(["klondike:1", "--size", size])


if __name__ == "__main__":
    main(*sys.argv[1:])
