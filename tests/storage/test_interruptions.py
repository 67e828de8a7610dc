"""Play is cut off, or refused, at each change that it makes to the disk."""

import errno
import os
import shutil
from functools import partial
from threading import Event

import pytest

from game.cli.main import run as command
from game.engine.actions import DRAW
from game.rulesets.codes import parse_code
from game.storage.files import atomic
from tests.lines import winnable
from tests.storage.managers import act, draw, games, leave, results, run


@pytest.fixture
def data(tmp_path):
    return tmp_path / "my données"


def before_each_change(patch, hook):
    def change(real, *paths, **how):
        hook(str(paths[-1]))
        return real(*paths, **how)

    for name in ("replace", "rename", "unlink", "link"):
        patch.setattr(os, name, partial(change, getattr(os, name)))


@pytest.fixture
def moments(data, tmp_path, monkeypatch):
    """The folders that a kill would leave at each moment of `deed`, and at its end."""

    def moments(deed):
        copies = []

        def keep(_path=""):
            copies.append(shutil.copytree(data, tmp_path / str(len(copies))))

        with monkeypatch.context() as patch:
            before_each_change(patch, keep)
            leave(deed())
        keep()
        assert len(copies) > 2
        return copies

    return moments


@pytest.fixture
def refuse(monkeypatch):
    """A set of words. No file can be changed whose path in the data folder has one."""
    words = set()

    def hook(path):
        if any(word in path.partition("données")[2] for word in words) and ".tmp" not in path:
            raise OSError(errno.ENOSPC, "No space left on device")

    before_each_change(monkeypatch, hook)
    return words


def reopened(path):
    leave(run(path))
    assert not list(path.rglob("*.tmp"))
    return sorted(game for game in games(path) if game[1])


def shuffle_games(manager):
    """With no pause between, so that waiting writes replace one another."""
    manager.open(parse_code("golf:3"))
    for _ in range(3):
        manager.bring_back()
        manager.save()
    return manager


@pytest.fixture
def two_games(data):
    leave(draw(run(data, "golf:1")))
    return draw(run(data, "golf:2"), 2)


def test_a_kill_while_games_change_places_loses_none_and_doubles_none(two_games, moments):
    for path in moments(lambda: shuffle_games(two_games)):
        assert reopened(path) == [(1, 1), (2, 2)]


@pytest.mark.parametrize("place", ["aside", "games", "backups"])
def test_nor_does_a_refused_write(two_games, data, refuse, place):
    refuse.add(place)
    leave(shuffle_games(two_games))
    refuse.clear()
    assert reopened(data) == [(1, 1), (2, 2)]


def test_nor_does_a_kill_while_two_copies_share_a_slot(data, moments):
    one = draw(run(data, "golf:1"))
    draw(run(data, "golf:2"), 2)
    for path in moments(lambda: draw(one)):
        assert reopened(path) in ([(1, 1), (2, 2)], [(1, 2), (2, 2)])


def test_nor_does_a_kill_while_a_damaged_save_is_mended(two_games, data, moments):
    (data / "games/golf.json").write_text("")
    for path in moments(lambda: run(data)):
        assert reopened(path) == [(1, 1), (2, 2)]


@pytest.fixture
def nearly_won(data):
    code, line = winnable("golf")
    manager = run(data, code)
    manager.play(line[:-1])
    manager.folder.writer.flush()
    return manager, line[-1]


def win_and_deal(manager, last):
    manager.play([last])
    manager.new_deal()
    return manager


def assert_counts_once(path, seed, last):
    manager = run(path)
    if manager.game.seed == seed and not manager.game.won:
        act(manager, last)
    leave(manager)
    assert results(path) == [(seed, True)]
    assert not list(path.glob("waiting/*/*"))


@pytest.mark.parametrize("refused", [(), ("statistics.json",)])
def test_a_win_counts_once_whenever_the_kill_comes(nearly_won, moments, refuse, refused):
    manager, last = nearly_won
    seed = manager.game.seed
    refuse.update(refused)
    paths = moments(lambda: win_and_deal(manager, last))
    refuse.clear()
    for path in paths:
        assert_counts_once(path, seed, last)


@pytest.mark.parametrize("place", ["statistics.json", "statistics", "games", "json"])
def test_a_win_counts_once_whichever_write_is_refused(nearly_won, data, refuse, place):
    manager, last = nearly_won
    seed = manager.game.seed
    refuse.add(place)
    leave(win_and_deal(manager, last))
    assert ["No space left" in notice for notice in manager.folder.notices] == [True]
    refuse.clear()
    assert_counts_once(data, seed, last)


def test_a_replaced_game_is_kept_or_counted_whenever_the_kill_comes(data, moments):
    manager = draw(run(data, "golf:1"), 2)

    def deal_and_move():
        manager.new_deal()
        manager.folder.writer.flush()
        return draw(manager)

    for path in moments(deal_and_move):
        again = run(path)
        if again.can_bring_back_last:
            again.undo()
        if again.game.seed == 1:
            assert len(again.game.steps) == 2
            again.new_deal()
            draw(again)
        leave(again)
        assert results(path) == [(1, False)]


def test_the_stats_command_includes_a_win_that_is_waiting(nearly_won, data, refuse, capsys):
    refuse.add("statistics.json")
    leave(win_and_deal(*nearly_won))
    assert command(["stats", "--json", "--data-dir", str(data)]) == 0
    assert '"played": 1, "won": 1' in capsys.readouterr().out


def test_a_reset_is_not_undone_by_the_save_that_missed_the_win(nearly_won, data, refuse):
    manager, last = nearly_won
    refuse.add("games")
    act(manager, last).records.reset(manager.game.rules)
    leave(manager)
    refuse.clear()
    assert act(run(data), last).game.won and results(data) == []


def test_all_that_was_refused_is_written_once_it_can_be(nearly_won, data, refuse):
    manager, last = nearly_won
    seed = manager.game.seed
    refuse.add("json")
    win_and_deal(manager, last).preferences.change(felt="blue")
    manager.open(parse_code("golf:500"))
    draw(manager).open(parse_code("golf:600"))
    manager.folder.writer.flush()
    refuse.clear()
    act(manager, DRAW)
    assert (games(data), results(data)) == ([(600, 1), (500, 1)], [(seed, True)])
    assert run(data).settings.felt == "blue"


def test_play_never_waits_for_the_disk(nearly_won, data, monkeypatch):
    manager, last = nearly_won
    seed, ready, waits = manager.game.seed, Event(), []
    monkeypatch.setattr(os, "fsync", lambda _: waits.append(ready.wait(20)))
    win_and_deal(manager, last).play([DRAW])
    shuffle_games(manager).preferences.change(felt="blue")
    ready.set()
    leave(manager)
    assert waits and all(waits) and results(data) == [(seed, True)]


def test_a_file_that_windows_holds_for_a_moment_is_no_failure(data, monkeypatch):
    def held_twice(*paths):
        if len(tries := attempts.setdefault(paths[1], [])) < 2:
            tries.append(paths)
            raise PermissionError(errno.EACCES, "Access is denied")
        replace(*paths)

    attempts, replace = {}, os.replace
    monkeypatch.setattr(atomic, "_PAUSES", (0, 0, 0))
    monkeypatch.setattr(os, "replace", held_twice)
    assert not draw(run(data, "golf:1")).folder.notices
    assert games(data) == [(1, 1)]
