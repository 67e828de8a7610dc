"""run.py and setup.py on machines that lack something."""

import ast
import os
import platform
import shutil
import subprocess
import sys
from contextlib import ExitStack
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path
from subprocess import PIPE
from unittest.mock import Mock, patch

import pytest

import run
from tools.first_run import installing, lock, toolchain
from tools.first_run.toolchain import Toolchain

ROOT = Path(__file__).parents[1]
WHOLE = Toolchain("/usr/bin/cc", True, True)


class Checkout:
    """The real decisions of run.py, with each command that it would run noted instead."""

    def __init__(self, root, monkeypatch):
        self.root, self.tools, self.offline, self.done = root, WHOLE, False, []
        self.sources, self.while_compiling = "first", lambda: None
        (root / "game/solver").mkdir(parents=True)
        shutil.copy(ROOT / "pyproject.toml", root)
        venv = root / ".venv"
        for name, value in {"VENV": venv, "PROGRAMS": venv, "STAMP": venv / "stamp"}.items():
            monkeypatch.setattr(run, name, value)
        monkeypatch.setattr(run, "ROOT", root)
        monkeypatch.setattr(run, "fingerprint", lambda: self.sources)
        monkeypatch.setattr(installing, "finish_behind", lambda *_: self.done.append("behind"))
        monkeypatch.setattr(toolchain, "find", lambda fetch: self.tools._replace(may_fetch=fetch))
        monkeypatch.setattr(installing, "_run", self._run)

    def launch(self, **details):
        self.done = []
        run.prepare(None, **details)
        return self.done

    @property
    def signs(self):
        """The files that tell a starting game how far the install has got."""
        return {"from-source", "solver-on-its-way"} & {one.name for one in run.VENV.iterdir()}

    def _run(self, _doing, venv, *command, **settings):
        if "--clear" in command:
            self.done.append("venv")
            shutil.rmtree(venv, ignore_errors=True)
            venv.mkdir()
            (venv / "python").touch()
        elif command[-1].startswith("ziglang"):
            self.done.append("fetch")
            return (1, "no network") if self.offline else (0, "")
        elif "--editable" in command:
            self.while_compiling()
            (venv / "cascade").touch()
            compiles = self.tools.has_headers and (self.tools.compiler or "CC" in settings)
            self.done.append("compiled" if compiles else "uncompiled")
            if compiles:
                (self.root / "game/solver/native.so").touch()
        return 0, ""


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    return Checkout(tmp_path, monkeypatch)


def test_an_old_python_can_read_run_py_and_is_told_its_version():
    source = ast.parse((ROOT / "run.py").read_text("utf-8"), feature_version=(3, 6))
    functions = [node for node in ast.walk(source) if isinstance(node, ast.FunctionDef)]
    evaluated = [argument.annotation for one in functions for argument in one.args.args]
    assert all(isinstance(kind, ast.Name | ast.Constant) for kind in evaluated)
    with patch.object(sys, "version_info", (3, 9, 6)), pytest.raises(SystemExit, match="3.11 or"):
        run.main([])


def test_a_second_launch_does_nothing_and_another_python_starts_afresh(checkout, monkeypatch):
    assert checkout.launch() == ["venv", "compiled"]
    assert checkout.launch() == []
    monkeypatch.setattr(sys, "base_prefix", "/opt/newer-python")
    assert checkout.launch() == ["venv", "compiled"]


def test_playing_leaves_the_build_behind_and_a_command_waits_for_it(checkout):
    assert checkout.launch(wait=False) == ["venv", "behind"]
    assert checkout.signs == {"from-source", "solver-on-its-way"}
    assert checkout.launch() == ["compiled"]
    assert not checkout.signs
    assert checkout.launch(wait=False) == []


@pytest.mark.parametrize(
    ("words", "waits"),
    [
        ("", False),
        ("spider:1 --size 800x600", False),
        ("stats", False),
        ("--json solve freecell:1", True),
        ("--self", True),
        ("--version", True),
        ("test", True),
        ("package", True),
    ],
)
def test_only_what_needs_the_solver_waits_for_it(words, waits):
    with patch.object(run, "prepare", side_effect=KeyboardInterrupt) as prepare:
        assert run.main(words.split()) == 130
    assert prepare.call_args.args[2] is waits


def test_while_another_builds_a_game_starts_and_a_command_waits(checkout, capsys, monkeypatch):
    checkout.launch(wait=False)
    with ExitStack() as other:
        assert other.enter_context(lock.attempt(checkout.root / "build/run.lock"))
        assert checkout.launch(wait=False) == []
        monkeypatch.setattr(installing.time, "sleep", lambda _: other.close())
        assert checkout.launch() == ["compiled"]
    assert "waiting for another run.py" in capsys.readouterr().err


def test_a_build_that_is_cut_short_stays_hidden_and_is_begun_again(checkout):
    checkout.while_compiling = Mock(side_effect=[KeyboardInterrupt, None])
    with pytest.raises(KeyboardInterrupt):
        checkout.launch()
    assert checkout.signs == {"from-source"}
    assert checkout.launch(wait=False) == ["behind"]
    assert checkout.launch() == ["compiled"]


def test_an_edit_hides_the_old_binary_even_one_made_during_the_build(checkout):
    checkout.launch()
    checkout.sources = "second"
    assert checkout.launch(wait=False) == ["behind"]
    assert "from-source" in checkout.signs
    checkout.while_compiling = lambda: setattr(checkout, "sources", "third")
    assert checkout.launch() == ["compiled", "compiled"]


def test_no_binary_is_loaded_until_the_install_is_published(tmp_path, monkeypatch):
    """In a real .venv, with a half-written library beside the source."""
    solver, venv = tmp_path / "game/solver", tmp_path / ".venv"
    solver.mkdir(parents=True)
    (tmp_path / "assets").mkdir()
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    for name in ("game/__init__", "game/solver/__init__", "game/solver/search", "assets/__init__"):
        (tmp_path / f"{name}.py").touch()
    (solver / f"search{EXTENSION_SUFFIXES[0]}").write_bytes(b"half")
    installing.make_environment(venv)
    monkeypatch.setattr(installing, "_run", lambda *_: (0, ""))
    installing.make_playable(venv, "sources", WHOLE)
    python = [installing._python(venv), "-c"]
    subprocess.run([*python, "import game.assets, game.solver.search"], cwd=tmp_path, check=True)
    installing.publish(venv)
    after = subprocess.run([*python, "import game.solver.search"], cwd=tmp_path, stderr=PIPE)
    assert b"ImportError" in after.stderr


def test_a_missing_compiler_is_fetched_unless_that_is_refused(checkout, capsys):
    checkout.tools = WHOLE._replace(compiler=None)
    assert checkout.launch(fetch_compiler=False) == ["venv", "uncompiled"]
    assert "without a C compiler" in capsys.readouterr().err
    assert checkout.launch(fetch_compiler=False) == []
    assert checkout.launch() == ["fetch", "compiled"]
    assert "there is no C compiler" in capsys.readouterr().err
    assert checkout.launch() == []


@pytest.mark.parametrize("lack", [{"has_headers": False}, {"compiler": None}])
def test_it_names_what_is_missing_and_compiles_once_that_appears(checkout, capsys, lack):
    checkout.tools, checkout.offline = WHOLE._replace(**lack), True
    assert checkout.launch()[-1] == "uncompiled"
    assert checkout.launch() == []
    assert capsys.readouterr().err.count(toolchain.remedy(checkout.tools.lacking)) == 2
    checkout.tools = WHOLE
    assert checkout.launch() == ["compiled"]


@pytest.mark.parametrize(
    ("system", "release", "lacking", "remedy"),
    [
        ("linux", {"ID": "debian"}, ["venv"], "sudo apt install python3-venv"),
        (
            "linux",
            {"ID": "ubuntu", "ID_LIKE": "debian"},
            ["headers"],
            "sudo apt install python3-dev",
        ),
        ("linux", {"ID": "fedora"}, ["compiler", "headers"], "sudo dnf install gcc python3-devel"),
        ("darwin", {}, ["compiler"], "xcode-select --install"),
    ],
)
def test_the_remedy_is_the_systems_own(monkeypatch, system, release, lacking, remedy):
    monkeypatch.setattr(sys, "platform", system)
    monkeypatch.setattr(sys, "executable", "/usr/bin/python3")
    monkeypatch.setattr(platform, "freedesktop_os_release", lambda: release)
    assert toolchain.remedy(lacking) == remedy


def test_a_long_step_shows_progress_and_keeps_standard_output_clear(tmp_path, capfd, monkeypatch):
    monkeypatch.setattr(installing, "_SECONDS_A_LINE", 0.05)
    slow = (sys.executable, "-c", "import time; time.sleep(0.3); print('noise')")
    assert installing._must("waiting", tmp_path / ".venv", *slow).strip() == "noise"
    out, err = capfd.readouterr()
    assert not out and err.count("run.py: waiting (0:0") > 1


@pytest.mark.parametrize("broken", [False, True])
@pytest.mark.system
@pytest.mark.skipif(os.name != "posix", reason="the compiler's stand-in is a shell script")
def test_a_build_is_all_or_nothing_and_a_warning_does_not_stop_it(tmp_path, compiled, broken):
    """Through the real setup.py, on a solver of two lines."""
    solver = tmp_path / "game" / "solver"
    solver.mkdir(parents=True)
    (tmp_path / "assets").mkdir()
    for path in (solver.parent / "__init__.py", solver / "__init__.py"):
        path.touch()
    for name in ("budget.py", "search.py"):
        (solver / name).write_text("ONE = 1\n")
    trouble = "#error broken" if broken else "#warning new"
    (tmp_path / "trouble.h").write_text(f"#ifdef MYPYC_TROUBLE\n{trouble}\n#endif\n")
    compiler = tmp_path / "cc"
    compiler.write_text(
        '#!/bin/sh\ncase "$*" in *" -c "*__native_*) set -- "$@" -DMYPYC_TROUBLE ;; esac\n'
        'exec cc -include trouble.h "$@"\n'
    )
    compiler.chmod(0o755)
    env = {**os.environ, "CC": str(compiler), "MYPYC_OPT_LEVEL": "0"}
    build = [sys.executable, ROOT / "setup.py", "build_ext", "--inplace"]
    subprocess.run(build, cwd=tmp_path, env=env, check=True, capture_output=True)
    assert len(list(solver.glob("*.so"))) == (0 if broken else 3)
