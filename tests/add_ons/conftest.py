"""Add-ons are installed as pip leaves them, in a folder that only the test has on its path."""

import importlib
import sys
import tomllib

import pytest

from game.cli.main import run
from game.engine.game_info import GameInfo
from game.rulesets import registry
from game.rulesets.codes import parse_code
from tools.example import EXAMPLE, make_importable

make_importable()


class Site:
    def __init__(self, path):
        self.path, self._shipped = path, dict(registry.GAMES)

    def install(self, name, target, source=None):
        info = self.path / f"{name}-1.0.dist-info"
        info.mkdir()
        (info / "METADATA").write_text(f"Name: {name}\nVersion: 1.0\n")
        (info / "entry_points.txt").write_text(f"[cascade.games]\n{name} = {target}\n")
        if source:
            (self.path / f"{target.partition(':')[0]}.py").write_text(source, "utf-8")
        self.restart()

    def uninstall(self, name):
        (self.path / f"{name}-1.0.dist-info" / "entry_points.txt").unlink()
        self.restart()

    def restart(self):
        """Forget what was loaded, as a new process would."""
        registry.GAMES.clear()
        registry.GAMES.update(self._shipped)
        registry._failures = None
        for module in self.path.glob("*.py"):
            sys.modules.pop(module.stem, None)
        importlib.invalidate_caches()
        importlib.import_module("importlib.metadata").MetadataPathFinder().invalidate_caches()


@pytest.fixture
def site(tmp_path, monkeypatch):
    (tmp_path / "site").mkdir()
    monkeypatch.syspath_prepend(tmp_path / "site")
    site = Site(tmp_path / "site")
    site.restart()
    yield site
    site.restart()


@pytest.fixture
def fireworks(site):
    project = tomllib.loads((EXAMPLE / "pyproject.toml").read_text())["project"]
    site.install("fireworks", project["entry-points"]["cascade.games"]["fireworks"])


@pytest.fixture
def command(capfd, tmp_path, monkeypatch):
    """Runs `cascade`, and gives its status, its output and its lines of complaint."""
    monkeypatch.chdir(tmp_path)

    def command(line):
        status = run(line.split())
        out, err = capfd.readouterr()
        return status, out, err.splitlines()

    return command


@pytest.fixture
def sit(sit):
    """The same, at a game of any kind."""
    return lambda what=None, **details: sit(
        parse_code(what, GameInfo) if isinstance(what, str) else what, **details
    )
