"""Libraries that are slow to import stay off the way to the first frame."""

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
    turn(self, seconds)
    pygame.event.post(pygame.event.Event(pygame.QUIT))

Loop.turn = last_turn
print(run(sys.argv[1:]), "charset_normalizer" in sys.modules)
"""


def test_resuming_a_stored_game_needs_no_charset_normalizer(tmp_path, pytestconfig, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    (tmp_path / "settings.json").write_text('{"format": 1, "felt": "blue"}')
    for what in (["golf:1"], []):
        command = [sys.executable, "-c", LAUNCH, "play", *what, f"--data-dir={tmp_path}"]
        output = subprocess.check_output(command, cwd=pytestconfig.rootpath, text=True)
        assert output.splitlines()[-1] == "0 False"
        assert (tmp_path / "games/golf.json").exists()
