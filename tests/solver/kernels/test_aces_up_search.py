from random import Random

import pytest

from game.engine.cards import ACE, parse_card
from game.rulesets.registry import ruleset
from game.solver.budget import Budget
from game.solver.kernels.clearing import aces_up
from game.solver.outcome import Verdict
from game.solver.search import search
from tools.cross_check.aces_up import endings
from tools.cross_check.talons import kernel_outcome

pytestmark = pytest.mark.usefixtures("compiled")
RULES = ruleset("aces_up")


def position_of(**written):
    piles = {name: tuple(map(parse_card, cards.split())) for name, cards in written.items()}
    out = [card for pile in piles.values() for card in pile]
    return RULES.position_of({**piles, "f1": tuple(c for c in RULES.pack() if c not in out)})


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.thorough(keep=1)
def test_small_endings_get_the_general_searchs_verdict(seed):
    verdicts = set()
    for position, _ in zip(endings(RULES, Random(seed), 2), range(150), strict=False):
        verdicts.add(verdict := search(RULES, position, Budget()).verdict)
        assert kernel_outcome(RULES, position, 10**6).verdict is verdict, position
    assert verdicts == {Verdict.WIN, Verdict.LOSS}


def test_four_aces_on_top_of_another_card_lose():
    assert kernel_outcome(RULES, position_of(t1="5C", s="AC AD AH AS")).verdict is Verdict.LOSS


def test_the_line_stops_at_the_last_discard():
    position = position_of(t1="AC AD", t2="AH", t3="AS", t4="2S")
    assert list(map(str, kernel_outcome(RULES, position).line)) == ["t4-f1"]


def test_a_last_row_of_four_suits_loses_at_once():
    deals = map(RULES.deal, range(1, 100))
    blocked = next(d for d in deals if len({c.suit for c in d["s"][:4] if c.rank != ACE}) == 4)
    budget = Budget()
    outcome = aces_up.solve(RULES, blocked, budget)
    assert outcome.verdict is Verdict.LOSS and budget.spent < 1_000
    assert list(map(str, outcome.line)).count("draw") == 12


def test_most_deals_are_decided_within_few_nodes():
    verdicts = [kernel_outcome(RULES, RULES.deal(seed), 50_000).verdict for seed in range(1, 41)]
    assert verdicts.count(Verdict.UNKNOWN) <= 14


def test_a_full_table_proves_nothing():
    assert aces_up.solve(RULES, RULES.deal(41), Budget()).verdict is Verdict.LOSS
    assert aces_up.solve(RULES, RULES.deal(41), Budget(), 200).verdict is Verdict.UNKNOWN
