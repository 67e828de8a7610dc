"""The game in docs/developers/games.md, as printed there, and one on its base classes."""

import json
import re
import shutil
import subprocess
import sys
from contextlib import closing
from importlib import import_module
from pathlib import Path

import pytest

from game.rulesets.games.yukon import Yukon
from game.rulesets.registry import GAMES, register, ruleset, variants
from game.solver.accelerators import kernel_for
from game.worker.client import SolverClient
from tests.lines import winnable
from tests.rulesets.conformance import CHECKS, random_game

ROOT = Path(__file__).parents[2]
HOW_TO = (ROOT / "docs" / "developers" / "games.md").read_text("utf-8")
[DESCRIBED] = re.findall(r"```python\n(.*?)```", HOW_TO, re.DOTALL)
HAND_WRITTEN = Path(__file__).with_name("hand_written_game.txt").read_text("utf-8")
ADD_ONS = {"streets_and_alleys": DESCRIBED, "eight_off": HAND_WRITTEN}


@pytest.fixture(params=ADD_ONS)
def name(request):
    return request.param


@pytest.fixture
def folder(tmp_path, name):
    (tmp_path / "new").mkdir()
    (tmp_path / "new" / f"{name}.py").write_text(ADD_ONS[name], "utf-8")
    return tmp_path / "new"


@pytest.fixture
def games_restored():
    before = dict(GAMES)
    yield
    GAMES.clear()
    GAMES.update(before)


@pytest.fixture
def ninth(folder, name, monkeypatch, games_restored):
    monkeypatch.syspath_prepend(folder)
    import_module(name)
    yield GAMES[name]
    del sys.modules[name]


@pytest.fixture
def solver(ninth):
    """A worker started late enough to inherit the path to the new module."""
    with closing(SolverClient()) as client:
        yield client


def test_it_conforms(ninth, name):
    assert ninth.__module__ == name
    for seed, rules in enumerate(variants(ninth), start=1):
        game = random_game(rules, seed)
        for check in CHECKS:
            check(game)


@pytest.mark.system
def test_a_file_in_the_package_registers_itself(folder, name):
    script = (
        f"import game.rulesets; game.rulesets.__path__.append({str(folder)!r});"
        f"from game.cli.main import run; run(['deal', '{name}:1', '--winnable', '--json'])"
    )
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, cwd=ROOT)
    deal = json.loads(done.stdout)
    assert deal["moves"] and ("kings_only" in deal["options"]) == (name == "eight_off")


@pytest.mark.system
def test_the_steps_for_shipping_it_work(tmp_path):
    shutil.copytree(ROOT / "game", tmp_path / "game", ignore=shutil.ignore_patterns("*.pyc"))
    games = tmp_path / "game" / "rulesets" / "games"
    source = re.sub(r".*register.*\n", "", DESCRIBED)
    (games / "streets_and_alleys.py").write_text(source, "utf-8")
    listing = (games / "__init__.py").read_text("utf-8")
    its_import = "from game.rulesets.games.streets_and_alleys import StreetsAndAlleys\n"
    listing = listing.replace("from game", its_import + "from game", 1)
    listing = listing.replace("    Mod3,\n", "    Mod3,\n    StreetsAndAlleys,\n")
    (games / "__init__.py").write_text(listing, "utf-8")
    script = (
        "import game.rulesets.games.streets_and_alleys;"
        "from game.rulesets.registry import SHIPPED; print(SHIPPED[-1]);"
        "from game.cli.main import run;"
        "run(['deal', 'streets_and_alleys:1', '--winnable', '--json'])"
    )
    output = subprocess.check_output([sys.executable, "-c", script], text=True, cwd=tmp_path)
    last, deal = output.splitlines()
    assert last == "streets_and_alleys" and json.loads(deal)["moves"]


def test_only_a_description_has_the_compiled_search(ninth, name, compiled):
    assert (kernel_for(ninth()) is not None) == (name == "streets_and_alleys")


def test_another_spelling_of_a_shipped_id_is_the_add_ons(games_restored):
    @register
    class Own(Yukon):
        id = "blackhole"

    assert type(ruleset("Black Hole")) is Own and "black_hole" not in GAMES


def test_it_is_won_on_the_table_by_hints_and_drags(sit, name):
    player = sit(winnable.__wrapped__(name)[0])  # Not the shipped game's deal, from the cache.
    adviser = player.table.adviser
    for _ in range(10):
        player.key("H")
        # After a slow search its dialogue lingers, over the middle of the table.
        player.until(lambda: adviser.hint and not player.chrome.dialogue.shown)
        expected = [*player.actions, str(adviser.hint.move)]
        player.drag_action(adviser.hint.move)
        player.settle()
        assert player.actions == expected

    player = sit()
    assert (player.game.rules.id, player.actions) == (name, expected)
    while not player.game.won:
        played = len(player.actions)
        player.key("Shift+H")
        player.until(lambda played=played: len(player.actions) > played)
    assert [(r.game, r.won, r.score) for r in player.manager.records.results] == [
        (name, True, 520 if name == "eight_off" else None)
    ]
