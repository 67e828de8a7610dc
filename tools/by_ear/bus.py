"""A session bus of our own, with accessibility switched on."""

import os
import signal
import subprocess
import tempfile
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import Final

SYSTEM_PYTHON: Final = "/usr/bin/python3"
"""Debian's pyatspi belongs to it."""
_NOT_OURS: Final = ("AT_SPI_BUS_ADDRESS", "NO_AT_BRIDGE", "SDL_VIDEODRIVER", "WAYLAND_DISPLAY")


@contextmanager
def accessible_session(display: str) -> Iterator[dict[str, str]]:
    """Gives the environment of programs that are to meet there."""
    with tempfile.TemporaryDirectory() as folder:
        env = {name: value for name, value in os.environ.items() if name not in _NOT_OURS}
        env |= {"DISPLAY": display, "XDG_RUNTIME_DIR": folder, "GSETTINGS_BACKEND": "memory"}
        env |= {"DBUS_SESSION_BUS_ADDRESS": f"unix:path={folder}/bus"}
        command = ["dbus-daemon", "--session", "--nofork", "--print-address"]
        command.append(f"--address={env['DBUS_SESSION_BUS_ADDRESS']}")
        with subprocess.Popen(
            command,
            env=env,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        ) as daemon:
            try:
                assert daemon.stdout
                daemon.stdout.readline()
                switch_accessibility(env, on=True)
                yield env
            finally:
                with suppress(ProcessLookupError):
                    os.killpg(daemon.pid, signal.SIGTERM)  # With the services that it started.
                time.sleep(0.1)


def switch_accessibility(env: Mapping[str, str], *, on: bool) -> None:
    """As a screen reader does when it starts and ends."""
    send = ["dbus-send", "--session", "--print-reply", "--dest=org.a11y.Bus", "/org/a11y/bus"]
    send += ["org.freedesktop.DBus.Properties.Set", "string:org.a11y.Status"]
    for name in ("IsEnabled", "ScreenReaderEnabled"):
        value = f"variant:boolean:{str(on).lower()}"
        subprocess.run([*send, f"string:{name}", value], env=env, check=True, capture_output=True)
