"""What the systemd unit runs, as an unprivileged user, on virtual screens."""

import json
import os
import shutil
import signal
import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
import pytest

from tests.processes import has_ended
from tests.programs import needs
from tests.rigs.cage import NOBODY, visitor_home
from tests.waiting import eventually

KIOSK = Path(__file__).parents[2] / "kiosk"
KINDS = ["cage", "x11"]


@pytest.fixture
def home():
    needs("cage", "xinit", "Xvfb")
    with visitor_home() as folder:
        yield folder


@contextmanager
def session(package, kind, home, data):
    user = {} if os.getuid() else {"user": NOBODY, "group": NOBODY}
    free = next(n for n in range(150, 400) if not Path(f"/tmp/.X{n}-lock").exists())
    env = {
        "PATH": os.defpath,
        "HOME": str(home),
        "XDG_RUNTIME_DIR": str(home),
        "CASCADE": str(package),
        "CASCADE_DATA_DIR": str(data),
        "X_SERVER": f"{shutil.which('Xvfb')} :{free}",
        "WLR_BACKENDS": "headless",
        "WLR_RENDERER": "pixman",
        "WLR_LIBINPUT_NO_DEVICES": "1",
    }
    with (home / "output").open("w") as output:
        process = psutil.Popen(
            [package.parent / "kiosk/session", kind, "golf:7"],
            env=env,
            cwd=home,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
            **user,
        )
    try:
        yield process
    finally:
        with suppress(psutil.Error):
            for started in [*process.children(recursive=True), process]:
                started.terminate()


def game_of(process):
    return next(child for child in process.children(recursive=True) if child.name() == "cascade")


def all_ended(processes):
    eventually(lambda: all(map(has_ended, processes)), "every process end")


@pytest.mark.parametrize("kind", KINDS)
def test_stopping_it_saves_and_leaves_no_process(package, home, kind):
    save = home / "data/games/golf.json"
    with session(package, kind, home, home / "data") as process:
        eventually(lambda: save.exists() and json.loads(save.read_text())["proof"], "a proved deal")
        started = process.children(recursive=True)
        process.send_signal(signal.SIGTERM)
        assert process.wait(60) == 0
        all_ended(started)
    assert json.loads(save.read_text())["seed"] == 7


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("ending", [signal.SIGSEGV, signal.SIGTERM])
def test_systemd_is_told_to_restart_after_a_crash_or_a_stray_signal(package, home, kind, ending):
    with session(package, kind, home, home / "data") as process:
        eventually((home / "data/games/golf.json").exists, "a deal")
        started = process.children(recursive=True)
        game_of(process).send_signal(ending)
        assert process.wait(60) not in (0, 2)
        all_ended(started)


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("status", [0, 1, 2])
def test_it_ends_with_the_games_own_status(home, kind, status):
    shutil.copytree(KIOSK, home / "kiosk")
    game = home / "cascade"
    game.write_text(f"#!/bin/sh\nexit {status}\n")
    game.chmod(0o755)
    with session(game, kind, home, home / "data") as process:
        assert process.wait(60) == status


def test_a_mistake_in_the_settings_waits_on_the_screen_until_it_is_mended(package, home):
    (home / "kiosk.toml").write_text("sound = 11")
    with session(package, "cage", home, home) as process:
        told = "sound: 11 is not true or false"
        eventually(lambda: told in (home / "output").read_text(), "the mistake")
        (home / "kiosk.toml").write_text("sound = false")
        eventually((home / "kiosk-visit.json").exists, "the welcome")
        process.send_signal(signal.SIGTERM)
        assert process.wait(60) == 0


def test_it_runs_with_a_read_only_data_folder(package, home):
    data = home / "data"
    data.mkdir()
    (data / "kiosk.toml").write_text('games = ["golf"]')
    data.chmod(0o555)
    with session(package, "cage", home, data) as process:
        eventually(lambda: "cannot save" in (home / "output").read_text(), "the warning")
        assert game_of(process).is_running()
        process.send_signal(signal.SIGTERM)
        assert process.wait(60) == 0
    output = (home / "output").read_text()
    assert output.count("cannot save") == 1 and "Traceback" not in output
    assert [path.name for path in data.iterdir()] == ["kiosk.toml"]
    data.chmod(0o755)


def test_systemd_and_shellcheck_find_no_fault(tmp_path):
    needs("systemd-analyze", "shellcheck")
    unit = (KIOSK / "cascade-kiosk@.service").read_text()
    installed = tmp_path / "cascade-kiosk@cage.service"
    installed.write_text(unit.replace("/usr/local/lib/cascade/current/kiosk", str(KIOSK)))
    for command in (["systemd-analyze", "verify", installed], ["shellcheck", KIOSK / "session"]):
        done = subprocess.run(command, capture_output=True, text=True)
        assert (done.returncode, done.stdout, done.stderr) == (0, "", "")
