import random

import pytest

from game.advice.chances import chances_after
from game.engine.actions import DRAW, REDEAL
from game.engine.cards import make_card
from game.engine.in_view import shown
from game.rulesets.codes import parse_code
from game.solver.budget import Budget
from game.solver.outcome import Verdict
from game.solver.search import search
from tests.greedy import greedy_game

pytestmark = pytest.mark.usefixtures("compiled")


def with_unseen_cards_shuffled(game):
    seen = set().union(*(shown(game.rules, position) for position in game.positions))
    faces = [card for pile in game.start.piles.values() for card in pile if card.id not in seen]
    random.Random(1).shuffle(faces)

    def dealt(card):
        face = card if card.id in seen else faces.pop()
        return make_card(face.rank, face.suit, card.down, card.id)

    return game.start.with_piles({n: tuple(map(dealt, p)) for n, p in game.start.piles.items()})


def counted(game, start, samples):
    trial = chances_after(game.rules, start, game.actions)
    trial.samples = samples
    trial.run()
    return trial


@pytest.mark.parametrize(
    "code",
    ["tripeaks:1", "klondike:1,draw=3", "pyramid:2", "golf:3", "yukon:1", "spider:1", "scorpion:3"],
)
@pytest.mark.thorough(keep=2)
def test_shuffling_the_unseen_cards_changes_no_count(code):
    game = greedy_game(code, 12)
    other = with_unseen_cards_shuffled(game)
    assert other != game.start
    one, two = counted(game, game.start, 3), counted(game, other, 3)
    assert one.moves and (one.moves, one.results) == (two.moves, two.results)
    assert [one.sample(n) for n in range(3)] == [two.sample(n) for n in range(3)]


def test_what_was_seen_earlier_stays_where_it_was():
    rules, seed, _ = parse_code("klondike:1")
    start = rules.deal(seed)
    trial = chances_after(rules, start, [DRAW] * 24 + [REDEAL])
    assert all(trial.sample(n)["s"] == start["s"] for n in range(3))
    assert trial.sample(0)["t7"] != trial.sample(1)["t7"]
    assert chances_after(rules, start).sample(0)["s"] != start["s"]


def test_the_counts_are_those_of_a_plain_search():
    game = greedy_game("tripeaks:7", 32)
    trial = counted(game, game.start, 12)
    for number, verdicts in enumerate(trial.results):
        reached = (game.rules.apply(trial.sample(number), move) for move in trial.moves)
        assert verdicts == tuple(search(game.rules, p, Budget()).verdict for p in reached)
    assert {Verdict.WIN, Verdict.LOSS} == {v for verdicts in trial.results for v in verdicts}
