"""Klondike's fair hints play as a good player does, without needless trips through the stock."""

import pytest

from game.engine.actions import DRAW, parse_action
from game.engine.ruleset import replayed
from game.rulesets.registry import ruleset
from game.solver.budget import Budget
from game.solver.fair import fair_moves
from game.solver.fair.fewer_draws import with_fewer_draws
from game.solver.fair.klondike_at_once import at_once
from game.solver.fair.sight import Sight, first_sight
from tests.rulesets.tables import table

TURNABLE = {"t1": "-2C -3C 8H", "t2": "9S"}


def actions(written):
    return tuple(map(parse_action, written.split()))


@pytest.mark.parametrize(
    ("code", "piles", "written"),
    [
        ("klondike", {"w": "AS", "s": "9C 4D"}, "w-f1"),
        ("klondike,draw=3", {"w": "5C 6C AS", "s": "9C 4D"}, ""),
        ("klondike,draw=3", {"w": "5C 6C AS"}, "w-f1"),
        ("klondike,draw=3", {**TURNABLE, "s": "9C 4D"}, "t1-t2"),
        ("klondike,turn=manual", {**TURNABLE, "s": "9C 4D"}, "t1-t2 turn:t1"),
        ("klondike", {**TURNABLE, "t3": "-4C -5C -6C 8D", "s": "9C 4D"}, "t3-t2"),
        ("klondike", {**TURNABLE, "w": "8D 4D"}, ""),
        ("klondike", {**TURNABLE, "w": "7D 4D"}, "t1-t2"),
        ("klondike", {"t1": "-2C 7C", "t2": "9S", "w": "8H", "s": "9C 4D"}, ""),
    ],
)
def test_what_is_played_at_once(code, piles, written):
    game = table(code, **piles)
    assert at_once(game.rules, first_sight(game.rules, game.position)) == actions(written)


def test_in_draw_one_cards_are_taken_as_they_come():
    game = table("klondike", t1="9S", t2="5S", s="8H 4D")
    line = actions("draw draw w-t1 redeal draw w-t2")
    shorter = with_fewer_draws(game.rules, Sight(game.position, frozenset()), line)
    assert shorter == actions("draw w-t2 draw w-t1")


def test_in_draw_three_only_column_moves_go_ahead():
    game = table("klondike,draw=3", t1="9S", t2="5S", t3="QD", t4="JC", s="8H 2C 3C 4D 6C 7C")
    line = actions("draw draw w-t1 redeal draw w-t2 t4-t3")
    shorter = with_fewer_draws(game.rules, Sight(game.position, frozenset()), line)
    assert shorter == (line[-1], *line[:-1])
    assert replayed(game.rules, game.position, shorter) == replayed(game.rules, game.position, line)


def test_open_moves_come_before_the_stock_and_no_ace_is_drawn_over():
    rules = ruleset("klondike")
    position, played = rules.deal(859612), []
    for action, after in fair_moves(rules, position, (), Budget()):
        assert action != DRAW or not rules.safe_moves(position)
        position = after
        played.append(action)
        if not position["s"]:
            break
    assert set(played[:2]) == set(actions("t6-t3 t4-t7"))
