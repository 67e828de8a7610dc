"""Files that are damaged, unreadable or from a newer version."""

import errno
import json
import re
from pathlib import Path

import pytest

from game.storage.files.folder import Folder
from game.storage.games import SavedGames
from tests.storage.managers import draw, games, leave, results, run

DAMAGE = {
    "empty": lambda text: "",
    "cut short": lambda text: text[: len(text) // 2],
    "zeros": lambda text: "\0" * len(text),
    "a list": lambda text: f"[{text}]",
    "wrong type": lambda text: text.replace('"format":1', '"format":[]'),
    "nested": lambda text: "[" * 100_000,
}
SAVE_DAMAGE = {
    "unknown game": lambda text: text.replace("golf", "<b>poker"),
    "illegal action": lambda text: text.replace('"draw","draw"', '"draw","redeal"'),
    "one time too few": lambda text: text.replace('"times_ms":[0,', '"times_ms":['),
}


@pytest.fixture
def played(tmp_path, monkeypatch):
    """A deal given up, one set aside, one in progress, and a setting."""
    manager = draw(run(tmp_path, "golf:9"))
    with monkeypatch.context() as patch:
        patch.setattr("game.play.game_manager.random_seed", lambda: 2)
        manager.new_deal()
    manager.preferences.change(felt="blue")
    leave(draw(manager, 2))
    leave(draw(run(tmp_path, "golf:3"), 3))
    return tmp_path


def assert_whole(path):
    manager = run(path)
    leave(manager)
    assert (games(path), results(path)) == ([(3, 3), (2, 2)], [(9, False)])
    assert manager.settings.felt == "blue"
    return list(manager.folder.notices)


@pytest.mark.parametrize("damage", DAMAGE)
@pytest.mark.parametrize("name", ["games/*", "aside/golf/*", "statistics", "settings"])
@pytest.mark.thorough(keep=8)
def test_the_last_good_copy_replaces_a_damaged_file_which_is_kept(played, name, damage):
    [file] = played.glob(f"{name}.json")
    file.write_text(text := DAMAGE[damage](file.read_text()))
    [notice] = assert_whole(played)
    assert f"last good copy was loaded. The bad file was kept as {file.name}.damaged-1." in notice
    assert file.with_name(f"{file.name}.damaged-1").read_text() == text
    assert assert_whole(played) == []


@pytest.mark.parametrize("name", ["games/*", "aside/golf/*", "statistics", "settings"])
def test_a_stray_byte_inside_a_string_is_damage(played, name):
    [file] = played.glob(f"{name}.json")
    file.write_bytes(re.sub(rb'("(?:id|felt)":".).', b"\\1\xff", file.read_bytes()))
    assert ["last good copy" in notice for notice in assert_whole(played)] == [True]


@pytest.mark.parametrize("damage", SAVE_DAMAGE)
def test_a_whole_copy_is_better_than_a_legal_part(played, damage):
    file = played / "games/golf.json"
    file.write_text(SAVE_DAMAGE[damage](file.read_text()))
    assert ["last good copy" in notice for notice in assert_whole(played)] == [True]


def test_a_legal_part_is_better_than_a_copy_of_another_game(played):
    save = {"format": 1, "ruleset": "golf", "seed": 5, "actions": ["draw", "draw", "redeal"]}
    (played / "games/golf.json").write_text(json.dumps(save))
    assert list(run(played).folder.notices) == [
        "games/golf.json was damaged, so only the first 2 moves were recovered. "
        "The bad file was kept as golf.json.damaged-1."
    ]
    assert games(played)[0] == (5, 2)
    assert json.loads((played / "games/golf.json.damaged-1").read_text()) == save


def test_with_no_good_copy_each_damaged_file_is_still_kept(played):
    for number in (1, 2):
        for name in ("games/golf.json", "backups/games/golf.json.bak"):
            (played / name).write_text("{" * number)
        manager = run(played)
        assert ["no good copy" in notice for notice in manager.folder.notices] == [True]
        assert games(played)[0] == (manager.game.seed, 0)
    assert [file.read_text() for file in sorted(played.glob("games/*.damaged-*"))] == ["{", "{{"]


def test_damage_done_during_play_is_not_overwritten(played):
    manager = run(played)
    (played / "games/golf.json").write_text("oops")
    draw(manager)
    assert (played / "games/golf.json.damaged-1").read_text() == "oops"
    assert games(played) == [(3, 4), (2, 2)]


def test_a_file_deleted_on_purpose_stays_deleted(played):
    (played / "statistics.json").unlink()
    assert results(played) == []


def test_a_file_that_breaks_its_reader_counts_as_damaged(played, caplog):
    assert Folder(played).read("settings.json", lambda data: 1 / 0) is None
    assert "ZeroDivisionError" in caplog.text and (played / "settings.json.damaged-1").exists()


def test_a_files_name_reaches_the_player_without_markup(played):
    (played / "aside/golf/&lt;b&gt;.json").write_text("")
    [notice] = run(played).folder.notices
    assert notice.startswith("aside/golf/?lt?b?gt?.json was damaged") and "&" not in notice


def test_a_game_in_the_wrong_slot_is_moved_to_its_own(played):
    (played / "games/golf.json").rename(played / "games/yukon.json")
    assert run(played, "yukon").game.rules.id == "yukon"
    assert games(played) == [(3, 3), (2, 2)]


@pytest.mark.parametrize("while_running", [False, True])
def test_newer_files_are_untouched_and_play_is_saved_beside_them(tmp_path, while_running):
    manager = run(tmp_path, "golf:1") if while_running else None
    newer = [tmp_path / name for name in ("games/golf.json", "settings.json", "statistics.json")]
    for file in newer:
        file.parent.mkdir(exist_ok=True)
        file.write_text('{"format": 2}')
    manager = draw(manager or run(tmp_path, "golf:1"))
    manager.preferences.change(felt="blue")
    manager.new_deal()
    leave(draw(manager, 2))
    assert ["newer version" in notice for notice in manager.folder.notices] == [True] * 3
    again = run(tmp_path)
    assert (again.game.steps, again.settings.felt) == (manager.game.steps, "blue")
    assert [result.seed for result in again.records.results] == [1]
    SavedGames(folder := Folder(tmp_path)).clear("golf")
    folder.writer.flush()
    SavedGames(Folder(tmp_path)).quarantine("golf")
    assert [file.read_text() for file in newer] == ['{"format": 2}'] * 3
    assert list((tmp_path / "games").iterdir()) == newer[:1]


def test_a_file_that_cannot_be_read_is_left_alone_until_it_can(played, monkeypatch):
    def refuse(path, *mode):
        if path.name == "golf.json":
            raise OSError(errno.EIO, "Input/output error")
        return opened(path, *mode)

    opened = Path.open
    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", refuse)
        manager = draw(run(played, "golf:7"))
    assert "cannot be read (Input/output error)" in manager.folder.notices[0]
    assert games(played) == [(3, 3), (2, 2)]
    draw(manager)
    assert games(played) == [(7, 2), (3, 3), (2, 2)]
