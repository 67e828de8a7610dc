from functools import cache
from itertools import count, islice

import pytest

from game.rulesets.codes import write_code
from game.rulesets.registry import GAMES
from tests.rulesets.conformance import CHECKS, random_game
from tests.rulesets.tables import won_game
from tests.variants import VARIANTS


@cache
def games_of(rules):
    # Each variant has deals of its own, so that together they cover more ground.
    first = 1 + 2 * VARIANTS.index(rules)
    played = (random_game(rules, seed) for seed in count(first))
    return list(islice((game for game in played if game.steps), 2))


@cache
def short_game(kind):
    return next(game for seed in count(1) if (game := random_game(kind(), seed, 39)).steps)


@pytest.mark.parametrize("check", CHECKS, ids=lambda check: check.__name__)
@pytest.mark.parametrize("kind", GAMES.values(), ids=GAMES)
def test_a_short_game(kind, check):
    check(short_game(kind))


@pytest.mark.parametrize("check", CHECKS, ids=lambda check: check.__name__)
@pytest.mark.parametrize("rules", VARIANTS, ids=write_code)
@pytest.mark.thorough(keep=40)
def test_random_play(rules, check):
    for game in games_of(rules):
        check(game)


@pytest.mark.thorough(keep=2)
@pytest.mark.parametrize(
    "variant",
    ["klondike,timed=true", "freecell", "spider", "yukon", "golf,wrap=true", "tripeaks", "pyramid"],
)
def test_play_to_a_win(variant):
    """Random play seldom sees an endgame."""
    game = won_game(variant)
    assert game.won
    for check in CHECKS:
        check(game)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_game_describes_itself(game):
    assert game.summary and len(game.tips) in (2, 3) and game.family.title
    assert {game.difficulty, game.luck} <= {1, 2, 3}
