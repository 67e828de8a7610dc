"""The installed program: its files, how to start it, and whether a newer one has replaced it."""

import csv
import os
import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from typing import Final, NoReturn

from game import __version__

CONTENTS: Final = "_internal/contents.csv"
"""A package's version, and then a line for each of its files, as in a wheel's RECORD."""
STAMP: Final = "_internal/installed-version"
"""An installer writes the package's version here, once every other file is in place."""
LIBRARY: Final = Path(__file__).absolute().parents[2]
"""The folder that holds `game`. After `pip install` it is site-packages."""
_WHEEL: Final = "cascade_solitaire-"


def is_packaged() -> bool:
    return getattr(sys, "frozen", False)


def missing_files() -> list[str]:
    """The files that the package or wheel lists but lacks. A checkout or a Mac app has no list."""
    if is_packaged():
        folder = Path(sys.executable).parent
        files = [] if folder.name == "MacOS" else _rows(folder / CONTENTS)[1:]
    else:
        folder, record = LIBRARY, LIBRARY / f"{_WHEEL}{__version__}.dist-info/RECORD"
        files = _rows(record) if record.exists() else []
    # A file with no checksum, such as cached bytecode, is not needed.
    return [name for name, checksum, _ in files if checksum and not (folder / name).exists()]


def command() -> list[str]:
    """The command line that starts Cascade, both now and after an update."""
    if not is_packaged():
        return [sys.executable, "-P", "-m", "game"]
    # Cascade may have been started through a link, which an update will point at the new version.
    with suppress(OSError):
        if (named := shutil.which(sys.argv[0])) and Path(named).samefile(sys.executable):
            return [str(Path(named).absolute())]
    return [sys.executable]


class Installation:
    """Create this at start-up, so that a restart gets the environment before Cascade changed it."""

    def __init__(self) -> None:
        self._command = command()
        self._environment = dict(os.environ)

    def replaced(self) -> bool:
        """Whether an installer has finished putting a newer version in this one's place."""
        from packaging.version import Version

        try:
            return any(Version(stamped) > Version(__version__) for stamped in self._stamps())
        except (OSError, ValueError):  # There is no stamp, or it is still being written.
            return False

    def restart(self, arguments: list[str]) -> NoReturn:
        """Replace this process with the installed program, or raise OSError. Save before this."""
        _end_helpers()
        for stream in filter(None, (sys.stdout, sys.stderr)):
            with suppress(OSError):
                stream.flush()
        words = [*self._command, *arguments]
        if sys.platform == "win32":
            subprocess.Popen(words, env=self._environment)
            sys.exit(0)
        # exec keeps the process id, so systemd and cage do not think that the kiosk has ended.
        os.execve(words[0], words, self._environment)

    def _stamps(self) -> list[str]:
        """The versions that installers have recorded as completely installed."""
        if is_packaged():
            return [(Path(os.path.realpath(self._command[0])).parent / STAMP).read_text("utf-8")]
        # pip's stamp is the file INSTALLER, which it writes after copying all of the wheel's files.
        stamps = LIBRARY.glob(f"{_WHEEL}*.dist-info/INSTALLER")
        return [stamp.parent.stem.removeprefix(_WHEEL) for stamp in stamps]


def _rows(path: Path) -> list[list[str]]:
    return list(csv.reader(path.read_text("utf-8").splitlines()))


def _end_helpers() -> None:
    """End our child processes, which the new program would inherit and never wait for."""
    if "multiprocessing.resource_tracker" not in sys.modules:
        return  # No worker was ever started.
    from multiprocessing import active_children, resource_tracker

    for child in active_children():
        child.kill()
        child.join()
    with suppress(AttributeError, OSError):
        resource_tracker._resource_tracker._stop()  # type: ignore[attr-defined]
