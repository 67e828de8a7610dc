"""The installed program: how to start it, and whether a newer one has taken its place."""

import csv
import multiprocessing
import os
import plistlib
import shutil
import subprocess
import sys
from contextlib import suppress
from multiprocessing import resource_tracker
from pathlib import Path
from typing import Final, NoReturn

from packaging.version import Version

from game import __version__
from game.system.installed_files import (
    CONTENTS,
    LIBRARY,
    checksum,
    installed_wheels,
    is_packaged,
    listed_files,
)

_TIMEOUT_SECONDS: Final = 10


def command() -> list[str]:
    """What starts Cascade, now and after an update."""
    if not is_packaged():
        return [sys.executable, "-P", "-m", "game"]
    # The name that it was started by may be a link, which an update points elsewhere.
    with suppress(OSError):
        if (named := shutil.which(sys.argv[0])) and Path(named).samefile(sys.executable):
            return [str(Path(named).absolute())]
    return [sys.executable]


class Installation:
    """Make it at start-up: a restart gets the environment of that moment."""

    def __init__(self) -> None:
        self._command = command()
        self._environment = dict(os.environ)
        self._checked: set[tuple[object, ...]] = set()

    def replaced(self) -> bool:
        """Whether a newer version is installed, with every one of its files in place."""
        # A file may be missing or cut short at any moment of a copy.
        with suppress(OSError, ValueError, TypeError, KeyError, RuntimeError, csv.Error):
            if not is_packaged():
                return any(
                    _is_newer(version) and self._whole(LIBRARY, files)
                    for version, files in installed_wheels()
                )
            folder = Path(self._command[0]).resolve().parent
            if folder.name == "MacOS":
                return _is_newer_bundle(folder.parent.parent)
            version, files = listed_files(folder)
            # The list names itself last, which shows that it is whole too.
            return (
                _is_newer(version)
                and files[-1:] == [[CONTENTS, "", ""]]
                and self._whole(folder, files)
            )
        return False

    def restart(self, arguments: list[str]) -> NoReturn:
        """Become the installed program, or raise OSError. Save first: nothing more runs here."""
        _end_helpers()
        for stream in filter(None, (sys.stdout, sys.stderr)):
            with suppress(OSError):
                stream.flush()
        words = [*self._command, *arguments]
        if sys.platform == "win32":
            subprocess.Popen(words, env=self._environment)
            sys.exit(0)
        # The same process, so that systemd and cage keep their child.
        os.execve(words[0], words, self._environment)

    def _whole(self, folder: Path, files: list[list[str]]) -> bool:
        for name, expected, size in files:
            if not expected:
                continue
            status = (folder / name).stat()
            state = name, expected, status.st_ino, status.st_size, status.st_mtime_ns
            if state not in self._checked:
                method = expected.partition("=")[0]
                if status.st_size != int(size) or checksum(folder / name, method) != expected:
                    return False
                self._checked.add(state)
        return bool(files)


def _is_newer_bundle(bundle: Path) -> bool:
    """The signature of a macOS application covers all of its files."""
    try:
        details = plistlib.loads((bundle / "Contents" / "Info.plist").read_bytes())
        verify = ["codesign", "--verify", "--deep", str(bundle)]
        return _is_newer(details["CFBundleShortVersionString"]) and not (
            subprocess.run(verify, capture_output=True, timeout=_TIMEOUT_SECONDS).returncode
        )
    except Exception:  # Half a plist raises errors of many kinds.
        return False


def _is_newer(version: str) -> bool:
    return Version(version) > Version(__version__)


def _end_helpers() -> None:
    """The next program would inherit them as children that it never waits for."""
    for child in multiprocessing.active_children():
        child.kill()
        child.join()
    with suppress(AttributeError, OSError):
        resource_tracker._resource_tracker._stop()  # type: ignore[attr-defined]
