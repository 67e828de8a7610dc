"""What a search found."""

from enum import StrEnum
from typing import NamedTuple

from game.engine.actions import Action


class Verdict(StrEnum):
    WIN = "win"
    LOSS = "loss"
    UNKNOWN = "unknown"


class Outcome(NamedTuple):
    verdict: Verdict
    line: tuple[Action, ...] = ()
    """The line to the win. Without a win, the line to the best position reached, if any."""
