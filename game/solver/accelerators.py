"""Finds a game's kernel: the one for descriptions, or else the module that is named after it."""

from functools import cache
from importlib import import_module
from importlib.machinery import ExtensionFileLoader
from importlib.util import find_spec
from typing import Final, Protocol, cast

from game.engine.position import Position
from game.engine.ruleset import Ruleset
from game.solver.budget import Budget
from game.solver.descriptions import described_as
from game.solver.outcome import Outcome
from game.translation import N_

UNCOMPILED: Final = N_(
    "The solver is not compiled, as there was no working C compiler at install, "
    "so hints and winnable deals use the slower general search."
)


class Kernel(Protocol):
    def solve(self, rules: Ruleset, position: Position, budget: Budget) -> Outcome | None:
        """None declines a position that the kernel cannot represent."""

    def hunt_nodes(self, rules: Ruleset) -> int:
        """What one seed is given in the hunt for a winnable deal."""


def is_shipped(rules: Ruleset) -> bool:
    """A subclass may have changed the rules that a kernel repeats, or that were measured."""
    return type(rules).__module__ == f"game.rulesets.{rules.id}"


def kernel_for(rules: Ruleset) -> Kernel | None:
    """None without a compiler: interpreted, a kernel is slower than the general search."""
    if described_as(rules):
        return _compiled_module("described")
    # An add-on may take the id of one of these games, so their kernels are named apart.
    if type(rules).__module__ == f"game.rulesets.more.{rules.id}":
        return _compiled_module(f"more_{rules.id}")
    return _compiled_module(rules.id) if is_shipped(rules) else None


@cache
def _compiled_module(kernel: str) -> Kernel | None:
    name = f"game.solver.kernels.{kernel}"
    spec = find_spec(name)
    if spec is None or not isinstance(spec.loader, ExtensionFileLoader):
        return None
    return cast(Kernel, import_module(name))
