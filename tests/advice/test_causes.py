import random
from itertools import islice

import pytest

from game.advice.causes import card_out_of_reach, evident_cause
from game.solver.budget import Budget
from game.solver.outcome import Verdict
from game.solver.solve import solve
from tests.advice.test_review import played
from tests.greedy import greedy_game
from tests.lines import winnable

pytestmark = pytest.mark.usefixtures("compiled")

VARIANTS = ["tripeaks", "yukon", "pyramid", "golf", "klondike,draw=3", "pyramid,relaxed=true"]


def coded(variant, seed):
    game, comma, options = variant.partition(",")
    return f"{game}:{seed}{comma}{options}"


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.thorough(keep=1)
def test_a_cause_is_given_only_where_the_game_is_lost(variant):
    def first_causes():
        for seed in range(1, 40):
            game = greedy_game(coded(variant, seed), 50)
            if evident_cause(game.rules, game.position):
                yield game.rules, next(p for p in game.positions if evident_cause(game.rules, p))

    found = list(islice(first_causes(), 3))
    assert found
    for rules, position in found:
        assert solve(rules, position, Budget(3_000_000)).verdict is Verdict.LOSS
    game = played(*winnable(variant))
    assert not any(evident_cause(game.rules, position) for position in game.positions)
    assert not any(card_out_of_reach(game.rules, position) for position in game.positions[::20])


def test_a_pyramid_card_with_every_partner_over_or_under_it_is_named_and_lit():
    game = greedy_game("pyramid:3", 0)
    cause = evident_cause(game.rules, game.start)
    assert cause.words == (
        "Every card that could still pair with the 8 of diamonds "
        "either covers it or is covered by it."
    )
    assert sorted(card.name for card in cause.cards) == ["5C", "5D", "5H", "5S", "8D"]


def test_a_card_whose_places_are_buried_is_lit_with_them():
    game = greedy_game("yukon:1", 26)
    assert evident_cause(game.rules, game.positions[25]) is None
    cause = evident_cause(game.rules, game.position)
    assert cause.words == "Every card that the 9 of spades could go on is buried for good."
    assert sorted(card.name for card in cause.cards) == ["9S", "TD", "TH"]


def test_a_card_that_can_never_be_reached_is_named():
    game = greedy_game("freecell:4", 9)
    assert card_out_of_reach(game.rules, game.positions[8]) is None
    rules, (card,) = game.rules, card_out_of_reach(game.rules, game.position).cards
    position, chance = game.position, random.Random(1)
    for _ in range(200):
        assert any(card in position[name][:-1] for name in rules.tableau)
        if moves := rules.moves(position):
            position = rules.apply(position, chance.choice(moves))
