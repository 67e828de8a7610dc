import pytest

from game.engine.piles import STOCK
from game.engine.position import Position
from game.rulesets.registry import ruleset
from game.solver.budget import Budget
from game.solver.kernels.clearing import pyramid
from game.solver.outcome import Verdict
from tests.solver.kernels.talon_games import KernelChecks, disagrees, variants_of, won_deals
from tools.cross_check.talons import kernel_outcome

rules = variants_of("pyramid")


class TestKernel(KernelChecks):
    pass


def test_unlimited_passes_do_not_count():
    rules = ruleset("pyramid", {"passes": 0})
    position, line = next(won_deals(rules))
    assert kernel_outcome(rules, Position(position.piles, 500)).line == line


def test_the_last_pass_is_the_last():
    rules = ruleset("pyramid")
    last_pass = [Position(rules.deal(seed).piles, 3) for seed in range(1, 30)]
    verdicts = [kernel_outcome(rules, position).verdict for position in last_pass]
    assert set(verdicts) == {Verdict.WIN, Verdict.LOSS}


def test_a_talon_larger_than_any_deal_is_declined():
    rules = ruleset("pyramid")
    position = rules.deal(1)
    for name in rules.tableau[-10:]:
        position = position.moved(name, STOCK)
    assert pyramid.solve(rules, position, Budget(100)) is None


@pytest.mark.parametrize("option", [{"stock_top_playable": False}, {"passes": 0}])
def test_a_changed_rule_is_noticed(option):
    rules, changed = ruleset("pyramid"), ruleset("pyramid", option)
    assert disagrees(rules, changed) or disagrees(changed, rules)
