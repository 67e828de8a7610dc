"""A module that has moved is one module under two names, and we use only the new one."""

import ast
import subprocess
import sys
from importlib import import_module
from importlib.util import resolve_name

import pytest

from game.compat.old_paths import MOVED

OLD_PATHS_FIRST = """
from importlib import import_module
from game.compat.old_paths import MOVED

modules = {old: import_module(old) for old in MOVED}
print([old for old, new in MOVED.items() if modules[old] is not import_module(new)])

import game.scenes.coach.light
from game import loop
from game.solver.client import SolverClient

print(game.scenes.coach.light.__name__, loop.__name__, SolverClient.__module__)
"""


@pytest.mark.parametrize(("old", "new"), MOVED.items())
def test_an_old_path_gives_the_very_same_module(old, new):
    assert import_module(old) is import_module(new)
    assert import_module(old).__spec__.name == new


def test_so_it_does_in_a_fresh_interpreter(pytestconfig):
    command = [sys.executable, "-c", OLD_PATHS_FIRST]
    lines = subprocess.check_output(command, cwd=pytestconfig.rootpath, text=True).splitlines()
    moved = ("game.scenes.coach.light", "game.loop", "game.solver.client")
    assert lines[-2:] == ["[]", " ".join(MOVED[old] for old in moved)]


def old_paths_in(source, package):
    names = set()
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            names.update(alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            names.update(f"{module}.{alias.name}" for alias in node.names)
    return {old for old in MOVED for name in names if f"{name}.".startswith(f"{old}.")}


@pytest.mark.parametrize(
    "source",
    ["import game.loop", "from game import loop", "from game.loop import X", "from .. import loop"],
)
def test_the_search_sees_each_kind_of_import(source):
    assert old_paths_in(source, "game.app") == {"game.loop"}


@pytest.mark.parametrize("folder", ["game", "tools"])
def test_our_own_code_imports_no_old_path(folder, pytestconfig):
    root = pytestconfig.rootpath
    found = {
        path: old_paths_in(path.read_bytes(), ".".join(path.parent.relative_to(root).parts))
        for path in (root / folder).rglob("*.py")
    }
    assert found
    assert {path: old for path, old in found.items() if old} == {}
