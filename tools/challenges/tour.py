"""Mines the tour: five challenges for each game, from a newcomer's to an expert's."""

from collections.abc import Iterator
from itertools import count
from typing import Final

from game.engine.goals import Kind
from game.rulesets.registry import SHIPPED
from game.storage.challenges import Row
from tools.challenges.recipes import Level, Recipe

_TRIES: Final = 16
LEVELS: Final = (
    Level(0.93, 1, range(8, 45), range(4, 7), (2, 3), _TRIES),
    Level(0.6, 0.85, range(20, 90), range(7, 10), (2, 3, 4), _TRIES),
    Level(0.25, 0.5, range(30, 200), range(10, 14), (1, 2, 3), _TRIES),
    Level(0, 0.15, range(40, 200), range(11, 15), (0,), _TRIES),
    Level(0, 0, range(40, 200), range(11, 15), (0,), _TRIES),
)
# In some games the simple player plays a deal the same way every time, and so is seldom half
# right. There a middle step is a further goal that it meets, or a near one that it may miss.
_OTHER_LEVELS: Final = {
    "long": LEVELS[1]._replace(highest=1, moves=range(30, 90), spare_moves=(3,)),
    "short": LEVELS[1]._replace(highest=1, moves=range(16, 45), dig_moves=range(6, 8)),
    "missed": LEVELS[2]._replace(lowest=0, moves=range(40, 80), spare_moves=(2,)),
    "even": LEVELS[2],
    "rare": LEVELS[2]._replace(highest=LEVELS[2].lowest),
}
_FEWER_TRIES: Final = {"double_klondike": 4}
"""The simple player's games of these are very long."""
_FIRST_SEED: Final = 2_000_001
_SEEDS_A_LEVEL: Final = 100_000
_SEEDS_A_GAME: Final = 3_000
"""One number is one shuffle in every game, so each game looks among numbers of its own."""

# A step is a kind of goal, then any house rules. `limit` adds a limit of moves, `ending` starts
# near the end of a game, and a key of `_OTHER_LEVELS` replaces the step's usual level.
_USUAL: Final = "cards; cards long; cards limit missed; win; win limit"
_OPEN: Final = "cards limit; cards limit; cards limit; win; win limit"
_STEPS: Final = {
    "klondike": "cards; score; win; win draw=3; win limit draw=3 passes=3",
    "freecell": "cards limit; cards limit; win; win cells=3; win limit cells=2",
    "spider": "win ending; cards; win; win suits=2; win limit suits=2",
    "yukon": "cards; cards limit; win; win; win limit",
    "golf": "chain wrap=true; score; win wrap=true; score; win",
    "tripeaks": "chain; win; chain; score; win wrap=false",
    "pyramid": "cards; score; win; win; win limit stock_top_playable=false",
    "forty_thieves": "cards; cards long; cards limit; win; win limit",
    "double_klondike": "cards; cards long; win long; win even; win limit rare",
    "grandfather": "cards; cards; cards limit; win; win limit",
    "scorpion": "win ending; win ending; win; win; win limit",
    "spiderette": "win ending; win ending long; win ending; win; win limit",
    "simple_simon": "win ending; win ending short; cards missed; win; win limit",
    "easthaven": "cards; cards short; cards limit missed; win; win limit",
    "russian": "cards; cards short; cards limit missed; win; win limit",
    "forty_and_eight": "cards; cards long; cards limit long; win; win limit",
    "penguin": "cards limit; cards limit long; cards limit missed; win; win limit",
    "grandfathers_clock": "cards; cards; win; win; win limit",
    "black_hole": "chain; chain; cards; cards; win",
    "aces_up": "cards; cards long; cards; cards; win",
    "mod3": "cards; cards long; win long; win; win limit",
    **dict.fromkeys(("king_albert", "bakers_game", "eight_off", "seahaven_towers"), _OPEN),
    **dict.fromkeys(("bakers_dozen", "beleaguered_castle", "fan"), _OPEN),
}


def steps(game_id: str) -> Iterator[tuple[Recipe, Level]]:
    for number, step in enumerate(_STEPS.get(game_id, _USUAL).split(";")):
        kind, *words = step.split()
        code = ",".join([game_id, *(word for word in words if "=" in word)])
        level = next(filter(None, map(_OTHER_LEVELS.get, words)), LEVELS[number])
        level = level._replace(tries=_FEWER_TRIES.get(game_id, level.tries))
        yield Recipe(code, Kind(kind), "limit" in words, "ending" in words), level


def first_found(recipe: Recipe, level: Level, number: int) -> Row:
    place = list(SHIPPED).index(recipe.rules.id)
    seeds = count(_FIRST_SEED + number * _SEEDS_A_LEVEL + place * _SEEDS_A_GAME)
    return next(row for seed in seeds if (row := recipe.row(level, seed)))


def mine() -> Iterator[Row]:
    for game_id in SHIPPED:
        for number, (recipe, level) in enumerate(steps(game_id)):
            yield first_found(recipe, level, number)
