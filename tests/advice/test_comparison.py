import random

import pytest

from game.advice.chances import chances_after, sights
from game.advice.comparison import Comparison, LossKind
from game.engine.actions import DRAW, parse_action
from game.formats.positions import read_position
from game.rulesets.codes import parse_code
from game.solver.fair.sight import first_sight
from game.solver.outcome import Verdict
from tests.greedy import greedy_game

VERDICTS = {"w": Verdict.WIN, "l": Verdict.LOSS, "u": Verdict.UNKNOWN}


@pytest.mark.parametrize(
    ("pairs", "kind"),
    [
        ({"lw": 8, "wl": 8, "ww": 80}, LossKind.LUCK),
        ({"lw": 24, "wl": 36, "ww": 36}, LossKind.LUCK),
        ({"lw": 30, "wl": 30, "ww": 36}, None),
        ({"lw": 30, "wl": 19, "ww": 47}, None),
        ({"lw": 8, "ww": 88}, None),
        ({"lw": 3, "ll": 93}, None),
        ({"ll": 96}, None),
        ({"lw": 4, "ww": 92}, LossKind.LUCK),
        ({"lw": 20, "wl": 2, "ww": 74}, LossKind.MISTAKE),
        ({"lw": 9, "ll": 87}, LossKind.MISTAKE),
        ({"uw": 60, "ww": 36}, None),
        ({"lu": 60, "ww": 36}, None),
        ({"lw": 20, "uu": 30, "ll": 46}, None),
        ({"lw": 40, "uu": 5, "ll": 51}, LossKind.MISTAKE),
        ({"uu": 3, "ww": 93}, LossKind.LUCK),
    ],
)
def test_a_verdict_needs_more_than_noise_and_rests_on_no_undecided_search(pairs, kind):
    """A pair is the verdict after the move played, and after any other."""
    rules, seed, _ = parse_code("tripeaks:3")
    comparison = Comparison(rules, first_sight(rules, rules.deal(seed)), DRAW)
    for (played, other), times in pairs.items():
        for _ in range(times):
            comparison.record([VERDICTS[played], *[VERDICTS[other]] * (len(comparison.moves) - 1)])
    assert comparison.done and comparison.kind() is kind


def two_kings_and_one_gap():
    return read_position(
        {
            "game": "klondike",
            "tableau": [[], ["-QH", "KH"], ["-QS", "KS"], ["JH"], ["JS"], ["JC"], ["JD"]],
            "stock": ["KC", "KD", "QC", "QD"],
            "foundations": [[rank + suit for rank in "A23456789T"] for suit in "CDHS"],
        }
    )


def test_a_move_that_only_puts_off_a_coin_toss_shows_neither_a_mistake_nor_luck():
    rules, position = two_kings_and_one_gap()
    played, rival = parse_action("t2-t1"), parse_action("t3-t1")
    comparison = Comparison(rules, first_sight(rules, position), played)
    assert {played, rival, DRAW} <= set(comparison.moves)
    for number in range(comparison.samples):
        loses = played if number % 2 else rival
        comparison.record([VERDICTS["wl"[move == loses]] for move in comparison.moves])
    assert comparison.kind() is None


def test_luck_is_seldom_blamed_when_another_move_is_better_by_a_tenth():
    rules, seed, _ = parse_code("golf:1")
    sight, chance = first_sight(rules, rules.deal(seed)), random.Random(1)
    for only_played in (0.0, 0.1, 0.3):
        shares = {"wl": only_played, "lw": only_played + 0.1, "ww": 0.9 - 2 * only_played}
        kinds = []
        for _ in range(300):
            comparison = Comparison(rules, sight, DRAW)
            rest = "l" * (len(comparison.moves) - 2)
            for pair in chance.choices(list(shares), shares.values(), k=comparison.samples):
                comparison.record([VERDICTS[letter] for letter in pair + rest])
            kinds.append(comparison.kind())
        assert kinds.count(LossKind.LUCK) <= 0.08 * len(kinds)


@pytest.mark.parametrize("code", ["golf:1", "pyramid:2", "yukon:2", "spider:1"])
def test_a_review_and_chances_try_the_same_moves_in_the_same_samples(code):
    game = greedy_game(code, 8)
    for count, sight in enumerate(sights(game.rules, game.start, game.actions[:-1])):
        played = game.actions[count]
        review = Comparison(game.rules, sight, played)
        chances = chances_after(game.rules, game.start, game.actions[:count])
        assert set(review.moves) == set(chances.moves)
        assert (review.samples, review.nodes) == (chances.samples, chances.nodes)
        assert review.sample(review.samples - 1) == chances.sample(chances.samples - 1)
