from itertools import pairwise
from random import Random

import pytest

from game.engine.actions import move
from game.engine.ruleset import wins
from game.rulesets.games.spider import Spider
from game.solver.outcome import Verdict
from tests.solver.kernels.column_tables import solved, sorted_spider, table
from tools.bench.solver_players import tidy


@pytest.mark.parametrize(("suits", "fewest"), [(1, 8), (2, 8), (4, 7)])
def test_deals_are_won(suits, fewest):
    rules = Spider({"suits": suits})
    deals = map(rules.deal, range(1, 9))
    assert sum(wins(rules, deal, solved(rules, deal).line) for deal in deals) >= fewest


@pytest.mark.parametrize(("allowed", "verdict"), [(False, Verdict.LOSS), (True, Verdict.WIN)])
def test_too_few_cards_to_fill_the_columns(allowed, verdict):
    rules = Spider({"deal_into_gaps": allowed})
    position = table(rules, t1="KS QS JS", s="AS 2S 3S 4S 5S 6S 7S 8S 9S TS")
    assert solved(rules, position).verdict is verdict


@pytest.mark.parametrize(("suits", "seed"), [(1, 3013), (2, 3052), (4, 3081)])
def test_a_card_that_turns_another_is_not_sent_straight_back(suits, seed):
    rules = Spider({"suits": suits})
    line = solved(rules, rules.deal(seed)).line
    assert wins(rules, rules.deal(seed), line)
    assert all(back != move(out.target, out.source, out.size) for out, back in pairwise(line))


@pytest.mark.parametrize("suits_left", [2, 3, 4, 5])
def test_sorted_runs_are_split_to_fill_the_gaps_before_a_deal(suits_left):
    rules = Spider()
    position = sorted_spider(rules, suits_left)
    assert wins(rules, position, solved(rules, position, 2_000).line)


def test_what_a_tidy_player_reaches_is_decided():
    rules = Spider()
    for seed in range(1, 7):
        for position in tidy(rules, rules.deal(seed), Random(seed)):
            assert solved(rules, position, 300_000).verdict is not Verdict.UNKNOWN
