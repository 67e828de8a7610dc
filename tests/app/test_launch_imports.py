"""Whatever the first frame does not need stays off the way to it."""

import subprocess
import sys

import pytest

pytestmark = pytest.mark.system

LAUNCH = """
import sys
import pygame
from game.app.loop import Loop
from game.cli.main import run

turn = Loop.turn

def last_turn(self, seconds):
    Loop.turn = turn
    turn(self, seconds)
    print("worker" if self.scene.env.solver.pid else "alone", *sys.modules)
    pygame.event.post(pygame.event.Event(pygame.QUIT))

Loop.turn = last_turn
sys.exit(run(sys.argv[1:]))
"""
NOT_NEEDED = (
    "charset_normalizer",
    "filelock",
    "hashlib",
    "logging.handlers",
    "multiprocessing",
    "numpy",
    "packaging",
    "pkg_resources",
    "game.app.kiosk",
    "game.app.listener",
    "game.app.screenshots",
    "game.app.self_test",
    "game.cli.coaching",
    "game.cli.inputs",
    "game.cli.listing",
    "game.cli.reports",
    "game.cli.solving",
    "game.kiosk",
    "game.play.spoken",
    "game.scenes.classic",
    "game.scenes.match",
    "game.worker.batch",
    "game.worker.connection",
    "game.worker.hint_jobs",
    "game.worker.worker",
)
MOST_OF_OUR_MODULES = 365
"""Each costs about half a millisecond. Import a new one late, if the first frame can do without."""


def test_a_resumed_game_shows_before_the_worker_and_all_it_does_not_need(
    tmp_path, pytestconfig, monkeypatch
):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    (tmp_path / "settings.json").write_text('{"format": 1, "felt": "blue"}')
    for what in (["golf:1"], []):
        command = [sys.executable, "-c", LAUNCH, "play", *what, f"--data-dir={tmp_path}"]
        output = subprocess.check_output(command, cwd=pytestconfig.rootpath, text=True)
        assert (tmp_path / "games/golf.json").exists()
    worker, *modules = output.splitlines()[-1].split()
    assert worker == "alone"
    assert [name for name in modules if name.startswith(NOT_NEEDED)] == []
    assert sum(name.startswith("game.") for name in modules) <= MOST_OF_OUR_MODULES
