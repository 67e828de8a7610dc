import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from game.kiosk.data.visits import clear_visitors_games
from game.rulesets.games.klondike import Klondike
from game.rulesets.registry import GAMES, SHIPPED, register
from game.storage.files.folder import Folder
from game.worker.client import SolverClient
from tests.add_ons.hands import choose_game, panel, press, words
from tests.app.test_launch_imports import LAUNCH
from tests.engine.test_two_seats import Climb
from tests.player import Player

ROOT = Path(__file__).parents[2]
PATIENCE = """
from game.rulesets.games.golf import Golf
from game.rulesets.registry import register

class Putt(Golf):
    id, title = "putt", "Putt"
"""
BROKEN = {
    "raise RuntimeError('no\\nluck')": "RuntimeError: no luck",
    "import sys; sys.exit(3)": "it tried to end the program",
    "import no_such_module": "No module named 'no_such_module'",
    "def (": "SyntaxError",
    "print('hello')": "has no attribute 'Putt'",
    "Putt = 7": "7 is no subclass of Ruleset or MatchRules",
    "from game.engine.ruleset import Ruleset as Putt": "abstract",
    PATIENCE + "    id = 'klondike'": "the id klondike is already in use",
    PATIENCE + "    id = 'klondike'\nregister(Putt)": "the id klondike is already in use",
    PATIENCE + "    id = 'eightoff'": "the id eightoff is already in use",
    PATIENCE + "    id = 'classic'": "the id classic is already in use",
    PATIENCE + "    id = '../putt'": "is not small letters",
    PATIENCE + "    luck = 9": "is not from 1 to 3",
    PATIENCE + "    deal_out = None": "TypeError",
}
REFUSED = [
    *(f"{name} {{game}}:1" for name in ("deal", "solve", "hint", "chances")),
    *(f"{name} save.json" for name in ("solve", "hint", "chances", "review")),
    *(
        f"play {what} {flag}"
        for what in ("{game}", "save.json")
        for flag in ("--classic", "--kiosk")
    ),
    "screenshot {game}:1 out.png --classic",
    "screenshot {game}:1 out.png --kiosk",
    "screenshot {game}:1 out.png --game golf",
    "solve save.json --game {game}",
]


def listed(command):
    status, out, complaints = command("games --json")
    assert status == 0
    return [json.loads(line)["game"] for line in out.splitlines()], complaints


def write_save(game, *actions):
    save = {"format": 1, "ruleset": game, "seed": 1, "actions": actions}
    Path("save.json").write_text(json.dumps(save))


@pytest.mark.parametrize(("source", "cause"), BROKEN.items(), ids=range(len(BROKEN)))
def test_a_broken_add_on_is_named_and_the_rest_play_on(site, fireworks, command, source, cause):
    site.install("faulty", "faulty:Putt", source)
    games, complaints = listed(command)
    assert games == [*SHIPPED, "fireworks"]
    assert GAMES["klondike"] is Klondike
    assert complaints[-1].startswith("cascade: The add-on faulty was not loaded: ")
    assert cause in complaints[-1]
    status, _, complaints = command("play faulty")
    assert (status, len(complaints)) == (2, 1) and cause in complaints[0]


def test_of_two_add_ons_with_one_id_the_first_by_name_keeps_it(site, command):
    site.install("second", "second:Putt", PATIENCE)
    site.install("first", "first:Putt", PATIENCE + "register(Putt)")
    sentence = "cascade: The add-on second was not loaded: the id putt is already in use."
    assert listed(command) == ([*SHIPPED, "putt"], [sentence])


def test_the_list_of_games_names_a_failure_and_shows_the_rest(site, fireworks, sit):
    site.install("faulty", "faulty:Putt", "raise SystemExit")
    player = sit("golf:1")
    player.key("G")
    assert "The add-on faulty was not loaded" in words(player)["failure:0"]
    assert player.button("game:fireworks")


@pytest.mark.system
def test_a_launch_does_not_look_for_add_ons(site, tmp_path):
    site.install("putt", "putt:Putt", PATIENCE)
    path = os.pathsep.join([str(ROOT), str(site.path)])
    env = {**os.environ, "SDL_VIDEODRIVER": "dummy", "PYTHONPATH": path}
    output = subprocess.check_output([sys.executable, "-c", LAUNCH, "golf:1"], env=env, text=True)
    modules = set(output.splitlines()[-1].split())
    assert "game.app.loop" in modules and not modules & {"putt", "importlib.metadata"}


def test_a_patience_gets_the_table_the_worker_and_statistics(site, tmp_path, command):
    site.install("putt", "putt:Putt", PATIENCE)
    solver = SolverClient()  # A new one, with the add-on on its path.
    try:
        player = Player(solver, tmp_path / "data", "golf:1", deals="winnable")
        choose_game(player, "putt")
        player.until(lambda: not player.manager.dealing)
        assert player.game.rules.id == "putt" and player.game.proof
        player.manager.play(player.game.proof)
        player.close()

        site.restart()
        assert json.loads(command("replay data/games/putt.json --json")[1])["won"]
        site.restart()
        player = Player(solver, tmp_path / "data", "golf:1")
        choose_game(player, "putt")
        assert [result.won for result in player.manager.records.of(player.game.rules)] == [True]
        player.close()
    finally:
        solver.close()
    site.restart()
    assert json.loads(command("stats --json")[1])["game"] == "putt"


@pytest.mark.parametrize("name", ["putt", "fireworks"])
def test_what_a_missing_add_on_stored_is_kept(site, fireworks, sit, tmp_path, command, name):
    site.install("putt", "putt:Putt", PATIENCE)
    player, data = sit(f"{name}:1"), tmp_path / "data"
    for key in {"putt": "D F2 D", "fireworks": "1 P F2 - 1 P"}[name].split():
        press(player, "new_deal") if key == "-" else player.key(key)
    player.close()
    save, (result,) = (data / f"games/{name}.json").read_bytes(), stored_results(data)

    site.uninstall(name)
    player = sit()
    assert f"last game, {name}, needs an add-on that is missing" in words(player)["message"]
    for key in ("G", "Esc", "S", "Esc", "M", "Esc", "D", "F2", "D"):
        player.key(key)
        player.look()
    player.close()
    assert (data / f"games/{name}.json").read_bytes() == save
    assert stored_results(data)[0] == result and len(stored_results(data)) == 2
    assert not list(data.rglob("*.damaged*"))
    status, _, complaints = command(f"replay data/games/{name}.json")
    assert (status, len(complaints)) == (2, 1) and f"unknown game '{name}'" in complaints[0]


@pytest.mark.parametrize("name", ["putt", "fireworks"])
@pytest.mark.parametrize("installed", [True, False])
def test_the_end_of_a_kiosks_visit_leaves_an_add_ons_save(
    site, fireworks, sit, tmp_path, name, installed
):
    site.install("putt", "putt:Putt", PATIENCE)
    sit(f"{name}:1").close()
    file, disk = tmp_path / f"data/games/{name}.json", Folder(tmp_path / "data")
    save = file.read_bytes()
    if not installed:
        site.uninstall(name)
    clear_visitors_games(disk)
    disk.writer.flush()
    assert not disk.notices and file.read_bytes() == save


def stored_results(data):
    return json.loads((data / "statistics.json").read_text())["results"]


@pytest.mark.parametrize("line", REFUSED)
def test_a_command_that_needs_a_patience_says_so(fireworks, command, line):
    write_save("fireworks", "play:1")
    status, out, complaints = command(line.format(game="fireworks"))
    assert (status, out, len(complaints)) == (2, "", 1)
    assert "Fireworks" in complaints[0]


def test_a_game_with_only_rules_is_listed_and_otherwise_refused(site, command):
    register(type("Climb", (Climb,), {"id": "climb", "title": "Climb"}))
    write_save("climb")
    assert listed(command) == ([*SHIPPED, "climb"], [])
    assert command("stats")[0] == 0
    for line in (*REFUSED, "replay save.json", "play climb", "screenshot climb:1 out.png"):
        status, out, complaints = command(line.format(game="climb"))
        assert (status, out, len(complaints)) == (2, "", 1), line
        assert "Climb can only be listed" in complaints[0]


@pytest.mark.parametrize("scene", ["", "no_such_module:Scene"])
def test_a_match_without_a_scene_is_replayed_but_not_shown(site, command, scene):
    source = "from fireworks.rules import Fireworks\nclass Dark(Fireworks):\n    id = 'dark'\n"
    site.install("dark", "dark:Dark", source + f"    scene = {scene!r}")
    write_save("dark", "play:1")
    assert command("replay save.json")[0] == 0
    for line in ("play dark", "screenshot dark:1 out.png"):
        status, _, complaints = command(line)
        assert (status, len(complaints)) == (2, 1)
        assert ("no_such_module" if scene else "has no scene") in complaints[0]


def test_an_error_in_a_match_leads_back_to_a_patience(fireworks, sit, tmp_path):
    player = sit("fireworks:1")
    press(player, "card:0:0", "play")
    player.program.recover()
    assert (player.game.rules.id, panel(player)) == ("klondike", None)
    assert "wrong in Fireworks" in words(player)["message"]
    assert json.loads((tmp_path / "data/games/fireworks.json").read_text())["actions"] == ["play:1"]


def test_the_program_never_names_the_example():
    sources = (ROOT / "game").rglob("*.py")
    named = [p for p in sources if re.search("firework|hanabi", p.read_text("utf-8"), re.I)]
    assert named == []
