"""A kiosk that loses its display must fail cleanly, or systemd offers the public a login prompt."""

import json
import os
import signal
import subprocess
import sys
from contextlib import contextmanager

import pytest

from tests.programs import needs
from tests.rigs.cage import cage, visitor_home
from tests.rigs.touch_screen import touch_screen
from tests.rigs.virtual_display import virtual_display
from tests.waiting import eventually
from tests.window.conftest import ROOT
from tests.window.test_kiosk_window import ask_to_close, connected


@contextmanager
def kiosk(data, **env):
    command = [sys.executable, "-m", "game", "--kiosk", "golf:7", f"--data-dir={data}"]
    with subprocess.Popen(command, env=os.environ | env, cwd=ROOT) as process:
        try:
            yield process
        finally:
            process.kill()


def unplug(screen):
    """cage's monitor is a window here, so closing it takes the monitor away."""
    search = ["xdotool", "search", "--onlyvisible", "--maxdepth", "1", "--name", ""]
    windows = subprocess.check_output(search, env=os.environ | {"DISPLAY": screen.display})
    ask_to_close(screen.display, windows.split()[1])


@pytest.mark.parametrize(
    ("settings", "ending"),
    [("", None), ("", "SIGTERM"), ("", "SIGKILL"), ("sound = 11", None)],
    ids=["monitor unplugged", "cage stopped", "cage killed", "unplugged while showing a mistake"],
)
def test_under_cage(tmp_path, settings, ending):
    needs("Xorg", "cage", "xdotool", "xwd")
    (tmp_path / "kiosk.toml").write_text(settings)
    with touch_screen(800, 480) as screen, visitor_home() as home:
        with connected(screen.display) as (x11, connection):
            for name in (b"WM_PROTOCOLS", b"WM_DELETE_WINDOW"):
                x11.XInternAtom(connection, name, False)  # cage expects them to exist.
        wayland = {"SDL_VIDEODRIVER": "wayland", "WAYLAND_DISPLAY": "wayland-0"}
        # cage's user may be unable to run this Python, so the game joins it from outside.
        with (
            cage(["sleep", "600"], home, screen) as compositor,
            kiosk(tmp_path, XDG_RUNTIME_DIR=str(home), **wayland) as game,
        ):
            eventually(lambda: len(set(screen.picture().get_at((5, 240))[:3])) > 1, "a colour")
            if not settings:
                eventually((tmp_path / "games/golf.json").exists, "a deal")
            if ending:
                compositor.process.send_signal(signal.Signals[ending])
            else:
                unplug(screen)
            assert game.wait(60) == 1
    assert "lost its display" in (tmp_path / "cascade.log").read_text()
    assert settings or json.loads((tmp_path / "games/golf.json").read_text())["seed"] == 7


def test_under_x11(tmp_path):
    needs("Xvfb")
    server = virtual_display(800, 480)
    with kiosk(tmp_path, SDL_VIDEODRIVER="x11", DISPLAY=server.__enter__()) as game:
        try:
            eventually((tmp_path / "games/golf.json").exists, "a deal")
        finally:
            server.__exit__(None, None, None)
        assert game.wait(60) == 1
