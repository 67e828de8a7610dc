"""Finds a game's kernel: its own in `known_games`, or else the one for described games."""

from functools import cache
from importlib import import_module
from importlib.machinery import ExtensionFileLoader
from importlib.util import find_spec
from typing import Final, Protocol, cast

from game.engine.position import Position
from game.engine.ruleset import Ruleset
from game.solver.arrival import ARRIVAL
from game.solver.budget import Budget
from game.solver.kernels.described.descriptions import described_as
from game.solver.known_games import known_of
from game.solver.outcome import Outcome
from game.translation import N_

UNCOMPILED: Final = N_(
    "The solver is not compiled, as there was no working C compiler at install, "
    "so hints and winnable deals use the slower general search."
)
_DESCRIBED: Final = "game.solver.kernels.described.kernel"


class Kernel(Protocol):
    def solve(self, rules: Ruleset, position: Position, budget: Budget) -> Outcome | None:
        """None means that the kernel cannot represent this position."""

    def hunt_nodes(self, rules: Ruleset) -> int:
        """The node limit for each deal that is tried in the search for a winnable one."""


def kernel_for(rules: Ruleset) -> Kernel | None:
    """None if the game has no compiled kernel. Uncompiled, the general search is faster."""
    name = _kernel_name(rules)
    return cast(Kernel, import_module(name)) if name and is_built(name) else None


def arrived_kernel(rules: Ruleset) -> Kernel | None:
    """The source of a kernel that was compiled after this process began.

    It serves to plan jobs for the worker, which has the binary. Do not search with it.
    """
    name = _kernel_name(rules) if ARRIVAL.arrived else ""
    return cast(Kernel, import_module(name)) if name else None


def _kernel_name(rules: Ruleset) -> str:
    return known_of(rules).kernel or (_DESCRIBED if described_as(rules) else "")


@cache
def is_built(module: str) -> bool:
    """Whether the module is compiled. It raises if there is no such module at all."""
    spec = find_spec(module)
    if spec is None:
        raise ModuleNotFoundError(module)
    return isinstance(spec.loader, ExtensionFileLoader)
