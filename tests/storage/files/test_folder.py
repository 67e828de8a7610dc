import errno
import json
import os
from pathlib import Path
from threading import Event

import pytest

from game.storage.files.folder import Folder, data_path
from game.storage.files.writer import Writer
from game.storage.games import SavedGames
from tests.rulesets.tables import dealt, play


@pytest.fixture
def file(tmp_path):
    (tmp_path / "games").mkdir()
    return tmp_path / "games" / "golf.json"


def golf(seed=1):
    return play(dealt(f"golf:{seed}"), "draw")


def save(folder, game):
    SavedGames(folder).save("golf", game)
    folder.writer.flush()


def test_the_flag_beats_the_variable_which_beats_the_platform(tmp_path, monkeypatch):
    assert data_path(str(tmp_path / "flag")) == tmp_path / "flag"
    assert data_path() == Path(os.environ["CASCADE_DATA_DIR"])
    monkeypatch.delenv("CASCADE_DATA_DIR")
    assert data_path().name == "Cascade"


def test_a_game_survives_a_restart(start, file):
    game = golf()
    game.clock_ms = 4321
    save(start(), game)
    assert list(file.parent.iterdir()) == [file]
    loaded = SavedGames(start()).load("golf")
    assert (loaded.steps, loaded.clock_ms) == (game.steps, 4321)


def test_a_missing_game_is_no_news(start):
    folder = start()
    assert SavedGames(folder).load("golf") is None
    assert not folder.notices


def test_a_folder_without_a_path_remembers_until_it_ends():
    folder = Folder(None)
    save(folder, golf(5))
    assert SavedGames(folder).load("golf").seed == 5


def test_a_save_that_crashed_the_program_is_kept_but_never_comes_back(start, file):
    save(start(), golf(5))
    text, folder = file.read_text(), start()
    SavedGames(folder).quarantine("golf")
    assert ["golf.json.damaged-1" in notice for notice in folder.notices] == [True]
    assert SavedGames(folder).load("golf") is SavedGames(start()).load("golf") is None
    file.write_text("")
    assert SavedGames(start()).load("golf") is None
    assert file.with_name("golf.json.damaged-1").read_text() == text


def test_a_cleared_slot_leaves_no_trace_of_its_game(start, tmp_path):
    save(start(), golf(5))
    SavedGames(start()).clear("golf")
    assert SavedGames(start()).load("golf") is None
    assert not list(tmp_path.rglob("*golf*"))


def test_a_failing_disk_warns_once_and_spoils_nothing(start, file, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    folder = start()
    save(folder, golf(1))
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        save(folder, golf(2))
        save(folder, golf(3))
    assert ["No space left" in notice for notice in folder.notices] == [True]
    assert [json.loads(path.read_text())["seed"] for path in file.parent.iterdir()] == [1]
    assert SavedGames(folder).load("golf").seed == 3
    save(folder, golf(4))
    assert SavedGames(start()).load("golf").seed == 4


def test_games_set_aside_come_back_in_order(start):
    saved_games = SavedGames(start())
    saved_games.set_aside("golf", golf(2))
    saved_games.set_aside("golf", golf(3), first=False)
    saved_games.set_aside("golf", golf(1))
    saved_games = SavedGames(start())
    assert saved_games.aside("yukon") == []
    assert [saved_games.fetch(aside).seed for aside in saved_games.aside("golf")] == [1, 2, 3]


def test_a_write_replaces_the_waiting_one_of_its_file():
    done, disk_ready = [], Event()
    writer = Writer(done.append)
    writer.submit("slow", disk_ready.wait)
    for key, value in (("a", 1), ("b", 2), ("a", 3)):
        writer.submit(key, lambda value=value: done.append(value))
    disk_ready.set()
    writer.flush()
    assert done == [2, 3]


def test_a_failed_write_holds_up_its_lane_alone_and_is_tried_again():
    done, errors, disk = [], [], []
    writer = Writer(errors.append)
    writer.submit("a", lambda: done.append(disk[0]), "lane")
    writer.submit("b", lambda: done.append("b"), "lane")
    writer.submit("c", lambda: done.append("c"))
    writer.flush()
    assert done == ["c"] and isinstance(errors[0], IndexError)
    disk.append("a")
    writer.flush()
    assert done == ["c", "a", "b"]


def test_an_unexpected_error_in_a_write_is_told_and_saving_goes_on(start, caplog):
    folder = start()
    folder.write("odd.json", object())
    save(folder, golf(5))
    assert ["cannot save (an unexpected error)" in notice for notice in folder.notices] == [True]
    assert "TypeError" in caplog.text and SavedGames(start()).load("golf").seed == 5
