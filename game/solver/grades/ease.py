"""The quantity that deals are graded by: how the simple player fares in seeded games."""

from collections.abc import Sequence
from random import Random
from typing import Final, NamedTuple

from game.engine.ruleset import Ruleset
from game.solver.budget import Budget
from game.solver.grades.simple_player import play_out

HARD_PERCENT: Final = 35
EASY_PERCENT: Final = 25


class Ease(NamedTuple):
    """Tuples compare field by field, and the greater one is the easier deal."""

    wins: int
    progress: int
    """The sum of `rules.progress` where the games ended."""
    seed: int = 0
    """Breaks ties between deals, so that ties cannot leave a grade empty."""


class Scale(NamedTuple):
    playouts: int
    medium: Ease
    """The least ease of a Medium deal."""
    easy: Ease


def ease_of(rules: Ruleset, seed: int, playouts: int, budget: Budget) -> Ease | None:
    """None if the budget ran out."""
    start, chance = rules.deal(seed), Random(seed)
    wins = progress = 0
    for _ in range(playouts):
        played = play_out(rules, start, chance, budget)
        if played is None:
            return None
        wins += rules.won(played.end)
        progress += rules.progress(played.end)
    return Ease(wins, progress, seed)


def scale_from(playouts: int, sample: Sequence[Ease]) -> Scale:
    """The thresholds that divide a sample of winnable deals into the grades' shares."""
    ranked = sorted(sample)
    hard, easy = (len(ranked) * percent // 100 for percent in (HARD_PERCENT, EASY_PERCENT))
    return Scale(playouts, ranked[hard], ranked[-max(1, easy)])
