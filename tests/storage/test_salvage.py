"""A statistics file that is no longer JSON, in `cascade stats` and in the game."""

import json

import pytest

from game.cli.main import run
from game.engine.statistics import Result
from game.storage.files.folder import Folder
from game.storage.records import Records

RESULTS = [Result(f"id{n}", "freecell", {}, n, n != 2, 90, 60_000, None) for n in (1, 2, 3)]


@pytest.fixture
def file(tmp_path):
    records = Records(folder := Folder(tmp_path))
    for result in RESULTS:
        records.add(result)
    folder.writer.flush()
    return tmp_path / "statistics.json"


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


DAMAGE = {
    "less 3 bytes": (lambda content: content[:-3], [1, 2, 3]),
    "cut in the last result": (lambda content: content[: content.index(b"id3") + 20], [1, 2]),
    "a stray byte": (lambda content: content.replace(b"id2", b"i\xff2"), [1, 3]),
    "zeros at the start": (lambda content: bytes(40) + content[40:], [2, 3]),
}


@pytest.mark.parametrize("has_backup", [True, False])
@pytest.mark.parametrize("damage", DAMAGE)
def test_the_backups_results_or_else_the_whole_ones(file, capfd, damage, has_backup):
    spoil, whole = DAMAGE[damage]
    folder, expected = file.parent, [1, 2, 3] if has_backup else whole
    file.write_bytes(spoiled := spoil(file.read_bytes()))
    if not has_backup:
        (folder / "backups/statistics.json.bak").unlink()
    before = files_in(folder)

    assert run(["stats", "--json", "--data-dir", str(folder)]) == 0
    output = capfd.readouterr()
    assert json.loads(output.out)["played"] == len(expected)
    assert ("last good copy" if has_backup else "only part of it") in output.err
    assert files_in(folder) == before

    assert [result.seed for result in Records(Folder(folder)).results] == expected
    assert (folder / "statistics.json.damaged-1").read_bytes() == spoiled


def test_stats_does_not_take_a_newer_file_for_a_damaged_one(file, capfd):
    file.write_text('{"format": 99}')
    assert run(["stats", "--data-dir", str(file.parent)]) == 2
    assert "newer version" in capfd.readouterr().err
