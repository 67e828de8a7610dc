"""Measures the shipped tables afresh, with other tries than those that chose each challenge."""

from collections.abc import Iterator
from datetime import timedelta
from random import Random
from statistics import fmean
from typing import Final

from game.engine.goals import Challenge
from game.rulesets.registry import SHIPPED
from game.storage import challenges
from game.storage.daily import FIRST_DAY
from tools.challenges.players import success

_PARTS: Final = 5
_TRIES: Final = 6


def groups(sample: int) -> Iterator[tuple[str, list[Challenge]]]:
    chance = Random("sample")
    numbers = chance.sample(range(challenges.day_count()), sample)
    days = [challenges.of_day(FIRST_DAY + timedelta(number)) for number in numbers]
    for level in range(challenges.A_DAY):
        yield f"Today {level + 1}", [day[level] for day in days]
    tours = list(map(challenges.tour_of, SHIPPED))
    for level in range(challenges.A_TOUR):
        yield f"Tour {level + 1}", [tour[level] for tour in tours]
    for part in range(_PARTS):
        first, last = (challenges.puzzle_count() * n // _PARTS for n in (part, part + 1))
        numbers = chance.sample(range(first + 1, last + 1), sample)
        yield f"Puzzles {first + 1} to {last}", list(map(challenges.puzzle, numbers))


def table(sample: int) -> Iterator[str]:
    """The rows of the table in docs/developers/figures.md."""
    for name, group in groups(sample):
        share = fmean(success(one, _TRIES, Random(one.id)) for one in group)
        moves = fmean(len(one.proof) for one in group)
        yield f"| {name} | {len(group)} | {share:.0%} | {moves:.0f} |"
