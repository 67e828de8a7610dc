"""TriPeaks' kernel, which is the search in `up_or_down`."""

from typing import Final

from game.engine.ruleset import Ruleset
from game.solver.kernels.clearing.up_or_down import solve

__all__ = ["hunt_nodes", "solve"]

HUNT_NODES: Final = 20_000


def hunt_nodes(rules: Ruleset) -> int:
    return HUNT_NODES
