"""The real window, met through AT-SPI as a screen reader meets it."""

import json
import subprocess
import sys

import pytest

from tests.programs import needs
from tools.by_ear.bus import SYSTEM_PYTHON, accessible_session
from tools.by_ear.launches import CLIENT


def test_a_game_is_won_knowing_only_what_a_reader_is_told(display, compiled, tmp_path):
    needs("dbus-daemon", "dbus-send", SYSTEM_PYTHON)
    if subprocess.call([SYSTEM_PYTHON, "-c", "import gi; gi.require_version('Atspi', '2.0')"]):
        pytest.skip("needs python3-pyatspi")
    data = tmp_path / "data"
    data.mkdir()
    (data / "settings.json").write_text('{"animation": "off", "sound": false}')
    command = [sys.executable, "-m", "game", "play", "klondike:1", "--size", "800x480"]
    with accessible_session(display) as env, subprocess.Popen(command, env=env) as game:
        try:
            reader = subprocess.run(
                [SYSTEM_PYTHON, CLIENT, "win"], env=env, capture_output=True, text=True, timeout=300
            )
        finally:
            game.terminate()
            try:
                game.wait(60)
            finally:
                game.kill()
    assert reader.returncode == 0, reader.stdout[-2000:] + reader.stderr
    assert reader.stdout.count("Turned up: ") == 21
    assert game.returncode == 0
    save = json.loads((data / "games" / "klondike.json").read_text())
    assert len(save["actions"]) > 52
