"""A real window on a virtual X server, worked by xdotool."""

import json
import os
import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.programs import needs
from tests.rigs.virtual_display import picture_of, virtual_display
from tests.waiting import eventually

ROOT = Path(__file__).parents[2]
SCREEN = (1400, 900)


@contextmanager
def desktop(size):
    needs("Xvfb", "xdotool", "xwd", "openbox")
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with virtual_display(*size) as name:
        env = {**os.environ, "DISPLAY": name}
        # Full screen and keyboard focus need a window manager.
        with subprocess.Popen(["openbox"], env=env, **quiet) as manager:
            try:
                ask = ["xdotool", "get_num_desktops"]
                eventually(lambda: not subprocess.call(ask, env=env, **quiet), "the window manager")
                yield name
            finally:
                manager.kill()


@pytest.fixture(scope="session")
def display():
    with desktop(SCREEN) as name:
        yield name


class Program:
    """`cascade ARGS`, running. Points are in the window's pixels."""

    eventually = staticmethod(eventually)

    def __init__(self, display, data, arguments):
        self.data = data
        self.env = {
            k: v for k, v in os.environ.items() if k not in ("SDL_VIDEODRIVER", "WAYLAND_DISPLAY")
        }
        self.env |= {"DISPLAY": display, "CASCADE_DATA_DIR": str(data)}
        self.process = subprocess.Popen(
            [sys.executable, "-m", "game", *arguments], env=self.env, cwd=ROOT
        )

    def wait_for_window(self, managed=True):
        eventually(
            lambda: (
                self._find() and self.picture().get_at((5, 5)) != self.picture().get_at((200, 200))
            ),
            "a picture",
        )
        self.xdotool("windowactivate" if managed else "windowfocus", "--sync", self._find())

    def _find(self):
        assert self.process.poll() is None, "the program ended"
        search = ["xdotool", "search", "--onlyvisible", "--pid", str(self.process.pid)]
        return subprocess.run(search, env=self.env, capture_output=True, text=True).stdout.strip()

    @property
    def window(self):
        return eventually(self._find, "the window")

    def xdotool(self, *words):
        return self.run("xdotool", *words)

    def run(self, *words):
        command = list(map(str, words))
        return subprocess.run(
            command, env=self.env, check=True, capture_output=True, text=True, timeout=60
        ).stdout

    @property
    def size(self):
        lines = self.xdotool("getwindowgeometry", "--shell", self.window).split()
        values = dict(line.split("=") for line in lines)
        return int(values["WIDTH"]), int(values["HEIGHT"])

    def key(self, *names):
        self.xdotool("key", *names)

    def click(self, point, button=1, times=1):
        self.xdotool(
            "mousemove",
            "--window",
            self.window,
            *point,
            "click",
            "--delay",
            20,
            "--repeat",
            times,
            button,
        )

    def drag(self, start, end):
        to = ("mousemove", "--window", self.window)
        middle = (start[0] + end[0]) // 2, (start[1] + end[1]) // 2
        self.xdotool(*to, *start, "mousedown", 1, *to, *middle, *to, *end, "mouseup", 1)

    def picture(self):
        return picture_of(self.env["DISPLAY"], self.window)

    def stored(self, name):
        path = self.data / name
        return json.loads(path.read_text()) if path.exists() else None

    def save_with(self, count, slot="klondike"):
        """The save, once it holds this many actions."""

        def saved():
            save = self.stored(f"games/{slot}.json")
            return save if save and len(save["actions"]) == count else None

        return eventually(saved, f"a save with {count} actions")

    def stop(self, how=signal.SIGTERM):
        self.process.send_signal(how)
        return self.process.wait(60)


@pytest.fixture
def launch(display, tmp_path):
    started = []

    def launch(*arguments, on=display):
        started.append(Program(on, tmp_path / "data", arguments))
        started[-1].wait_for_window(managed=on == display)
        return started[-1]

    yield launch
    for program in started:
        program.stop(signal.SIGKILL)
