"""What a move earns in a game that is played for points: its figure, its note and the chain."""

from itertools import takewhile
from typing import Final

from game.engine.patience import Patience
from game.translation import _

NOTES: Final = tuple(f"note{number}" for number in range(1, 11))
"""Sounds, from the lowest."""


def gain(game: Patience, index: int) -> int:
    """The points of a step. None count where the score is only a tally, as Klondike's is."""
    scoring = game.rules.scoring
    if scoring is None or not (scoring.chains or scoring.left_over):
        return 0
    before = game.steps[index - 1].score if index else scoring.start
    return max(0, game.steps[index].score - before)


def points(game: Patience, index: int) -> str:
    scoring, gained = game.rules.scoring, gain(game, index)
    return f"+{scoring.written(gained)}" if scoring and gained else ""


def note(game: Patience, index: int) -> str:
    """Higher with each step in a row that scores; nothing for one that does not."""
    latest_first = range(index, -1, -1)[: len(NOTES)]
    scored = list(takewhile(lambda earlier: gain(game, earlier), latest_first))
    return NOTES[len(scored) - 1] if scored else ""


def chain(game: Patience) -> str:
    count = 0 if game.won else game.chain
    return _("Chain {count}").format(count=count) if count > 1 else ""
