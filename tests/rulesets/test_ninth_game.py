"""The game in docs/adding-a-game.md, exactly as it is printed there."""

import re
import subprocess
import sys
from contextlib import closing
from importlib import import_module
from pathlib import Path

import pytest

from game.rulesets.registry import GAMES, variants
from game.solver.process.client import SolverClient
from tests.rulesets.conformance import CHECKS, random_game

ROOT = Path(__file__).parents[2]
MODULE = "eight_off"


@pytest.fixture
def folder(tmp_path):
    how_to = (ROOT / "docs" / "adding-a-game.md").read_text("utf-8")
    [code] = re.findall(r"```python\n(.*?)```", how_to, re.DOTALL)
    (tmp_path / "new").mkdir()
    (tmp_path / "new" / f"{MODULE}.py").write_text(code, "utf-8")
    return tmp_path / "new"


@pytest.fixture
def ninth(folder, monkeypatch):
    before = dict(GAMES)
    monkeypatch.syspath_prepend(folder)
    yield import_module(MODULE).EightOff
    del sys.modules[MODULE]
    GAMES.clear()
    GAMES.update(before)


@pytest.fixture
def solver(ninth):
    """A worker started late enough to inherit the path to the new module."""
    with closing(SolverClient()) as client:
        yield client


def test_it_conforms(ninth):
    assert GAMES["eight_off"] is ninth
    for seed, rules in enumerate(variants(ninth), start=1):
        game = random_game(rules, seed)
        for check in CHECKS:
            check(game)


def test_a_file_in_the_package_registers_itself(folder):
    script = (
        f"import game.rulesets; game.rulesets.__path__.append({str(folder)!r});"
        "from game.cli.main import run; run(['solve', 'Eight Off:1', '--seconds', '60'])"
    )
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, cwd=ROOT)
    assert done.stdout.startswith("win in "), done.stderr


def test_it_is_won_on_the_table_by_hints_and_drags(sit):
    player = sit("eight_off:1")
    adviser = player.table.adviser
    for _ in range(10):
        player.key("H")
        player.until(lambda: adviser.hint)
        expected = [*player.actions, str(adviser.hint.move)]
        player.drag_action(adviser.hint.move)
        player.settle()
        assert player.actions == expected

    player = sit()
    assert (player.game.rules.id, player.actions) == ("eight_off", expected)
    while not player.game.won:
        played = len(player.actions)
        player.key("Shift+H")
        player.until(lambda played=played: len(player.actions) > played)
    assert [(r.game, r.won, r.score) for r in player.desk.records.results] == [
        ("eight_off", True, 520)
    ]
