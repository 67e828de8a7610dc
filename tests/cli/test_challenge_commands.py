"""Challenges on the command line."""

from datetime import date

import pytest

from game.engine.actions import parse_action
from game.engine.goals import Goal
from game.engine.patience import Patience
from game.formats.positions import read_position
from game.formats.saves import write_save
from tests.challenges import two_aces


def meets(listed, moves):
    rules, start = read_position(listed)
    goal = Goal.from_json(listed["goal"])
    return goal.met_after(rules, start, map(parse_action, moves)) == len(moves)


def saved(*actions):
    return write_save(Patience.of(two_aces())) | {"actions": actions, "times_ms": None}


def test_each_listed_challenge_is_met_by_its_moves_and_is_a_what(cascade):
    listed = cascade("challenges", "--day", "2027-02-03", "--puzzles", 2, "--json").objects
    ids = [f"today:2027-02-03:{n}" for n in (1, 2, 3)] + ["puzzle:1", "puzzle:2"]
    assert [one["id"] for one in listed] == ids
    for one in listed:
        (solved,) = cascade("solve", f"cascade:{one['id'].upper()}", "--json").objects
        (hint,) = cascade("hint", one["id"], "--json").objects
        assert meets(one, one["moves"]) and meets(one, solved["moves"])
        assert (solved["goal"], hint["move"]) == (one["goal"], one["moves"][0])


def test_with_no_flag_it_lists_today(cascade):
    days = {date.today()}
    first = cascade("challenges").out.split()[0]
    assert first in {f"today:{day}:1" for day in days | {date.today()}}


def test_solve_hint_and_replay_answer_for_the_goal_of_a_save(cascade, file):
    lost = file(saved("t7-c1", "t1-c2"))
    assert cascade("solve", lost, "--json").objects[0]["verdict"] == "loss"
    (hint,) = cascade("hint", lost, "--json").objects
    assert (hint["move"], hint["verdict"]) == (None, "loss") and "move 2" in hint["reason"]
    (replayed,) = cascade("replay", file(saved(*map(str, two_aces().proof))), "--json").objects
    assert (replayed["won"], replayed["met"]) == (False, True)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("challenges --day 2026-02-30", "not a date"),
        ("challenges --puzzles 0", "1 or more"),
        ("hint puzzle:0", "no challenge"),
        ("solve today:2026-01-01:4", "from 1 to 3"),
        ("play tour:chess:1", "chess"),
        ("play puzzle", "not a challenge"),
        ("play tour:klondike:1 --classic", "not challenges"),
        ("hint puzzle:1 --fair", "--fair does not take a challenge"),
        ("chances puzzle:1", "chances does not take a challenge"),
    ],
)
def test_a_mistake_is_named_in_one_line(cascade, arguments, cause):
    ran = cascade(*arguments.split())
    assert (ran.status, ran.err.count("\n")) == (2, 1) and cause in ran.err


def test_a_kiosk_can_leave_challenges_out(cascade, tmp_path):
    arguments = "screenshot", "puzzle:1", "out.png", "--kiosk", "--data-dir", tmp_path
    assert cascade(*arguments).status == 0
    (tmp_path / "kiosk.toml").write_text("challenges = false")
    assert "does not offer challenges" in cascade(*arguments).err
