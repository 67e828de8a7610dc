import pytest

from game.formats.boards.writing import position_as_text
from game.formats.positions import write_position
from tests.cli.test_bad_input import assert_refused
from tests.formats.test_other_programs import in_rows, pysol, solvitaire
from tests.rulesets.tables import dealt


@pytest.mark.parametrize("write", [pysol, solvitaire])
@pytest.mark.parametrize(("code", "verdict"), [("yukon:11", "loss"), ("golf:7", "win")])
def test_a_board_is_solved_only_as_its_own_game(cascade, write, code, verdict):
    game = dealt(code)
    assert_refused(cascade("solve", "-", stdin=write(game)), "--game")
    ran = cascade("--game", game.rules.id, "solve", "-", "--json", stdin=write(game))
    assert ran.objects[0]["verdict"] == verdict


def test_a_position_in_rows_is_not_solved_as_columns(cascade):
    game = dealt("freecell:11982")
    game.play(next(a for a in game.rules.moves(game.start) if str(a) == "t4-c1"))
    text = in_rows(game, lambda row: " ".join(row).strip())
    assert_refused(cascade("solve", "-", stdin=text), "'Rows:'")
    assert cascade("solve", "-", "--json", stdin="Rows:\n" + text).objects[0]["verdict"] == "loss"


def test_the_named_game_must_agree_with_the_input(cascade, file):
    game = dealt("klondike:2,draw=3")
    name = file(write_position(game.rules, game.start))
    assert cascade("hint", name, "--game", "klondike").status == 0
    assert_refused(cascade("hint", name, "--game", "klondike,draw=1"), "this is klondike,draw=3")
    assert_refused(cascade("solve", "golf:7", "--game", "yukon"), "this is golf, not yukon")
    assert_refused(cascade("solve", name, "--game", "klondike:2"), "write only klondike")


@pytest.mark.parametrize("code", ["klondike:2", "spider:3,suits=2", "tripeaks:4", "golf:5"])
def test_unseen_cards_get_a_fair_hint_and_no_verdict(cascade, code):
    text = position_as_text(dealt(code))
    [fair] = cascade("hint", code, "--fair", "--json").objects
    for flags in ((), ("--fair",)):
        [hint] = cascade("hint", "-", "--json", *flags, stdin=text).objects
        assert (hint["move"], hint["verdict"]) == (fair["move"], "unknown")
    assert_refused(cascade("solve", "-", stdin=text), "the solver needs to know them all")


def test_a_board_is_drawn_with_no_deal_number(cascade, file):
    name = file(pysol(dealt("klondike:2")), name="board.txt")
    assert_refused(cascade("screenshot", name, "out.png"), "--game")
    assert_refused(cascade("play", name, "--game", "klondike", "--classic"), "not positions")
    [report] = cascade("screenshot", name, "out.png", "--game", "klondike", "--json").objects
    words = {node["name"]: node["words"] for node in report["nodes"]}
    assert (words["status:deal:label"], words["status:deal"]) == ("Position", "Your own")


def test_a_save_from_a_position_is_replayed_and_reviewed(cascade, file):
    game = dealt("golf:7")
    start = write_position(game.rules, game.start)
    name = file({"format": 2, "ruleset": "golf", "start": start, "actions": ["draw"]})
    assert cascade("replay", name).out.startswith("golf from a position: not won after 1")
    assert cascade("review", name, "--json").objects[0]["timeline"][0] == "win"
