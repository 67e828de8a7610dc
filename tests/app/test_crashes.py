"""Faults are planted in the real program, which runs in a process of its own with no display."""

import json
import logging
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from game.app.crash_log import LARGEST_LOG, crashes_logged

pytestmark = pytest.mark.system

PROGRAM = """
import os, signal, sys
import pygame
from game.app import recovery
from game.cli.main import run
from game.app.loop import Loop
from game.play.coach.adviser import Adviser
from game.scenes.table.scene import Table

def fail(*_):
    raise ZeroDivisionError("planted")

def on_deal(seed, fault, method="frame"):
    sound = getattr(Table, method)
    faulty = lambda self, *more: fault() if self.manager.game.seed == seed else sound(self, *more)
    setattr(Table, method, faulty)

keys, turn = list(os.environ["KEYS"]), Loop.turn

def scripted_turn(self, seconds):
    turn(self, 0.1)
    table = self.scene.table
    if table.manager.dealing:
        return
    if keys:
        pygame.event.post(pygame.event.Event(pygame.KEYDOWN, key=ord(keys.pop(0)), mod=0))
    elif not self.screen.closed:
        print(table.manager.game.seed, len(table.manager.game.steps), table.chrome.footer.message)
        self.screen.quit()

Loop.turn = scripted_turn
recovery._LAST_WORDS_SECONDS = 0.2
exec(os.environ["FAULT"])
sys.exit(run(sys.argv[1:]))
"""


@pytest.fixture
def data(tmp_path):
    (tmp_path / "data/games").mkdir(parents=True)
    save = {"format": 1, "ruleset": "klondike", "seed": 4_000_000, "actions": ["draw"]}
    (tmp_path / "data/games/klondike.json").write_text(json.dumps(save))
    (tmp_path / "data/settings.json").write_text('{"deals": "random", "told_uncompiled": true}')
    return tmp_path / "data"


def launch(fault="", *arguments, keys=";"):
    env = {"SDL_VIDEODRIVER": "dummy", "FAULT": fault, "KEYS": keys}
    return subprocess.run(
        [sys.executable, "-c", PROGRAM, *arguments],
        env=os.environ | env,
        cwd=Path(__file__).parents[2],
        capture_output=True,
        text=True,
        timeout=120,
    )


def stored_seeds(data):
    files = [path for path in data.rglob("*klondike*") if path.is_file() and path.stat().st_size]
    return {json.loads(path.read_text())["seed"] for path in files if path.suffix != ".trace"}


@pytest.mark.parametrize("mode", [(), ("--kiosk", "klondike:4000000")], ids=["plain", "kiosk"])
def test_an_error_in_play_is_logged_and_told_and_the_game_goes_on(data, mode):
    done = launch("Adviser.ask = fail", *mode, keys="dhd")
    assert done.returncode == 0 and "Traceback" not in done.stderr
    assert done.stdout.startswith("4000000 3 Something went wrong")
    assert "ZeroDivisionError: planted" in (data / "cascade.log").read_text()


@pytest.mark.parametrize("method", ["frame", "step"])
def test_a_save_that_breaks_the_table_is_put_away_and_cannot_do_so_again(data, method):
    fault = f"on_deal(4_000_000, fail, {method!r})"
    done = launch(fault)
    assert done.returncode == 0 and "klondike.json" in done.stdout
    assert not done.stdout.startswith("4000000")
    assert 4_000_000 in stored_seeds(data)
    assert launch(fault).stderr == ""


def test_a_save_that_kills_the_process_does_so_only_once(data):
    fault = "on_deal(4_000_000, os.abort)"
    assert launch(fault).returncode != 0
    done = launch(fault)
    assert done.returncode == 0 and "klondike.json" in done.stdout
    assert 4_000_000 in stored_seeds(data)
    assert not list(data.glob(".opening*"))


def test_a_kill_at_the_same_moment_blames_no_save(data):
    kill = getattr(signal, "SIGKILL", signal.SIGTERM)
    assert launch(f"on_deal(4_000_000, lambda: os.kill(os.getpid(), {kill}))").returncode != 0
    assert launch().stdout.split() == ["4000000", "1"]


def test_an_error_that_keeps_coming_back_stops_it_plainly_and_blames_no_save(data):
    done = launch("Table.frame = fail")
    assert done.returncode == 1 and "Traceback" not in done.stderr
    assert "Your games are saved" in done.stderr and str(data / "cascade.log") in done.stderr
    assert launch().stdout.split() == ["4000000", "1"]


def test_a_command_with_no_window_stops_as_plainly(data):
    done = launch("import game.cli.reports as m; m.stats = fail", "stats")
    assert done.returncode == 1 and "Traceback" not in done.stderr
    assert "planted" in (data / "cascade.log").read_text()


def test_the_log_keeps_to_its_size(tmp_path):
    with crashes_logged(tmp_path, ()):
        for number in range(100):
            logging.getLogger("game.test").error("%s\n%s", number, "x" * 10**6 * (number % 2))
    sizes = [path.stat().st_size for path in tmp_path.glob("cascade.log*")]
    assert len(sizes) == 2 and max(sizes) <= LARGEST_LOG
    assert ": 99\n" in (tmp_path / "cascade.log").read_text("utf-8")


def test_with_nowhere_to_log_the_details_go_to_standard_error(tmp_path, capsys):
    (tmp_path / "file").touch()
    with crashes_logged(tmp_path / "file/data", ()):
        logging.getLogger("game.test").error("trouble", exc_info=ValueError("planted"))
    assert "ValueError: planted" in capsys.readouterr().err
