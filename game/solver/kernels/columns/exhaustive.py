"""What the exhaustive searches of the column games have in common."""

from mypy_extensions import i64

from game.solver.kernels.columns.nodes import Node


class Exhaustive:
    """A search that runs in turns. Once it is no longer `open` it has nothing more to say."""

    def __init__(self) -> None:
        self.open = True
        self.lost = False
        self.win: Node | None = None

    def advance(self, nodes: i64) -> None:
        raise NotImplementedError
