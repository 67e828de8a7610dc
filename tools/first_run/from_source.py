"""Imports Cascade from its checkout's sources, and never from a binary.

run.py copies this file into .venv, and every Python there loads it at start-up until the install
is complete. So the game can start before it is installed, and a process that began before the
solver was whole never loads any part of it.
"""

import sys
from collections.abc import Sequence
from importlib.machinery import FileFinder, ModuleSpec, SourceFileLoader
from pathlib import Path


class SourceFinder:
    def __init__(self, checkout: Path) -> None:
        self._checkout = str(checkout)

    def find_spec(
        self, name: str, path: Sequence[str] | None = None, target: object = None
    ) -> ModuleSpec | None:
        if name.partition(".")[0] != "game":
            return None
        folder = path[0] if path and name != "game.assets" else self._checkout
        return FileFinder(folder, (SourceFileLoader, [".py"])).find_spec(name)


def begin() -> None:
    sys.meta_path.insert(0, SourceFinder(Path(sys.prefix).parent))
