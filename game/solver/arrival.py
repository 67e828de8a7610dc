"""Follows a compiled solver that run.py is building while the game is played.

A process that began without it never loads it, but a worker that starts afterwards does.
"""

import sys
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path
from typing import Final

from game.solver.search import is_compiled


class Arrival:
    def __init__(self, environment: Path, solver: Path, *, compiled: bool) -> None:
        self._environment, self._solver, self._compiled = environment, solver, compiled
        self.on_its_way = self.arrived = False
        self.look()

    def look(self) -> None:
        """Read the two files by which tools/first_run says how far it has got."""
        if self._compiled or self.arrived:
            return
        building = (self._environment / "solver-on-its-way").exists()
        self.arrived = not (self._environment / "from-source").exists() and any(
            (self._solver / f"search{suffix}").exists() for suffix in EXTENSION_SUFFIXES
        )
        self.on_its_way = building and not self.arrived


ARRIVAL: Final = Arrival(Path(sys.prefix), Path(__file__).parent, compiled=is_compiled())
