"""The table's benchmark: frame times and rewinds, off screen."""

import argparse
import math
from collections.abc import Callable
from random import Random
from statistics import median, quantiles
from time import thread_time
from typing import Final

import psutil
import pygame
from pygame.event import Event

from game.app.offscreen import Offscreen
from game.engine.offers import Spot
from game.engine.patience import Patience
from game.play.game_manager import GameManager
from game.render.cards.trails import PATTERNS
from game.render.motion import STEP
from game.rulesets.codes import Code
from game.rulesets.registry import patiences, ruleset
from game.scenes.modern.profile import MODERN
from game.scenes.table.scene import Table
from game.solver.budget import Budget
from game.solver.outcome import Verdict
from game.solver.solve import can_hunt, try_seed
from game.storage.files.folder import Folder
from game.storage.settings import Preferences, Settings
from game.system.device import Device
from game.worker.client import SolverClient

FRAME_TARGETS_MS: Final = {(1920, 1080): 8, (3840, 2160): 17}
FRAME: Final = 1 / 60
MOVES_TIMED: Final = 50
REWINDS: Final = (200, 2000, 20_000)


class _Rig:
    """A winnable deal on the real scene. Unless a game is named, it is Spider."""

    def __init__(self, size: tuple[int, int], game: str = "spider") -> None:
        rules = ruleset(game, {"suits": 4} if game == "spider" else {})
        rules = rules if can_hunt(rules) else ruleset(game)
        outcomes = ((seed, try_seed(rules, seed, Budget())) for seed in range(1, 100))
        seed, self.line = next((seed, o.line) for seed, o in outcomes if o.verdict is Verdict.WIN)
        folder = Folder(None)
        preferences = Preferences(folder, Settings)
        preferences.change(deals="random", sound=False, animation="normal")
        self.manager = GameManager(folder, SolverClient(), preferences)
        self.manager.open(Code(rules, seed))
        self.host = Offscreen(size)
        self.table = Table(self.host, self.manager, MODERN, Device())
        self.host.draw(self.table)
        self._lag = 0.0
        self.inputs = self.inputs_shown_at_once = 0

    def frame(self, *events: Event) -> float:
        """The CPU milliseconds of one turn of the loop, short of showing the picture."""
        started = thread_time()
        steps, self._lag = divmod(self._lag + FRAME, STEP)
        for _ in range(int(steps)):
            self.table.step()
        for event in events:
            self.table.handle(event)
        repainted = self.host.draw(self.table, self._lag / STEP)
        if any(event.type == pygame.MOUSEMOTION for event in events):
            self.inputs += 1
            self.inputs_shown_at_once += bool(repainted)
        return (thread_time() - started) * 1000

    def frames_while(self, condition: Callable[[], object]) -> list[float]:
        times = []
        while condition():
            times.append(self.frame())
        return times

    def play_to(self, count: int) -> None:
        for action in self.line[len(self.manager.game.steps) : count]:
            self.manager.play([action])
        self.frames_while(lambda: self.table.stage.moving)

    def deals(self) -> list[float]:
        """The first, with no face drawn yet, and four more."""
        times = []
        for _ in range(5):
            times += self.frames_while(lambda: self.table.stage.moving)
            self.frames_while(lambda: self.table.stage.busy)
            self.manager.restart()
        return times

    def drag(self) -> list[float]:
        """The longest run of the middle game, carried round and round over the other cards."""
        self.play_to(len(self.line) // 2)
        self.frames_while(lambda: self.table.stage.busy)
        layout = self.table.stage.layout
        spots = (Spot(card.pile, card.depth) for card in layout.placements)
        run = max(filter(self.table.controller.can_lift, spots), key=lambda s: layout.run_rect(s).h)
        grip, area = layout.card_rect(run).move(0, 5).midtop, layout.area
        self.frame(Event(pygame.MOUSEBUTTONDOWN, pos=grip, button=1))
        times = []
        for turn in range(400):
            x = area.centerx + 0.4 * area.w * math.cos(turn / 25)
            y = area.top + area.h * (0.2 + 0.15 * math.sin(turn / 25))
            times.append(self.frame(Event(pygame.MOUSEMOTION, pos=(round(x), round(y)))))
        self.table.pointer.cancel()
        return times

    def play(self) -> list[float]:
        """The game's end at four moves a second, with its points, sparks and rolling score."""
        times = []
        self.play_to(max(0, len(self.line) - MOVES_TIMED))
        self.frames_while(lambda: self.table.stage.busy)  # A player looks before moving.
        for action in self.line[len(self.manager.game.steps) :]:
            self.manager.play([action])
            times += [self.frame() for _ in range(15)]
        return times

    def cascade(self) -> list[float]:
        """The first seconds of each pattern."""
        stage, times = self.table.stage, []
        self.frames_while(lambda: stage.moving)
        for pattern in range(len(PATTERNS)):
            stage.start_cascade(self.table.chrome.cascade_bounds, pattern)
            times += [self.frame() for _ in range(240)]
        return times

    def results(self) -> list[float]:
        self.frame(Event(pygame.KEYDOWN, key=pygame.K_x, mod=0, unicode="x"))  # It opens the panel.
        return self.frames_while(lambda: self.table.chrome.busy)

    def opening(self, panel: str) -> float:
        """The CPU milliseconds until it shows."""
        self.frames_while(lambda: self.table.stage.busy)
        started = thread_time()
        self.table.open_panel(panel)
        self.frame()
        return (thread_time() - started) * 1000

    def wander(self, moves: int) -> None:
        """Random play in Klondike, whose long columns make the cards shrink and grow."""
        game, chance = Patience(ruleset("klondike"), 2), Random(1)
        while len(game.steps) < moves:
            game.play(chance.choice(game.rules.search_moves(game.position)))
        self.manager.open(game)
        self.frames_while(lambda: self.table.stage.busy)

    def trip(self, begin: Callable[[], None]) -> tuple[float, float]:
        """The seconds until the cards rest, and the most megabytes gained on the way."""
        process = psutil.Process()
        before = peak = process.memory_info().rss
        started = thread_time()
        begin()
        seconds = thread_time() - started
        while self.table.stage.moving:
            seconds += max(FRAME, self.frame() / 1000)
            peak = max(peak, process.memory_info().rss)
        return seconds, (peak - before) / 2**20


def _print_rewinds() -> None:
    print(f"{'At 1920x1080':<30}{'seconds':>8}{'required':>10}{'MB gained':>11}")
    rig = _Rig((1920, 1080))
    for moves in REWINDS:
        rig.wander(moves)
        for name, begin in (("rewind", lambda: rig.manager.rewind(0)), ("redo", rig.manager.redo)):
            seconds, megabytes = rig.trip(begin)
            print(f"{f'{name} of {moves:,} moves':<30}{seconds:>8.1f}{2:>10}{megabytes:>11.0f}")


def _print_frames() -> None:
    print(f"{'A frame, CPU ms':<30}{'frames':>8}{'median':>8}{'99th':>8}{'required':>10}")
    for size, target in FRAME_TARGETS_MS.items():
        rig, peaks = _Rig(size), _Rig(size, "tripeaks")
        measures = {"deal": rig.deals, "drag": rig.drag, "play": rig.play, "cascade": rig.cascade}
        measures |= {"chains": peaks.play, "chains' cascade": peaks.cascade, "tally": peaks.results}
        for name, measure in measures.items():
            times = measure()
            slow = quantiles(times, n=100)[-1]
            label = f"{name} at {size[0]}x{size[1]}"
            print(f"{label:<30}{len(times):>8}{median(times):>8.1f}{slow:>8.1f}{target:>10}")
    print(f"Drag movements shown in the next frame: {rig.inputs_shown_at_once} of {rig.inputs}")


def _print_gallery() -> None:
    milliseconds = _Rig((1920, 1080)).opening("games")
    print(
        f"Opening Games for the first time, with {len(patiences())}: {milliseconds:.0f} ms of CPU"
    )


def main(argv: list[str]) -> int:
    argparse.ArgumentParser(description=__doc__).parse_args(argv)
    _print_rewinds()  # First, before larger pictures have left memory to spare.
    print()
    _print_frames()
    _print_gallery()
    return 0
