"""Two copies of the game run on one data folder."""

import json
import random

import pytest
from filelock import FileLock

from game.rulesets.codes import parse_code
from game.scenes.classic.game_manager import ClassicGameManager
from game.storage.files import disk
from game.storage.files.folder import Folder
from game.storage.settings import Preferences, Settings
from tests.lines import winnable
from tests.storage.managers import act, draw, games, leave, results, run


def test_an_idle_copy_does_not_roll_the_other_back(tmp_path):
    busy = draw(run(tmp_path, "golf:1"))
    idle = run(tmp_path)
    draw(busy, 3)
    for _ in range(2):
        idle.run_clock(30_000)
        idle.folder.writer.flush()
    leave(idle)
    assert games(tmp_path) == [(1, 4)]


def test_an_idle_copy_does_not_bring_back_a_deal_given_up(tmp_path):
    busy = draw(run(tmp_path, "golf:1"))
    idle = run(tmp_path)
    busy.new_deal()
    leave(draw(busy))
    leave(idle)
    assert (games(tmp_path), results(tmp_path)) == ([(busy.game.seed, 1)], [(1, False)])


def test_a_game_that_undo_would_bring_back_is_set_aside_by_another_copy(tmp_path):
    other = draw(run(tmp_path, "golf:2"))
    one = draw(run(tmp_path, "golf:1"), 3)
    one.new_deal()
    leave(one)
    draw(other)
    assert (games(tmp_path), results(tmp_path)) == ([(2, 2), (1, 3)], [])


def test_different_deals_take_turns_in_the_slot_and_never_pile_up(tmp_path):
    one, other = draw(run(tmp_path, "golf:1")), draw(run(tmp_path, "golf:2"))
    for moves in range(2, 8):
        draw(one)
        assert games(tmp_path) == [(1, moves), (2, moves - 1)]
        draw(other)
        assert games(tmp_path) == [(2, moves), (1, moves)]
    one.undo()
    leave(one)
    leave(other)
    assert games(tmp_path) == [(1, 6), (2, 7)]
    assert ["set aside" in notice for notice in one.folder.notices] == [True]
    assert one.aside.save.seed == 2


def test_two_lines_of_one_game_are_both_kept_and_count_once(tmp_path):
    code, line = winnable("golf")
    seed = parse_code(code).seed
    one = act(run(tmp_path, code), line[0])
    other = draw(run(tmp_path), 16)
    act(one, *line[1:3])
    assert games(tmp_path) == [(seed, 3), (seed, 17)]
    other.new_deal()
    leave(draw(other))
    assert results(tmp_path) == [(seed, False)]
    act(one, *line[3:])
    assert results(tmp_path) == [(seed, True)]


def test_a_deal_won_in_both_counts_once_even_across_a_reset(tmp_path):
    code, line = winnable("golf")
    one = act(run(tmp_path, code), *line[:-1])
    other, third = run(tmp_path), run(tmp_path)
    act(one, line[-1])
    act(other, line[-1])
    assert results(tmp_path) == [(one.game.seed, True)]
    one.records.reset(one.game.rules)
    leave(one)
    act(third, line[-1])
    assert results(tmp_path) == []


def test_coming_back_to_a_game_finds_the_other_copys_moves(tmp_path):
    one = draw(run(tmp_path, "golf:1"))
    one.switch_to("yukon")
    one.folder.writer.flush()
    draw(run(tmp_path), 2)
    one.switch_to("golf")
    leave(one)
    assert (len(one.game.steps), games(tmp_path)) == (3, [(1, 3)])


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.thorough(keep=2)
def test_whatever_they_do_each_game_on_a_table_is_on_the_disk(tmp_path, seed):
    choose = random.Random(seed)
    managers = [run(tmp_path, f"klondike:{number}") for number in (1, 2)]
    longest = {}
    for _ in range(60):
        manager = choose.choice(managers)
        if (roll := choose.random()) < 0.15:
            manager.bring_back()
        elif roll < 0.3:
            manager.open(parse_code(f"klondike:{choose.randint(1, 4)}"))
        elif manager.game.position["s"]:
            draw(manager)
            longest[manager.game.id] = max(longest.get(manager.game.id, 0), len(manager.game.steps))
        manager.folder.writer.flush()
        files = [tmp_path / "games/klondike.json", *tmp_path.glob("aside/*/*.json")]
        saves = [json.loads(file.read_text()) for file in files]
        for game_id, moves in longest.items():
            lengths = [len(save["actions"]) for save in saves if save["id"] == game_id]
            assert max(lengths) == moves and len(lengths) <= 2


def test_settings_merge_key_by_key(tmp_path):
    one, other = run(tmp_path), run(tmp_path)
    for manager, change in (
        (one, {"felt": "blue", "zoom": 1.5}),
        (other, {"sound": False, "felt": "red"}),
        (one, {"one_tap": True}),
        (other, {"window_size": (800, 600)}),
    ):
        manager.preferences.change(**change)
        manager.folder.writer.flush()
    now = Preferences(Folder(tmp_path), Settings).now
    assert (now.felt, now.zoom, now.sound, now.one_tap) == ("red", 1.5, False, True)


def test_the_vegas_total_has_the_deals_of_both(tmp_path):
    one = run(tmp_path, "klondike:1,scoring=vegas", ClassicGameManager)
    one.keep_score(True)
    one.folder.writer.flush()
    other = run(tmp_path, "klondike", ClassicGameManager)
    for manager in (one, other, one, other):
        manager.new_deal()
        manager.folder.writer.flush()
    assert run(tmp_path, "klondike", ClassicGameManager).score == 5 * -52


def test_a_copy_that_hangs_with_the_lock_only_delays_saving(tmp_path, monkeypatch):
    monkeypatch.setattr(disk, "_LOCK_SECONDS", 0)
    manager = run(tmp_path, "golf:1")
    with FileLock(tmp_path / "writing.lock"):
        draw(manager)
    assert ["another copy" in notice for notice in manager.folder.notices] == [True]
    leave(manager)
    assert games(tmp_path) == [(1, 1)]
