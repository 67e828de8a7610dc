"""The cost of a long game: opening it from the disk, and making and saving its next moves."""

import argparse
import gc
import random
import tempfile
from collections.abc import Callable
from pathlib import Path
from statistics import median
from time import process_time
from typing import Final

from game.app.offscreen import Offscreen
from game.engine.actions import DRAW_ONE, Action
from game.engine.patience import Patience
from game.play.game_manager import GameManager
from game.rulesets.codes import Code, parse_code
from game.scenes.modern.profile import MODERN
from game.scenes.table.scene import Table
from game.storage.files.folder import Folder
from game.storage.games import SavedGames
from game.storage.settings import Preferences, Settings
from game.system.device import Device
from game.worker.client import SolverClient

ENDLESS: Final = ("klondike,timed=true", "freecell", "spider,suits=4", "yukon", "pyramid,passes=0")
OPEN_TARGET_MS: Final = 500
MOVE_TARGET_MS: Final = 16
MOVES: Final = 20


def _random_line(variant: str, length: int) -> tuple[Code, list[Action]]:
    """Random play of the first deal in which it does not come to an end."""
    rules, choose = parse_code(variant).rules, random.Random(1)
    for seed in range(1, 1000):
        game = Patience(rules, seed)
        while not game.won and (moves := [a for a in rules.moves(game.position) if a != DRAW_ONE]):
            game.play(choose.choice(moves))
            if len(game.steps) == length:
                return Code(rules, seed), game.actions
    raise SystemExit(f"random play of {variant} never lasts {length} actions")


def _cpu_ms(deed: Callable[[], object], folder: Folder) -> float:
    """Of every thread, and so with the writing."""
    started = process_time()
    deed()
    folder.writer.flush()
    return (process_time() - started) * 1000


def _measure(variant: str, length: int, path: Path) -> tuple[float, list[float]]:
    code, line = _random_line(variant, length + MOVES)
    game, folder = Patience(code.rules, code.seed or 1), Folder(path)
    for action in line[:length]:
        game.clock_ms += 1000
        game.play(action)
    SavedGames(folder).save(code.rules.id, game)
    folder.writer.flush()

    del game
    gc.collect()  # The litter of making the game is no cost of opening it.
    folder = Folder(path)
    preferences = Preferences(folder, Settings)
    preferences.change(deals="random", sound=False, animation="off", told_uncompiled=True)
    manager, host = GameManager(folder, SolverClient(), preferences), Offscreen((1366, 768))
    opening = _cpu_ms(lambda: manager.open(code), folder)
    table = Table(host, manager, MODERN, Device())
    table.step()
    host.draw(table)
    actions = iter(line[length:])

    def move() -> None:
        manager.play([next(actions)])
        manager.game.safe_move()
        table.step()
        host.draw(table)

    return opening, [_cpu_ms(move, folder) for _ in range(MOVES)]


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--actions", type=int, nargs="+", default=[100, 10_000], metavar="N")
    lengths = parser.parse_args(argv).actions
    print(f"{'CPU ms':<22}{'actions':>9}{'open':>8}{'next move':>11}{f'median of {MOVES}':>14}")
    for variant in ENDLESS:
        for length in lengths:
            with tempfile.TemporaryDirectory() as data:
                opening, moves = _measure(variant, length, Path(data))
            print(
                f"{variant:<22}{length:>9,}{opening:>8.0f}{moves[0]:>11.1f}{median(moves):>14.1f}"
            )
    print(f"{'required':<22}{10_000:>9,}{OPEN_TARGET_MS:>8}{MOVE_TARGET_MS:>11}")
    print("A move is playing it, drawing its frame and writing its save.")
    return 0
