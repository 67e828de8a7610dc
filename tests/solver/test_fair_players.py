"""The players that were written for one game, or for the column games."""

from itertools import islice

import pytest

from game.engine.actions import DRAW, REDEAL, move
from game.engine.cards import parse_card
from game.engine.piles import WASTE
from game.rulesets.registry import ruleset
from game.solver import fair
from game.solver.budget import Budget
from game.solver.fair import fair_advice, fair_moves, plan
from game.solver.fair.sight import first_sight
from game.solver.outcome import Outcome, Verdict
from tests.solver.test_fair import follow, hidden_swapped, wander


def golf(columns, waste, stock, wrap=False):
    rules = ruleset("golf", {"wrap": wrap})
    piles = dict(zip(rules.tableau, columns, strict=False)) | {"w": waste, "s": stock}
    cards = {name: tuple(map(parse_card, text.split())) for name, text in piles.items()}
    return rules, rules.position_of(cards)


def test_golf_keeps_the_only_queen_for_a_king(compiled):
    # The queen fits now, but the king is not free until a four or a six has been drawn.
    rules, start = golf(["KS 5D", "QS"], "JH", "4C 6H JC JD")
    assert fair_advice(rules, start, ()).line == (DRAW,)


@pytest.mark.parametrize(("stock", "column"), [("8C 8D 2C", "t1"), ("4C 4D TC", "t2")])
def test_golf_leaves_the_card_that_the_stock_can_take(compiled, stock, column):
    rules, start = golf(["5S", "7S"], "6H", stock)
    assert fair_advice(rules, start, ()).line == (move(column, WASTE), DRAW)


def test_a_last_card_that_is_known_to_be_useless_is_still_turned():
    rules, start = golf(["5S"], "9H", "QD")
    assert fair_advice(rules, start, ()) == Outcome(Verdict.LOSS, (DRAW,))


def test_golf_turns_the_corner_only_with_wrap(compiled):
    rules, start = golf(["AS KS", "JS"], "QH", "5C 7D", wrap=True)
    assert fair_advice(rules, start, ()).line[:2] == (move("t1", WASTE),) * 2
    rules, start = golf(["AS KS"], "QH", "5C 7D")
    assert fair_advice(rules, start, ()).line == (move("t1", WASTE), DRAW)


@pytest.mark.parametrize("game", ["golf", "tripeaks", "pyramid", "easthaven"])
def test_at_full_effort_hidden_cards_change_no_hint(compiled, game):
    rules = ruleset(game)
    start = rules.deal(3)
    actions = wander(rules, start, 12, 3)
    advice = fair_advice(rules, start, actions)
    fair.forget()
    assert advice.line
    assert fair_advice(rules, hidden_swapped(rules, start, actions, 1), actions) == advice


@pytest.mark.parametrize("game", ["tripeaks", "pyramid", "mod3", "freecell"])
def test_playing_out_gives_the_hints_that_asking_does(game, monkeypatch):
    monkeypatch.setattr(fair, "FULL_EFFORT", 1)
    rules = ruleset(game)
    start = rules.deal(4)
    before = wander(rules, start, 7, 4)
    played = [action for action, _ in islice(fair_moves(rules, start, before, Budget()), 40)]
    fair.forget()
    assert played
    assert follow(rules, start, before, most=40)[0] == before + played


def test_aces_up_never_moves_a_lone_card_to_another_gap(compiled, monkeypatch):
    monkeypatch.setattr(fair, "FULL_EFFORT", 2)
    rules = ruleset("aces_up")
    for seed in range(1, 5):
        position = rules.deal(seed)
        for action, after in fair_moves(rules, position, (), Budget()):
            if position["s"] and action.target in rules.tableau:
                assert len(position[action.source]) > 1
            position = after


def test_a_player_s_illegal_line_is_not_passed_on(compiled, monkeypatch, caplog):
    rules = ruleset("golf")
    sight = first_sight(rules, rules.deal(1)).masked()
    wrong = (move("t1", "t2"),)
    monkeypatch.setattr(plan.player_for(rules), "best_reveal", lambda *given: wrong)
    line = plan.make_plan(rules, sight, 1, Budget()).line
    assert rules.allows(sight.position, line[0])
    assert "does not replay" in caplog.text
    caplog.clear()


def test_the_plans_behind_one_hint_share_a_bounded_effort(monkeypatch):
    rules, efforts = ruleset("klondike"), []

    def make_plan(rules, sight, effort, budget):
        efforts.append(effort)
        return Outcome(Verdict.UNKNOWN)

    monkeypatch.setattr(fair, "make_plan", make_plan)
    monkeypatch.setattr(fair, "MOST_PLANS", 0)
    one_pass = [DRAW] * 24 + [REDEAL]
    try:
        fair_advice(rules, rules.deal(1), one_pass * 80)
    finally:
        fair.forget()
    assert efforts[0] == fair.FULL_EFFORT
    assert sum(efforts) < 3.5 * fair.FULL_EFFORT
