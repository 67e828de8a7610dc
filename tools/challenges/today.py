"""Mines Today: for each day three challenges, easy to hard, of three games and three kinds."""

from collections import Counter
from collections.abc import Iterator
from itertools import count
from random import Random
from typing import Final

from game.engine.goals import Kind
from game.rulesets.registry import BEST_KNOWN
from game.storage.challenges import Row
from tools.challenges.recipes import Level, Recipe

DAYS: Final = 1096
"""The years 2026 to 2028."""
_TRIES: Final = 6
LEVELS: Final = (
    Level(0.75, 1, range(15, 70), range(6, 10), (4, 6), _TRIES),
    Level(0.16, 0.6, range(25, 130), range(7, 12), (1, 2, 0, 3), _TRIES),
    Level(0, 0.13, range(35, 100), range(9, 14), (0,), _TRIES),
)
_FIRST_SEED: Final = 4_000_001
_RARE: Final = 6
_GUEST_LEVELS: Final = (2, 0, 2, 1, 0, 2, 1)
"""Which of the day's three is the guest, through a week."""


def _each(kind: Kind, usual: str, rare: str = "", *, limited: bool = False) -> dict[Recipe, int]:
    """Recipes, each with what one use of it counts for. The rare ones are slow to mine."""
    return {
        Recipe(code, kind, limited): weight
        for codes, weight in ((usual, 1), (rare, _RARE))
        for code in codes.split()
    }


RECIPES: Final = (
    {
        **_each(
            Kind.CARDS,
            "klondike klondike,draw=3 forty_thieves pyramid easthaven normandy aces_up",
            "spider canfield russian grandfather forty_and_eight mod3",
        ),
        **_each(
            Kind.CARDS,
            "klondike yukon freecell bakers_game eight_off seahaven_towers penguin bakers_dozen",
            "king_albert beleaguered_castle fan",
            limited=True,
        ),
        **_each(Kind.SCORE, "klondike golf,wrap=true tripeaks pyramid"),
        **_each(Kind.CHAIN, "golf golf,wrap=true tripeaks black_hole"),
        **_each(Kind.WIN, "tripeaks pyramid,relaxed=true grandfathers_clock"),
    },
    {
        **_each(Kind.CARDS, "yukon golf tripeaks aces_up", "forty_thieves easthaven normandy"),
        **_each(
            Kind.CARDS,
            "freecell eight_off seahaven_towers",
            "freecell,cells=3 king_albert bakers_dozen beleaguered_castle",
            limited=True,
        ),
        **_each(Kind.SCORE, "klondike,draw=3 golf tripeaks pyramid"),
        **_each(Kind.CHAIN, "golf,wrap=true tripeaks black_hole"),
        **_each(
            Kind.WIN, "yukon golf,wrap=true", "freecell spider pyramid scorpion grandfathers_clock"
        ),
    },
    {
        **_each(Kind.CARDS, "freecell", "bakers_game", limited=True),
        **_each(Kind.SCORE, "", "golf pyramid"),
        **_each(
            Kind.WIN,
            "freecell,cells=3 freecell,cells=2 klondike,draw=3 king_albert simple_simon black_hole "
            "bakers_game seahaven_towers penguin beleaguered_castle fan",
            "yukon golf,wrap=true eight_off bakers_dozen",
        ),
    },
)


def plan(days: int) -> Iterator[list[Recipe]]:
    """Each day's recipes. Of those that fit, a level takes the one that it has used least."""
    chance, uses = Random("today"), Counter[tuple[int, Recipe]]()
    for day in range(days):
        guest, chosen = _GUEST_LEVELS[day % len(_GUEST_LEVELS)], dict[int, Recipe]()
        # The guest and the hard level have the fewest kinds to choose from, so they go first.
        for level in dict.fromkeys((guest, 2, 1, 0)):
            fitting = [
                recipe
                for recipe in RECIPES[level]
                if (recipe.rules.id in BEST_KNOWN) != (level == guest)
                and all(_differ(recipe, other) for other in chosen.values())
            ]
            chance.shuffle(fitting)
            chosen[level] = min((uses[level, one], n, one) for n, one in enumerate(fitting))[2]
            uses[level, chosen[level]] += RECIPES[level][chosen[level]]
        yield [chosen[level] for level in range(len(LEVELS))]


def _differ(one: Recipe, other: Recipe) -> bool:
    return one.kind is not other.kind and one.rules.id != other.rules.id


def mine(days: int = DAYS) -> Iterator[Row]:
    seeds = count(_FIRST_SEED)
    for recipes in plan(days):
        for recipe, level in zip(recipes, LEVELS, strict=True):
            yield next(row for seed in seeds if (row := recipe.row(level, seed)))
