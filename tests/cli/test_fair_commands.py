"""`deal --fair` and `solve --fair`."""

import json

from game.engine.actions import parse_action
from game.engine.patience import Patience
from game.engine.ruleset import wins
from game.formats.saves import write_save
from game.rulesets.registry import ruleset
from tests.cli.test_bad_input import assert_refused


def test_the_command_line_deals_what_it_then_wins(cascade, compiled):
    (deal,) = cascade("deal", "pyramid:1", "--winnable", "--fair", "--json").objects
    rules = ruleset("pyramid")
    assert wins(rules, rules.deal(deal["seed"]), map(parse_action, deal["moves"]))
    game = Patience(rules, deal["seed"])
    for text in deal["moves"][:30]:
        game.play(parse_action(text))
    for given, played in ((deal, 0), (write_save(game), 30)):
        (solved,) = cascade("solve", "-", "--fair", "--json", stdin=json.dumps(given)).objects
        assert (solved["verdict"], solved["moves"]) == ("win", deal["moves"][played:])
    assert_refused(cascade("deal", "golf", "--fair", "--grade", "easy"), "--grade")


def test_a_game_that_fair_hints_lose_is_unknown_with_the_moves_played(cascade, compiled):
    assert cascade("solve", "yukon:11", "--json").objects[0]["verdict"] == "loss"
    (solved,) = cascade("solve", "yukon:11", "--fair", "--json").objects
    assert solved["verdict"] == "unknown" and solved["moves"]
