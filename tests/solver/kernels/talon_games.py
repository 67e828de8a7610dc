"""Checks that the Klondike, Golf, TriPeaks and Pyramid kernels all have to pass."""

from collections.abc import Iterator
from functools import partial
from itertools import chain, islice, repeat
from random import Random

import pytest

from game.engine.actions import DRAW_ONE
from game.engine.ruleset import replayed, wins
from game.solver.accelerators import kernel_for
from game.solver.budget import Budget
from game.solver.outcome import Verdict
from game.solver.search import search
from tools.cross_check import talons
from tools.cross_check.talons import kernel_outcome


def variants_of(*games):
    every = [rules for game in games for rules in talons.own_variants(game)]
    return pytest.fixture(params=every, ids=repr)(lambda request: request.param)


def won_deals(rules) -> Iterator:
    for seed in range(1, 1000):
        position = rules.deal(seed)
        outcome = kernel_outcome(rules, position, kernel_for(rules).hunt_nodes(rules))
        if outcome.verdict is Verdict.WIN:
            yield position, outcome.line


def hard_deal(rules):
    """A deal that takes thousands of nodes."""
    for seed in range(1, 1000):
        budget = Budget(3_000)
        outcome = kernel_for(rules).solve(rules, rules.deal(seed), budget)
        if outcome.verdict is not Verdict.WIN and budget.spent > 1500:
            return rules.deal(seed)
    raise AssertionError("no such deal")


def disagrees(rules, changed):
    """Whether the kernel for `rules` is caught out on a game with one rule changed."""
    solve = partial(kernel_for(rules).solve, rules)
    for seed in range(200):
        random = Random(seed)
        start = talons.late_position(rules, random)
        for position in islice(talons.random_play(rules, start, random), 0, 20, 4):
            outcome = solve(position, Budget(10_000))
            if outcome.verdict is Verdict.WIN and not wins(changed, position, outcome.line):
                return True
            if outcome.verdict is Verdict.LOSS:
                if search(changed, position, Budget(200)).verdict is Verdict.WIN:
                    return True
                break
    return False


class KernelChecks:
    @pytest.mark.thorough(keep=1)
    def test_losses_agree_with_the_unpruned_search(self, rules):
        counts = talons.tally(talons.against_unpruned(rules, nodes=300), confirmed=10)
        assert talons.WRONG not in counts

    @pytest.mark.thorough(keep=4)
    def test_no_play_from_a_lost_deal_reaches_a_win(self, rules):
        counts = talons.tally(talons.against_play(rules), confirmed=2)
        assert talons.WRONG not in counts

    def test_lines_are_fit_to_follow(self, rules):
        for position, line in islice(won_deals(rules), 3):
            assert DRAW_ONE not in line
            keys = [rules.key(position)]
            for action in line:
                position = rules.apply(position, action)
                keys.append(rules.key(position))
            assert len(set(keys)) == len(keys)

    def test_a_hint_twelve_moves_in_still_wins(self, rules):
        for position, line in islice(won_deals(rules), 2):
            later = replayed(rules, position, line[:12])
            assert kernel_outcome(rules, later).verdict is Verdict.WIN

    def test_a_node_budget_gives_the_same_outcome_every_time(self, rules):
        position = rules.deal(7)
        assert kernel_outcome(rules, position, 2000) == kernel_outcome(rules, position, 2000)

    def test_a_line_without_a_win_is_legal(self, rules):
        for seed in range(1, 6):
            position = rules.deal(seed)
            assert replayed(rules, position, kernel_outcome(rules, position, 1).line)

    def test_a_cancel_never_spoils_a_win(self, rules):
        position, _ = next(won_deals(rules))
        for reports in range(0, 120, 13):
            cancel = chain(repeat(False, reports), repeat(True)).__next__
            outcome = kernel_for(rules).solve(rules, position, Budget(interrupted=cancel))
            assert outcome.verdict is not Verdict.LOSS
            assert (outcome.verdict is Verdict.WIN) == wins(rules, position, outcome.line)

    def test_running_out_gives_unknown(self, rules):
        position, solve = hard_deal(rules), kernel_for(rules).solve
        assert solve(rules, position, Budget(), capacity=20).verdict is Verdict.UNKNOWN
        assert solve(rules, position, Budget(10)).verdict is Verdict.UNKNOWN
        assert solve(rules, position, Budget(interrupted=lambda: True)).verdict is Verdict.UNKNOWN
