"""Play stays within the limits of a save, and a move does no work for the moves before it."""

import sys

import pytest

from game.engine import patience
from game.engine.actions import DRAW, REDEAL
from game.formats.saves import read_save, write_save
from game.formats.text import LARGEST_FILE, encoded
from game.play.current_game import TOO_LONG
from game.rulesets.codes import parse_code
from game.scenes.classic.game_manager import ClassicGameManager
from tests.lines import winnable
from tests.storage.managers import act, draw, games, leave, run

ONE_PASS = [DRAW] * 24 + [REDEAL]


def lines_run(deed):
    count = 0

    def trace(*_):
        nonlocal count
        count += 1
        return trace

    before = sys.gettrace()
    sys.settrace(trace)
    try:
        deed()
    finally:
        sys.settrace(before)
    return count


def test_a_move_runs_no_more_code_late_in_a_game_than_early():
    manager = run(None, "klondike:1")
    assert manager.game.rules.safe_moves(manager.game.position)

    def move():
        manager.play([DRAW])
        manager.game.safe_move(), manager.game.keys_seen()
        manager.undo()

    def cost_after(passes):
        manager.play(ONE_PASS * passes)
        manager.rewind(len(manager.game.steps) - len(ONE_PASS))
        move()
        return lines_run(move)

    assert cost_after(40) <= cost_after(2) == cost_after(400)


def test_play_stops_at_the_limit_and_its_save_still_opens(tmp_path, monkeypatch):
    monkeypatch.setattr(patience, "MOST_ACTIONS", 3)
    manager = draw(run(tmp_path, "golf:1"), 5)
    assert list(manager.folder.notices) == [TOO_LONG] and games(tmp_path) == [(1, 3)]
    manager.undo()
    assert len(draw(manager).game.steps) == 3


def test_nor_do_safe_cards_or_a_proof_pass_it(monkeypatch):
    monkeypatch.setattr(patience, "MOST_ACTIONS", 1)
    manager = run(None, "klondike:1")
    manager.preferences.change(safe_cards=True)
    assert draw(manager).game.safe_move() and len(manager.game.steps) == 1
    code, line = winnable("golf")
    assert not run(None, code).game.prove(line)


def test_nor_does_turning_the_cards_by_hand(monkeypatch):
    code, line = winnable("klondike")
    monkeypatch.setattr(patience, "MOST_ACTIONS", len(line) - 1)
    manager = act(run(None, code, ClassicGameManager), *line[:-1])
    manager.turn_cards("manual")
    assert list(manager.folder.notices) == [TOO_LONG] and manager.game.actions == list(line[:-1])


def test_nor_does_the_clock(tmp_path):
    manager = draw(run(tmp_path, "golf:1"))
    manager.game.clock_ms = patience.LONGEST_CLOCK_MS - 1
    manager.run_clock(13)
    leave(draw(manager))
    assert games(tmp_path) == [(1, 2)]


@pytest.mark.parametrize("key", ["actions", "undone"])
def test_the_longest_game_fits_in_the_largest_file(key):
    most, longest = patience.MOST_ACTIONS, "t10-t10x13"
    lists = {
        "actions": {
            "actions": [longest] * most,
            "times_ms": [patience.LONGEST_CLOCK_MS] * most,
            "automatic": [most] * most,
        },
        "undone": {"undone": [(longest, False)] * most},
    }
    save = write_save(run(None).game) | {"id": "x" * 100_000}
    save = write_save(read_save(save)) | lists[key] | {"proof": [longest] * most}
    assert len(save["id"]) < 1000 and len(encoded(save)) < LARGEST_FILE


def test_a_proof_that_begins_with_the_moves_played_must_still_win():
    code, line = winnable("golf")
    game = patience.Patience(*parse_code(code)[:2])
    for action in line[:10]:
        game.play(action)
    assert not any(map(game.prove, (line[:5], line[:-1], line[10:], (*line, DRAW))))
    assert game.prove(line)
