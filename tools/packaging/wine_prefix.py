"""Runs Windows programs under Wine."""

import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil


def windows_path(path: Path) -> str:
    return f"Z:{path}".replace("/", "\\")


class Wine:
    def __init__(self, prefix: Path, display: str) -> None:
        self.prefix = prefix
        self.env = {k: v for k, v in os.environ.items() if not k.startswith(("SDL_", "CASCADE_"))}
        self.env |= {"WINEPREFIX": str(prefix), "DISPLAY": display, "LC_ALL": "C.UTF-8"}
        # No offer to fetch .NET or a browser, and no entries in the host's menus.
        self.env |= {"WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=", "WINEDEBUG": "-all"}

    def run(self, *command: str | Path, cwd: Path | None = None, **env: str) -> tuple[int, str]:
        """Its exit status and all that it printed."""
        with self._started(command, cwd, env) as process:
            output, _ = process.communicate()
        return process.returncode, output.decode(errors="replace")

    def show(self, *command: str | Path, cwd: Path, **env: str) -> int:
        """Its exit status. What it prints is shown as it comes."""
        with self._started(command, cwd, env) as process:
            assert process.stdin and process.stdout
            process.stdin.close()
            for line in process.stdout:
                print(line.decode(errors="replace").rstrip(), flush=True)
        return process.returncode

    def _started(
        self, command: tuple[str | Path, ...], cwd: Path | None, env: dict[str, str]
    ) -> subprocess.Popen[bytes]:
        # Python under Wine dies unless all three standard handles are pipes.
        return subprocess.Popen(
            ["wine", *command],
            env=self.env | env,
            cwd=cwd,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )

    def is_running(self, program: str) -> bool:
        """Linux is asked, since Wine 8's own tasklist prints nothing."""
        for process in psutil.process_iter():
            with suppress(psutil.Error):
                if process.name() == program and process.environ().get("WINEPREFIX") == str(
                    self.prefix
                ):
                    return True
        return False

    def open(self, *words: str, cwd: Path) -> None:
        """As Explorer does: with no standard handles, and without waiting."""
        quiet = subprocess.DEVNULL
        command = ["wine", "start", *words]
        subprocess.run(command, env=self.env, cwd=cwd, stdout=quiet, stderr=quiet, check=True)


@contextmanager
def wine_at(prefix: Path, display: str) -> Iterator[Wine]:
    """A Windows 10, made if need be. Whatever still runs in it is ended afterwards."""
    wine, quiet = Wine(prefix, display), subprocess.DEVNULL
    prefix.mkdir(parents=True, exist_ok=True)
    try:
        # Started here, so that Wine's own services do not hold a command's pipes open.
        for command in (["wineserver", "-p"], ["wine", "winecfg", "-v", "win10"]):
            subprocess.run(command, env=wine.env, stdout=quiet, stderr=quiet, check=True)
        yield wine
    finally:
        for how in ("-k", "-w"):
            subprocess.run(["wineserver", how], env=wine.env)
