"""Winnable deals for tests to play, found by the real solver."""

from functools import cache

import pytest

from game.rulesets.codes import parse_code, write_code
from game.solver.budget import Budget
from game.solver.outcome import Verdict
from game.solver.solve import can_hunt, try_seed


@cache
def winnable(variant, after=0):
    """The code of a variant's first deal `after` a number that is proved, and its winning line."""
    rules = parse_code(variant).rules
    if not can_hunt(rules):
        pytest.skip("needs the compiled solver, and so a C compiler")
    for seed in range(after + 1, after + 2000):
        outcome = try_seed(rules, seed, Budget())
        if outcome.verdict is Verdict.WIN:
            return write_code(rules, seed), outcome.line
    raise AssertionError(f"no winnable deal of {variant}")


def play_until(player, line, wanted):
    """Follow a line until `wanted(action)` holds of its next action, and return that action."""
    for action in line[len(player.game.steps) :]:
        if wanted(action):
            player.look()
            return action
        player.manager.play([action], then_safe_cards=False)
    raise AssertionError("the line has no such action")


def play_out(player, line):
    for action in line[len(player.game.steps) :]:
        player.manager.play([action], then_safe_cards=False)
