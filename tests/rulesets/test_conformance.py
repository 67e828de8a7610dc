from functools import cache

import pytest

from game.rulesets.codes import write_code
from game.rulesets.registry import GAMES, variants
from tests.rulesets.conformance import CHECKS, random_game
from tests.rulesets.tables import won_game

VARIANTS = [rules for game in GAMES.values() for rules in variants(game)]


@cache
def games_of(rules):
    # Each variant has deals of its own, so that together they cover more ground.
    first = 1 + 2 * VARIANTS.index(rules)
    return [random_game(rules, seed) for seed in (first, first + 1)]


@pytest.mark.parametrize("check", CHECKS, ids=lambda check: check.__name__)
@pytest.mark.parametrize("rules", VARIANTS, ids=write_code)
def test_random_play(rules, check):
    for game in games_of(rules):
        assert game.steps
        check(game)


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
