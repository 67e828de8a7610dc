"""What the exhaustive searches of the column games have in common."""

from mypy_extensions import i64

from game.solver.kernels.columns.nodes import Node


class Exhaustive:
    """An exhaustive search that runs a few nodes at a time, in turns with the beam.

    `open` becomes false when it has won, proved a loss or given up.
    """

    def __init__(self) -> None:
        self.open = True
        self.lost = False
        self.win: Node | None = None

    def advance(self, nodes: i64) -> None:
        raise NotImplementedError
