"""Kernels are never trusted."""

from types import SimpleNamespace

import pytest

from game.engine.actions import parse_action
from game.engine.ruleset import wins
from game.rulesets.games.freecell import FreeCell
from game.solver import solve as solving
from game.solver.accelerators import kernel_for
from game.solver.budget import Budget
from game.solver.outcome import Outcome, Verdict


def solved_with(monkeypatch, answer):
    kernel = SimpleNamespace(solve=lambda rules, position, budget: answer)
    monkeypatch.setattr(solving, "kernel_for", lambda rules: kernel)
    rules = FreeCell()
    outcome = solving.solve(rules, rules.deal(1), Budget(5000))
    return outcome.verdict is Verdict.WIN and wins(rules, rules.deal(1), outcome.line)


@pytest.mark.parametrize("action", ["t1-f1", "t1-c1"], ids=["illegal", "no win"])
def test_a_line_that_does_not_win_is_logged_and_the_search_takes_over(monkeypatch, caplog, action):
    assert solved_with(monkeypatch, Outcome(Verdict.WIN, (parse_action(action),)))
    assert "does not replay" in caplog.text


def test_a_position_that_a_kernel_declines_goes_to_the_general_search(monkeypatch, caplog):
    assert solved_with(monkeypatch, None)
    assert caplog.text == ""


def test_a_subclass_does_not_inherit_a_kernel(compiled):
    class Changed(FreeCell):
        only_kings_fill_gaps = True

    assert kernel_for(FreeCell()) is not None
    assert kernel_for(Changed()) is None
