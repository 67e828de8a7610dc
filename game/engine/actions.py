"""Actions and their notation."""

import re
from functools import lru_cache
from typing import Final, NamedTuple

from game.engine.errors import UnreadableError, quoted
from game.translation import _

_PILE: Final = r"[a-z][0-9]{0,3}"
_MOVE: Final = re.compile(rf"({_PILE})-({_PILE})(?:x([1-9][0-9]{{0,2}}))?")
_TURN: Final = re.compile(rf"turn:({_PILE})")


class Action(NamedTuple):
    """`kind` is move, turn, draw, draw1 or redeal; a move takes the top `size` cards."""

    kind: str
    source: str = ""
    target: str = ""
    size: int = 1

    def __str__(self) -> str:
        if self.kind == "move":
            return f"{self.source}-{self.target}" + (f"x{self.size}" if self.size > 1 else "")
        return f"{self.kind}:{self.source}" if self.source else self.kind

    def __repr__(self) -> str:
        return f"<{self}>"


DRAW: Final = Action("draw")
DRAW_ONE: Final = Action("draw1")
REDEAL: Final = Action("redeal")
_STOCK_ACTIONS: Final = {action.kind: action for action in (DRAW, DRAW_ONE, REDEAL)}


@lru_cache(maxsize=16384)
def move(source: str, target: str, size: int = 1) -> Action:
    return Action("move", source, target, size)


def turn(pile: str) -> Action:
    return Action("turn", pile)


@lru_cache(maxsize=4096)
def parse_action(text: str) -> Action:
    notation = "".join(text.split()).lower()
    if notation in _STOCK_ACTIONS:
        return _STOCK_ACTIONS[notation]
    if found := _MOVE.fullmatch(notation):
        return move(found[1], found[2], int(found[3] or 1))
    if found := _TURN.fullmatch(notation):
        return turn(found[1])
    raise UnreadableError(
        _("{text} is not an action (write them like draw or t3-t5x4)").format(text=quoted(text))
    )
