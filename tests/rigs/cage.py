"""Runs a program under cage, the Wayland kiosk compositor, for tests.

It needs Debian's cage and xwayland, and xdotool to fill a touch screen.
"""

import os
import signal
import subprocess
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Final

from tests.rigs.touch_screen import TouchScreen

NOBODY: Final = 65534
_TIMEOUT_SECONDS: Final = 60
_SOCKET: Final = "wayland-0"


@contextmanager
def visitor_home() -> Iterator[Path]:
    """An empty home for the user who will run cage, and who may not enter pytest's folders."""
    with TemporaryDirectory(prefix="cage-") as name:
        if user := _unprivileged():
            os.chown(name, user["user"], user["group"])
        yield Path(name)


class Cage:
    def __init__(self, process: subprocess.Popen[bytes], home: Path) -> None:
        self.process = process
        """cage itself, which ends when its program does."""
        self._home = home

    @property
    def log(self) -> str:
        """What cage and its program have printed."""
        return (self._home / "cage.log").read_text(errors="replace")

    def wait_for(self, condition: Callable[[], object]) -> None:
        deadline = time.monotonic() + _TIMEOUT_SECONDS
        while not condition():
            if self.process.poll() is not None or time.monotonic() > deadline:
                raise RuntimeError(f"cage ended, or was waited for in vain:\n{self.log}")
            time.sleep(0.02)


@contextmanager
def cage(
    command: Sequence[str],
    home: Path,
    screen: TouchScreen | None = None,
    env: Mapping[str, str] | None = None,
) -> Iterator[Cage]:
    """Fills `screen` and takes its touches; with none, it runs headless at 1280 by 720.

    The program gets `env` and little else. It starts in `home`, from `visitor_home`.
    """
    whole = {"PATH": os.defpath, "HOME": str(home), "XDG_RUNTIME_DIR": str(home)}
    whole |= {"WLR_RENDERER": "pixman", "WLR_LIBINPUT_NO_DEVICES": "1"}
    whole |= {"WLR_BACKENDS": "x11" if screen else "headless"}
    whole |= {"DISPLAY": screen.display} if screen else {}
    # The program waits for a line, so that the screen has its final size when it starts.
    gated = ["sh", "-c", 'read -r _ && exec "$@"', "sh", *command]
    with (
        (home / "cage.log").open("wb") as log,
        subprocess.Popen(
            ["cage", "--", *gated],
            env={**whole, **(env or {})},
            cwd=home,
            stdin=subprocess.PIPE,
            stdout=log,
            stderr=log,
            start_new_session=True,
            **_unprivileged(),
        ) as process,
    ):
        try:
            running = Cage(process, home)
            running.wait_for((home / _SOCKET).exists)
            if screen:
                running.wait_for(lambda: _fill(screen))
            assert process.stdin is not None
            process.stdin.write(b"\n")
            process.stdin.close()
            yield running
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
            # A killed cage leaves these, and the next one would take another name.
            (home / _SOCKET).unlink(missing_ok=True)


def _fill(screen: TouchScreen) -> bool:
    """No window manager is there to do it. False until cage's window is."""
    env = {**os.environ, "DISPLAY": screen.display}
    search = ["xdotool", "search", "--onlyvisible", "--maxdepth", "1", "--name", ""]
    # The window has no name; it is the only one beside the root.
    windows = subprocess.run(search, env=env, capture_output=True, text=True).stdout.split()[1:]
    for window in windows:
        resize = ["xdotool", "windowsize", "--sync", window, *map(str, screen.size)]
        subprocess.run(resize, env=env, check=True, timeout=_TIMEOUT_SECONDS)
    return bool(windows)


def _unprivileged() -> dict[str, Any]:
    """Arguments for `Popen`: cage refuses to run as root."""
    return {} if os.getuid() else {"user": NOBODY, "group": NOBODY, "extra_groups": []}
