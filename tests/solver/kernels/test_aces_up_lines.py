import pytest

from game.advice.reasons import reasons_for
from game.advice.reasons.kinds import Why
from game.rulesets.registry import ruleset
from game.solver.budget import Budget
from game.solver.outcome import Verdict
from game.solver.solve import solve

pytestmark = pytest.mark.usefixtures("compiled")


def lone_moves(seed):
    """The reasons for each move of a lone card between gaps, in the line that wins a deal."""
    rules = ruleset("aces_up")
    position = rules.deal(seed)
    outcome = solve(rules, position, Budget())
    assert outcome.verdict is Verdict.WIN
    for place, action in enumerate(outcome.line):
        if action.target in rules.tableau and len(position[action.source]) == 1:
            yield [reason.why for reason in reasons_for(rules, position, outcome.line[place:])]
        position = rules.apply(position, action)


@pytest.mark.parametrize("seed", [8, 22, 24, 25])
def test_no_lone_card_moves_between_gaps_where_a_win_can_do_without(seed):
    assert not list(lone_moves(seed))


def test_where_the_win_needs_such_a_move_the_hint_says_why():
    reasons = list(lone_moves(5))
    assert reasons and all(Why.PLACED_FOR_DEAL in some for some in reasons)
