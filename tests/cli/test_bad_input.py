import sys

import pytest

from game.cli.main import run
from game.formats.positions import write_position
from game.formats.saves import write_save
from tests.rulesets.tables import dealt, won_game

SAVE = {"format": 1, "ruleset": "klondike", "seed": 617, "actions": ["draw", "draw", "t1-f1x9"]}


def assert_refused(ran, cause):
    assert (ran.status, ran.out) == (2, "")
    [line] = ran.err.splitlines()
    assert line.startswith("cascade: ")
    assert cause in line


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("deal", "CODE"),
        ("deal poker:1", "unknown game 'poker'"),
        ("deal golf:0", "deal number 0"),
        ("deal spider,suits=3", "suits cannot be '3'"),
        ("deal golf --count 0", "--count"),
        ("deal golf:8589934591 --count 2", "past the last number"),
        ("deal golf --colour", "--colour"),
        ("solve golf", "names no deal"),
        ("solve golf:1 --seconds nan", "--seconds"),
        ("solve golf:1 --jobs x", "--jobs"),
        ("solve absent.json", "absent.json: cannot be read"),
        ("solve .", ".: cannot be read"),
        ("solve -", "standard input: it is empty"),
        ("hint cascade://poker:1", "unknown game 'poker'"),
        ("replay absent", "absent: cannot be read"),
        pytest.param("replay " + "x" * 5000, "cannot be read", id="a long name"),
    ],
)
def test_arguments(cascade, arguments, cause):
    assert_refused(cascade(*arguments.split()), cause)


@pytest.mark.parametrize("command", ["solve", "hint", "replay"])
class TestSaves:
    def test_an_illegal_action_is_named_by_its_place(self, cascade, file, command):
        assert_refused(cascade(command, file(SAVE)), "action 3: t1-f1x9 is not legal")

    def test_so_is_one_after_the_win(self, cascade, file, command):
        save = write_save(won_game("tripeaks")) | {"times_ms": None}
        save["actions"].append("draw")
        cause = f"action {len(save['actions'])}: draw comes after the win"
        assert_refused(cascade(command, file(save)), cause)

    @pytest.mark.parametrize(
        ("content", "cause"),
        [
            ("", "empty"),
            ('{"format": 1,', "not valid JSON at line 1"),
            ('// mine\n{"format": 1}', "not valid JSON at line 1"),
            (SAVE | {"format": 2}, "needs a newer version"),
            (SAVE | {"ruleset": "a\nb"}, "unknown game"),
        ],
        ids=range(5),
    )
    def test_files(self, cascade, file, command, content, cause):
        assert_refused(cascade(command, file(content)), cause)


def test_a_mistake_in_a_file_is_reported_before_anything_is_solved(cascade, file):
    game = dealt("golf:1")
    good = write_position(game.rules, game.start)
    name = file(good, good | {"waste": []})
    assert_refused(cascade("solve", name), "input.json: line 2: these are not the right cards")
    assert_refused(cascade("solve", file([good, 7])), "position 2: not a valid position")
    assert_refused(cascade("replay", file(good)), "not a save")


def test_a_bad_board(cascade):
    assert_refused(cascade("solve", "-", stdin="AS 2S\n3S AS"), "line 2: AS appears twice")


def test_closed_standard_input(monkeypatch, capsys):
    monkeypatch.setattr(sys, "stdin", None)
    assert run(["solve", "-"]) == 2
    assert capsys.readouterr().err == "cascade: standard input: it is empty\n"


def test_damaged_statistics_are_reported_and_left_alone(cascade, file, tmp_path):
    file("{", name="statistics.json")
    assert_refused(cascade("stats", "--data-dir", tmp_path), "statistics.json: not valid JSON")
    assert (tmp_path / "statistics.json").read_text() == "{"
