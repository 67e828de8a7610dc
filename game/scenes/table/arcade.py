"""What a move earns: its points and where they show, a musical note and a chain."""

from itertools import takewhile
from typing import Any, Final

from game.engine.patience import Patience
from game.engine.piles import STOCK, WASTE
from game.engine.scoring import Scoring
from game.render.cards.effects import Award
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


def signed(scoring: Scoring[Any, Any], points: int) -> str:
    return f"+{scoring.written(points)}" if points > 0 else scoring.written(points)


def awards(game: Patience, index: int) -> list[Award]:
    """Each gain and penalty of a step, at the pile where it happened."""
    scoring, step = game.rules.scoring, game.steps[index]
    if scoring is None:
        return []
    last = game.steps[index - 1] if index else None
    before, action = last.position if last else game.start, step.action
    score, time_ms = (last.score, last.time_ms) if last else (scoring.start, 0)
    change = step.score - scoring.after_waiting(score, time_ms, step.time_ms)
    amounts = list(filter(None, scoring.points(before, action, step.position)))
    source = action.source or STOCK
    if gain(game, index):
        return [Award(source, signed(scoring, change))]
    if sum(amounts) != change:  # The score has reached its floor.
        amounts = [change] if change else []
    # The first gain belongs where a card arrived, and any other to the card that was uncovered.
    arrived = [f for f in game.rules.foundations if len(step.position[f]) > len(before[f])]
    arrived += [action.target] if action.source == WASTE and action.target else []
    totals: dict[str, int] = {}
    for amount in amounts:
        pile = (action.target or source) if amount < 0 else arrived.pop(0) if arrived else source
        totals[pile] = totals.get(pile, 0) + amount
    return [Award(pile, signed(scoring, total)) for pile, total in totals.items() if total]


def chain_at(game: Patience, index: int) -> int:
    """The length of the chain after a step."""
    scoring = game.rules.scoring
    if scoring is None or scoring.chains is None:
        return 0
    latest_first = (game.steps[earlier].action for earlier in range(index, -1, -1))
    return len(list(takewhile(scoring.chains, latest_first)))


def note(game: Patience, index: int) -> str:
    """The sound for a step, which rises with each scoring step in a row. "" if it scored none."""
    latest_first = range(index, -1, -1)[: len(NOTES)]
    scored = list(takewhile(lambda earlier: gain(game, earlier), latest_first))
    return NOTES[len(scored) - 1] if scored else ""


def chain(game: Patience) -> str:
    count = 0 if game.won else game.chain
    return _("Chain {count}").format(count=count) if count > 1 else ""
