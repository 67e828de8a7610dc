"""The list of its own files that a package or a wheel keeps."""

import base64
import csv
import hashlib
import sys
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Final

from game import __version__

CONTENTS: Final = "_internal/contents.csv"
"""In a package: its version, then a line for each file, as in a wheel's RECORD."""
LIBRARY: Final = Path(__file__).absolute().parents[2]


def is_packaged() -> bool:
    return getattr(sys, "frozen", False)


def checksum(path: Path, method: str = "crc32") -> str:
    data = path.read_bytes()
    digest = (
        zlib.crc32(data).to_bytes(4) if method == "crc32" else hashlib.new(method, data).digest()
    )
    return f"{method}={base64.urlsafe_b64encode(digest).decode().rstrip('=')}"


def listed_files(folder: Path) -> tuple[str, list[list[str]]]:
    """A package's version, and the name, checksum and size of each of its files."""
    (_, version), *files = rows(folder / CONTENTS)
    return version, files


def installed_wheels() -> Iterator[tuple[str, list[list[str]]]]:
    """As `listed_files`, for each wheel of Cascade that is installed where this one is."""
    from importlib.metadata import distributions  # Slow to import, and a launch needs none of it.

    for wheel in distributions(name="cascade-solitaire", path=[str(LIBRARY)]):
        # An installer signs its name once it has copied the files.
        if wheel.read_text("INSTALLER") is not None and wheel.read_text("METADATA"):
            # Not `wheel.files`, which from Python 3.12 leaves out those that are missing.
            yield wheel.version, list(csv.reader((wheel.read_text("RECORD") or "").splitlines()))


def missing_files() -> list[str]:
    """Of those that a package or a wheel lists. A checkout and Cascade.app keep no list."""
    if is_packaged():
        folder = Path(sys.executable).parent
        files = [] if folder.name == "MacOS" else listed_files(folder)[1]
    else:
        folder = LIBRARY
        files = dict(installed_wheels()).get(__version__, [])
    return [name for name, expected, _ in files if expected and not (folder / name).exists()]


def rows(path: Path) -> list[list[str]]:
    return list(csv.reader(path.read_text("utf-8").splitlines()))
