"""What a move earns in a game played for points: the points, a musical note and a chain."""

from itertools import takewhile
from typing import Final

from game.engine.patience import Patience
from game.translation import _

NOTES: Final = tuple(f"note{number}" for number in range(1, 11))
"""The names of the notes' sounds, from the lowest pitch."""


def gain(game: Patience, index: int) -> int:
    """The points that a step earned. It is 0 in games with no arcade scoring, such as Klondike."""
    scoring = game.rules.scoring
    if scoring is None or not (scoring.chains or scoring.left_over):
        return 0
    before = game.steps[index - 1].score if index else scoring.start
    return max(0, game.steps[index].score - before)


def points(game: Patience, index: int) -> str:
    scoring, gained = game.rules.scoring, gain(game, index)
    return f"+{scoring.written(gained)}" if scoring and gained else ""


def note(game: Patience, index: int) -> str:
    """The sound for a step, which rises with each scoring step in a row. "" if it scored none."""
    latest_first = range(index, -1, -1)[: len(NOTES)]
    scored = list(takewhile(lambda earlier: gain(game, earlier), latest_first))
    return NOTES[len(scored) - 1] if scored else ""


def chain(game: Patience) -> str:
    count = 0 if game.won else game.chain
    return _("Chain {count}").format(count=count) if count > 1 else ""
