"""The system itself refuses the writes: nothing here is patched."""

import os
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pygame
import pytest

from game.rulesets.codes import parse_code
from tests.lines import winnable
from tests.storage.managers import act, draw, games, leave, results, run

resource = pytest.importorskip("resource")
NOBODY = 65534


@pytest.fixture
def data():
    """Outside `tmp_path`, which only its owner may enter."""
    with tempfile.TemporaryDirectory() as folder:
        yield Path(folder)


@contextmanager
def full(_data):
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (10, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@contextmanager
def read_only(data):
    paths, user = [data, *data.rglob("*")], os.geteuid()
    for path in paths:
        path.chmod(0o555 if path.is_dir() else 0o444)
    os.seteuid(user or NOBODY)  # Permissions do not bind root.
    try:
        yield
    finally:
        os.seteuid(user)
        for path in paths:
            path.chmod(0o755 if path.is_dir() else 0o644)


def contents(data):
    return {path: path.read_bytes() for path in data.rglob("*") if path.is_file()}


@pytest.mark.parametrize("refusing", [full, read_only])
def test_one_warning_then_play_goes_on_and_saving_resumes(data, refusing):
    code, line = winnable("golf")
    leave(draw(run(data, "golf:500")))
    before = contents(data)
    with refusing(data):
        manager = act(run(data, code), *line)
        manager.preferences.change(felt="blue")
        manager.open(parse_code("golf:600"))
        draw(manager)
    assert contents(data) == before and len(manager.records.results) == 1
    draw(manager)
    assert ["cannot save" in notice for notice in manager.folder.notices] == [True]
    assert (games(data), results(data)) == ([(600, 2), (500, 1)], [(parse_code(code).seed, True)])
    assert run(data).settings.felt == "blue"


@pytest.mark.parametrize("refusing", [full, read_only])
def test_a_damaged_save_that_cannot_be_moved_is_not_lost(data, refusing):
    leave(draw(run(data, "golf:500")))
    (data / "games/golf.json").write_text("oops")
    with refusing(data):
        manager = draw(run(data), 2)
    assert (data / "games/golf.json").read_text() == "oops" and len(manager.game.steps) == 3
    assert len(manager.folder.notices) == 2 and "left as it is" in manager.folder.notices[0]
    leave(manager)
    assert (data / "games/golf.json.damaged-1").read_text() == "oops"
    assert games(data) == [(500, 3)]


def test_a_data_folder_that_cannot_be_made(data):
    with read_only(data):
        manager = draw(run(data / "new" / "folder", "golf:1"), 2)
    assert ["cannot save" in notice for notice in manager.folder.notices] == [True]


@pytest.mark.parametrize("refusing", [full, read_only])
def test_each_spell_has_its_own_warning(data, refusing):
    manager = draw(run(data, "golf:500"))
    for spell in (1, 2, 3):
        with refusing(data):
            draw(manager, 2)
        draw(manager)
        assert ["cannot save" in notice for notice in manager.folder.notices] == [True] * spell
    assert games(data) == [(500, 10)]


def question(player):
    player.wait(1)
    panel = player.chrome.panel if hasattr(player.chrome, "panel") else player.chrome.dialogue
    return panel.words if panel and panel.name == "question" else ""


@pytest.mark.parametrize("table", ["modern", "classic"])
@pytest.mark.parametrize("behind_a_panel", [False, True])
def test_quitting_with_play_unsaved_asks_first(sit, table, behind_a_panel):
    player = sit("klondike:1", table=table)
    player.folder.writer.flush()
    with full(None):
        player.click(player.point("s"))
        player.folder.writer.flush()
        if behind_a_panel:
            player.key("F3")
        player.key("Ctrl+Q")
        assert "couldn't be saved" in question(player)
        player.press("no")
        assert not question(player) and not player.host.closed
        player.send(pygame.WINDOWCLOSE)
        assert "couldn't be saved" in question(player) and not player.host.closed
        player.press("yes")
        assert player.host.closed


def test_quitting_saves_and_asks_nothing_once_the_disk_has_room(sit, tmp_path):
    player = sit("golf:1")
    with full(None):
        player.key("D")
        player.folder.writer.flush()
    player.key("Ctrl+Q")
    assert player.host.closed and games(tmp_path / "data") == [(1, 1)]


def test_a_signal_ends_the_program_even_with_play_unsaved(sit):
    player = sit("golf:1")
    with full(None):
        player.key("D")
        player.send(pygame.QUIT)
    assert player.host.closed
