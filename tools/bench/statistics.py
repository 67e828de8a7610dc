"""The cost of an arrow in Statistics, with many results stored."""

import argparse
import random
import tempfile
from pathlib import Path
from statistics import median
from time import process_time
from typing import Final

import pygame
from pygame.event import Event

from game.app.offscreen import Offscreen
from game.engine.statistics import Result
from game.formats.text import encoded
from game.play.game_manager import GameManager
from game.rulesets.registry import patiences
from game.scenes.modern.chrome import ModernChrome
from game.scenes.modern.profile import MODERN
from game.scenes.table.scene import Table
from game.storage import records
from game.storage.files.folder import Folder
from game.storage.settings import Preferences, Settings
from game.system.device import Device
from game.worker.client import SolverClient

ARROW_TARGET_MS: Final = 30
PRESSES: Final = 40


def _results(count: int) -> list[Result]:
    """Half are of the first game, and the rest of any."""
    games, chance = [game() for game in patiences().values()], random.Random(1)
    results = []
    for seed in range(1, count + 1):
        rules, won = games[0] if seed % 2 else chance.choice(games), chance.random() < 0.5
        figures = chance.randint(80, 200), chance.randint(60_000, 900_000), chance.randint(0, 900)
        results.append(Result(str(seed), rules.id, rules.options, seed, won, *figures))
    return results


def _measure(count: int, path: Path) -> list[float]:
    (path / records.FILE).write_bytes(encoded(records.Ledger(records.FORMAT, _results(count))))
    folder = Folder(path)
    preferences = Preferences(folder, Settings)
    preferences.change(deals="random", sound=False, animation="off", told_uncompiled=True)
    manager, host = GameManager(folder, SolverClient(), preferences), Offscreen((1366, 768))
    manager.open()
    table = Table(host, manager, MODERN, Device())
    chrome = table.chrome
    assert isinstance(chrome, ModernChrome)
    table.open_panel("statistics")
    table.settle()
    host.draw(table)
    folder.writer.flush()

    def press() -> float:
        arrow = next(button for button in chrome.gui.buttons if button.name == "next")
        started = process_time()
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            table.handle(Event(kind, pos=arrow.rect.center, button=pygame.BUTTON_LEFT))
        table.step()
        host.draw(table)
        return (process_time() - started) * 1000

    return [press() for _ in range(PRESSES)]


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--results", type=int, nargs="+", default=[0, 5000], metavar="N")
    print(f"{'An arrow, CPU ms':<18}{'results':>9}{'median':>8}{'slowest':>9}")
    for count in parser.parse_args(argv).results:
        with tempfile.TemporaryDirectory() as data:
            presses = _measure(count, Path(data))
        print(f"{'':<18}{count:>9,}{median(presses):>8.1f}{max(presses):>9.1f}")
    print(f"{'required':<18}{5000:>9,}{ARROW_TARGET_MS:>8}")
    print(f"An arrow is pressing it and drawing the next page, {PRESSES} times.")
    return 0
