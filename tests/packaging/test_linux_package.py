"""The built package, away from the checkout and with no Python on the PATH."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from game.engine.actions import parse_action
from game.rulesets.registry import SHIPPED
from tests.player import Player
from tests.programs import needs
from tests.rigs.cage import cage, visitor_home
from tests.window.test_modern_window import SIZE


@pytest.fixture
def run(tmp_path):
    def run(*command, **details):
        env = {"PATH": str(tmp_path), "HOME": str(tmp_path)}
        return subprocess.run(
            command, env=env, cwd=tmp_path, capture_output=True, text=True, timeout=600, **details
        )

    return run


@pytest.fixture
def strace():
    return shutil.which("strace") or pytest.skip("needs strace")


def test_its_checksum_holds(archive):
    subprocess.run(["sha256sum", "--check", f"{archive}.sha256"], cwd=archive.parent, check=True)


def test_it_holds_its_papers_and_no_system_library(package, pytestconfig):
    folder, root = package.parent, pytestconfig.rootpath
    for source in [*root.glob("kiosk/*"), *root.glob("docs/**/*.*")]:
        copy = folder / source.relative_to(root)
        assert copy.stat().st_mode & 0o100 == source.stat().st_mode & 0o100
    credits = (folder / "licences/README.txt").read_text()
    for name in (
        *("Python", "pygame-ce", "pygame_gui", "SDL_ttf", "FreeType", "msgspec", "librt"),
        *("charset-normalizer", "packaging", "accesskit"),
    ):
        assert (folder / "licences" / re.search(rf"^{name} .* (\S+)$", credits, re.M)[1]).exists()
    assert "Apache License" in (folder / "licences/packaging.txt").read_text()
    assert "Chromium" in (folder / "licences/accesskit.txt").read_text()
    assert list(folder.rglob("accesskit/accesskit*.so"))
    assert all((folder / "licences" / name).exists() for name in re.findall(r"\S+\.txt", credits))
    # A wheel's own libraries have a hash in their names, so nothing else can ask for them.
    libraries = {path.name for path in folder.rglob("lib*.so*")}
    assert len(libraries) > 10
    assert all(re.match(r"libpython|.*-[0-9a-f]{8}\.", name) for name in libraries)


def test_the_self_test_passes_with_nothing_but_the_package(package, run, strace, tmp_path):
    trace = tmp_path / "trace"
    done = run(strace, "-f", "-o", trace, "-e", "openat,execve", package, "--self-test")
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.count("ok      prove a deal") == len(SHIPPED)
    opened = re.findall(r'"(/[^"]*)".* = \d+$', trace.read_text(), re.M)
    assert len(opened) > 500
    foreign = (str(Path(os.__file__).parent), sys.prefix + "/lib/python", str(Path.cwd()) + "/")
    assert [path for path in opened if path.startswith(foreign)] == []
    assert list(tmp_path.iterdir()) == [trace]


@pytest.mark.parametrize(
    ("missing", "checks"),
    [
        ("game/assets/faces/jumbo/7H.svg", ["load the cards"]),
        ("game/assets/sounds/win.wav", ["load the sounds"]),
        ("game/assets/icons/backspace.png", []),
        ("game/solver/kernels/columns/yukon.*.so", ["prove a deal of Yukon"]),
    ],
)
def test_the_self_test_fails_without_a_file(package, run, tmp_path, missing, checks):
    copy = shutil.copytree(package.parent, tmp_path / "copy", symlinks=True)
    (file,) = (copy / "_internal").glob(missing)
    file.unlink()
    done = run(copy / "cascade", "--self-test", "--json")
    failed = [f["check"] for f in map(json.loads, done.stdout.splitlines()) if not f["ok"]]
    assert (done.returncode, failed) == (1, ["find every installed file", *checks])
    assert file.name in done.stderr


@pytest.mark.parametrize("missing", ["game/solver/native__mypyc.*", "librt/vecs.*"])
def test_the_self_test_fails_without_the_compiled_code(package, run, tmp_path, missing):
    copy = shutil.copytree(package.parent, tmp_path / "copy", symlinks=True)
    (file,) = (copy / "_internal").glob(missing)
    file.unlink()
    done = run(copy / "cascade", "--self-test")
    assert done.returncode == 1
    assert file.name.partition(".")[0] in done.stderr
    assert list(tmp_path.iterdir()) == [copy]


def test_its_commands_work(package, run, tmp_path):
    deals = run(package, "deal", "freecell:617", "--count", "3", "--json").stdout
    solved = run(package, "solve", "-", "--jobs", "2", "--json", input=deals)
    assert [json.loads(line)["verdict"] for line in solved.stdout.splitlines()] == ["win"] * 3
    assert json.loads(run(package, "hint", "klondike:617", "--fair", "--json").stdout)["move"]
    assert run(package, "screenshot", "yukon:1", "tablé.png").returncode == 0
    assert (tmp_path / "tablé.png").exists()
    refused = run(package, "replay", "nó.json")
    assert (refused.returncode, refused.stderr.count("\n")) == (2, 1)
    assert "nó.json" in refused.stderr


def test_a_game_is_won_in_it(package, start, solver):
    program = start(package, "golf", "--size", "{}x{}".format(*SIZE))
    save = program.save_with(0, "golf")  # Its own worker has found and proved this deal.
    twin = Player(solver, None, f"golf:{save['seed']}", size=SIZE)
    for action in map(parse_action, save["proof"]):
        if action.target:
            program.drag(twin.point(action.source), twin.point(action.target))
        else:
            program.click(twin.point("s"))
        twin.manager.play([action])
        assert program.save_with(len(twin.actions), "golf")["actions"] == twin.actions
    assert twin.game.won
    results = program.eventually(lambda: program.stored("statistics.json"), "statistics")["results"]
    assert [(result["seed"], result["won"]) for result in results] == [(save["seed"], True)]
    assert program.stop() == 0


def test_it_makes_no_network_connection(package, start, strace, tmp_path):
    trace = tmp_path / "trace"
    # With -D the game keeps the process that was started, and strace runs beside it.
    program = start(strace, "-D", "-f", "-o", trace, "-e", "trace=network", package, "golf")
    program.save_with(0, "golf")
    program.key("h", "shift+h", "shift+h")
    program.save_with(2, "golf")
    assert program.stop() == 0
    last_line = rf"^{program.process.pid} +\+\+\+ exited"
    program.eventually(lambda: re.search(last_line, trace.read_text(), re.M), "the trace end")
    assert set(re.findall(r"socket(?:pair)?\((AF_\w+)", trace.read_text())) - {"AF_NETLINK"} == {
        "AF_UNIX"
    }


def test_other_programs_do_not_get_its_libraries(package, start, tmp_path):
    gsettings, seen = tmp_path / "gsettings", tmp_path / "seen"
    gsettings.write_text('#!/bin/sh\necho "$LD_LIBRARY_PATH" >> seen\n')
    gsettings.chmod(0o755)
    start(package, LD_LIBRARY_PATH="/the/users/own")
    assert set(seen.read_text().splitlines()) == {"/the/users/own"}


def test_it_runs_on_wayland(package):
    needs("cage")
    with visitor_home() as home:
        command = [str(package), "golf", "--data-dir", "data"]
        env = {"SDL_VIDEODRIVER": "wayland", "WAYLAND_DEBUG": "client"}
        with cage(command, home, env=env) as running:
            running.wait_for((home / "data/games/golf.json").exists)
            running.wait_for(lambda: re.search(r"wl_surface.\d+\.attach\(wl_buffer", running.log))
