import json
import shutil
import subprocess
from pathlib import Path

import psutil
import pytest

from game import __version__
from tests.packaging.desktop import AWKWARD_NAME, new_home, open_link
from tests.window.conftest import eventually
from tools.packaging.contents import write_contents


@pytest.fixture
def env(tmp_path):
    return new_home(tmp_path)


@pytest.fixture
def install(package, env, tmp_path):
    def install(*arguments, source=package.parent):
        command = [source / "install.sh", *arguments]
        return subprocess.run(command, env=env, cwd=tmp_path, capture_output=True, text=True)

    return install


def files_in(folder):
    return {path.name for path in folder.rglob("*") if path.is_symlink() or path.is_file()}


def running_from(folder):
    programs = {process: process.info["exe"] for process in psutil.process_iter(["exe"])}
    return [
        p for p, program in programs.items() if program and Path(program).is_relative_to(folder)
    ]


def test_a_link_opens_its_deal_and_uninstalling_keeps_the_game(install, env, display):
    home = Path(env["HOME"])
    assert install().stdout.startswith(f"Installed cascade {__version__}.")
    entry = home / ".local/share/applications/cascade.desktop"
    subprocess.run(["desktop-file-validate", entry], check=True)
    assert (home / ".local/share/icons/hicolor/48x48/apps/cascade.png").exists()

    save = home / ".local/share/Cascade/games/spider.json"
    try:
        assert open_link("cascade:spider:4711,suits=4", {**env, "DISPLAY": display})
        eventually(save.exists, "the deal")
    finally:
        for process in running_from(home):
            process.kill()
    deal = json.loads(save.read_text())
    assert (deal["seed"], deal["options"]["suits"]) == (4711, 4)

    assert install("--uninstall", source=home / ".local/lib/cascade/current").returncode == 0
    assert save.exists()
    shutil.rmtree(save.parents[1])
    assert files_in(home / ".local") <= {"mimeinfo.cache"}
    assert not open_link("cascade:golf:1", env)


def test_the_menu_entry_needs_no_link(install, env, start):
    install()
    program = start(Path(env["HOME"], ".local/bin/cascade"), "play", "--")
    assert program.save_with(0)


def test_an_update_leaves_a_running_game_its_files(install, env, start, package, tmp_path):
    prefix = tmp_path / "prefix é"
    releases = prefix / "lib/cascade"
    assert install("--prefix", "prefix é").returncode == 0
    assert files_in(Path(env["HOME"])) == set()
    program = start(prefix / "bin/cascade", "golf:3")
    old = (releases / "current").resolve()

    assert install("--prefix", prefix).returncode == 0
    assert (releases / "current").resolve() != old
    assert files_in(old) == files_in(package.parent) | {"installed-version"}
    # A worker that dies is replaced by one of the game's own version.
    for helper in psutil.Process(program.process.pid).children():
        helper.kill()
    program.key("F2")
    eventually(lambda: program.stored("games/golf.json")["seed"] != 3, "a new deal")
    assert program.stored("games/golf.json")["proof"]
    assert running_from((releases / "current").resolve()) == []

    assert program.stop() == 0
    eventually(lambda: not running_from(old), "the helpers end")
    install("--prefix", prefix)
    assert len(list(releases.glob("release-*"))) == 1


def test_an_idle_kiosk_becomes_the_newer_version(install, start, package, tmp_path):
    newer = shutil.copytree(package.parent, tmp_path / "newer", symlinks=True)
    write_contents(newer, "99.0.0")
    install("--prefix", "prefix")
    current = tmp_path / "prefix/lib/cascade/current"
    (tmp_path / "data").mkdir()
    (tmp_path / "data/kiosk.toml").write_text("idle_seconds = 5")
    program = start(tmp_path / "prefix/bin/cascade", "--kiosk")
    process = psutil.Process(program.process.pid)
    helpers = process.children()

    install("--prefix", "prefix", source=newer)
    # Not process.exe(): psutil gives only a name, and the old program may have had the same.
    eventually(lambda: Path(f"/proc/{process.pid}/exe").samefile(current / "cascade"), "a restart")
    assert helpers
    assert not any(helper.is_running() for helper in helpers)
    program.wait_for_window()
    assert "--kiosk" in process.cmdline()
    assert process.cmdline()[0] == str(tmp_path / "prefix/bin/cascade")
    libraries = {part.path for part in process.memory_maps() if "libpython" in part.path}
    assert {Path(path).parents[1] for path in libraries} == {current.resolve()}
    assert program.stop() == 1


def test_a_package_that_does_not_run_replaces_nothing(install, env, package, tmp_path):
    install()
    broken = shutil.copytree(package.parent, tmp_path / AWKWARD_NAME / "new", symlinks=True)
    (broken / "_internal/base_library.zip").unlink()
    releases = Path(env["HOME"], ".local/lib/cascade")
    before = set(releases.iterdir()), (releases / "current").resolve()
    assert "does not run here" in install(source=broken).stderr
    assert (set(releases.iterdir()), (releases / "current").resolve()) == before


def test_another_cascade_command_is_left_alone(install, env):
    command = Path(env["HOME"], ".local/bin/cascade")
    command.parent.mkdir(parents=True)
    command.write_text("from pip")
    done = install()
    assert (done.returncode, "is another program" in done.stderr) == (2, True)
    assert command.read_text() == "from pip"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--prefix"], "needs a folder"),
        (["--prefix="], "no folder"),
        (["--prefix", "/dev/null/x"], "cannot write"),
        (["--uninstall"], "not installed"),
        (["--remove"], "unknown argument --remove"),
    ],
)
def test_a_mistake_is_named(install, arguments, cause):
    done = install(*arguments)
    assert (done.returncode, cause in done.stderr) == (2, True)
