"""The thresholds between grades in each variant, measured beforehand or else on first use."""

from dataclasses import dataclass, field
from typing import Final

from game.engine.options import spelled
from game.engine.ruleset import Ruleset
from game.solver.budget import Budget
from game.solver.grades.ease import Ease, Scale, ease_of, scale_from
from game.solver.known_games import known_of
from game.solver.outcome import Verdict
from game.solver.solve import try_seed

# Printed by `python -m tools.bench.grades --calibrate`. Measure again after changing the simple
# player, a game's `progress`, or a number of playouts.
SCALES: Final[dict[str, Scale]] = {
    "klondike": Scale(10, Ease(0, 618), Ease(10, 4160)),
    "klondike,scoring=vegas": Scale(10, Ease(0, -740), Ease(9, 3833)),
    "klondike,draw=3": Scale(20, Ease(0, -4087), Ease(2, 1240)),
    "klondike,draw=3,scoring=vegas": Scale(20, Ease(0, -3366), Ease(1, -2110)),
    "freecell": Scale(6, Ease(0, -674), Ease(3, 1234)),
    "spider": Scale(8, Ease(2, -3546), Ease(6, -794)),
    "spider,deal_into_gaps=true": Scale(8, Ease(3, -3410), Ease(6, -1216)),
    "spider,suits=2": Scale(8, Ease(0, -7709), Ease(0, -6312)),
    "spider,suits=2,deal_into_gaps=true": Scale(8, Ease(0, -7676), Ease(0, -6329)),
    "spider,suits=4": Scale(8, Ease(0, -9868), Ease(0, -9120)),
    "spider,suits=4,deal_into_gaps=true": Scale(8, Ease(0, -9784), Ease(0, -9122)),
    "forty_thieves": Scale(8, Ease(0, 934), Ease(0, 2139)),
    "yukon": Scale(16, Ease(1, -1696), Ease(8, 1064)),
    "golf": Scale(32, Ease(0, -936), Ease(6, -696)),
    "golf,wrap=true": Scale(32, Ease(2, -836), Ease(15, 248)),
    "tripeaks,wrap=false": Scale(24, Ease(0, -296), Ease(11, -340)),
    "tripeaks": Scale(24, Ease(8, -112), Ease(17, 72)),
    "pyramid,stock_top_playable=false": Scale(12, Ease(1, -586), Ease(12, 72)),
    "pyramid": Scale(12, Ease(2, -906), Ease(12, 72)),
    "pyramid,passes=0,stock_top_playable=false": Scale(12, Ease(3, -351), Ease(12, 528)),
    "pyramid,passes=0": Scale(12, Ease(4, -540), Ease(12, 520)),
}

NO_EFFECT: Final = ("scoring=none", "timed=true", "turn=manual")

OTHER_PLAYOUTS: Final = 4
OTHER_SAMPLE: Final = 12
"""How many winnable deals set the scale of a game that is not listed."""


@dataclass
class _Survey:
    """Kept between calls, so that an interrupted survey goes on where it stopped."""

    next_seed: int = 1
    sample: list[Ease] = field(default_factory=list)


_surveys: Final[dict[tuple[type[Ruleset], str], _Survey]] = {}


def scale_name(rules: Ruleset) -> str:
    """The game and its changed options, without those that leave the player's chances alone."""
    changed = [
        f"{option.name}={spelled(value)}"
        for option in rules.known_options
        if (value := rules.options[option.name]) != option.default
    ]
    return ",".join([rules.id, *(text for text in changed if text not in NO_EFFECT)])


def scale_for(rules: Ruleset, budget: Budget) -> Scale | None:
    """None if the budget ran out."""
    measured = SCALES.get(scale_name(rules)) if known_of(rules).graded else None
    return measured or _surveyed(rules, budget)


def _surveyed(rules: Ruleset, whole: Budget) -> Scale | None:
    survey = _surveys.setdefault((type(rules), repr(rules.options)), _Survey())
    # The survey is not charged as nodes. If it were, the result under a node limit would depend on
    # whether an earlier call had already done it.
    budget = Budget(interrupted=lambda: not whole.spend(0))
    while len(survey.sample) < OTHER_SAMPLE:
        seed = survey.next_seed
        won = try_seed(rules, seed, budget).verdict is Verdict.WIN
        ease = ease_of(rules, seed, OTHER_PLAYOUTS, budget) if won else None
        if budget.exhausted:
            return None
        if ease is not None:
            survey.sample.append(ease)
        survey.next_seed += 1
    return scale_from(OTHER_PLAYOUTS, survey.sample)
