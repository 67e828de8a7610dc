"""Makes a checkout's .venv, saying how it is getting on."""

import os
import subprocess
import sys
import time
import tomllib
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from typing import Any, Final

from tools.first_run.toolchain import Toolchain, remedy

_ZIG: Final = "ziglang>=0.15,<0.18"
_LOG: Final = "compile.log"
_SECONDS_A_LINE: Final = 10
"""Between reports, where they cannot overwrite one another."""
_NAMES: Final = {"compiler": "a C compiler", "headers": "Python's C headers"}


def say(message: str) -> None:
    print(f"run.py: {message}", file=sys.stderr, flush=True)


def make_environment(venv: Path) -> None:
    if not find_spec("ensurepip"):
        sys.exit(f"run.py: this Python cannot make a .venv. To mend that: {remedy(['venv'])}")
    # Not sys.executable, which may be in the folder that is about to be cleared.
    python = getattr(sys, "_base_executable", sys.executable)
    _must("making .venv", venv, python, "-m", "venv", "--clear", str(venv))


def install_cascade(venv: Path, tools: Toolchain) -> bool:
    """True if the solver was compiled. If not, Cascade is installed all the same."""
    _must("fetching the libraries", venv, *_pip(venv), *_project(venv)["dependencies"])
    # If compiling fails, an old binary must not stand in for the new source.
    for binary in _binaries(venv):
        binary.unlink()
    with TemporaryDirectory(dir=venv, ignore_cleanup_errors=True) as scratch:
        fetch = tools.lacking == ["compiler"] and tools.may_fetch
        settings = _fetch_compiler(venv, Path(scratch)) if fetch else {}
        can_compile = settings or not tools.lacking
        doing = "compiling the solver, which takes a minute or two" if can_compile else "installing"
        output = _must(doing, venv, *_pip(venv), "--verbose", "--editable", ".", **settings)
    (venv / _LOG).write_text(output, "utf-8")
    return bool(_binaries(venv))


def install_extra(venv: Path, extra: str) -> None:
    wanted = _project(venv)["optional-dependencies"][extra]
    _must(f"fetching the {extra} tools", venv, *_pip(venv), *wanted)


def say_why_uncompiled(venv: Path, tools: Toolchain) -> None:
    if tools.lacking:
        missing = " and ".join(_NAMES[name] for name in tools.lacking)
        say(f"the solver is slow without {missing}. To mend that: {remedy(tools.lacking)}")
    else:
        say(f"the solver is slow, as it did not compile: see {venv / _LOG}. Delete .venv to retry")


def _fetch_compiler(venv: Path, folder: Path) -> dict[str, str]:
    """The environment in which a build uses it, or nothing if it cannot be had."""
    say("there is no C compiler, so this build fetches Zig's (--no-fetch-compiler stops that)")
    status, output = _run("fetching about 100 MB", venv, *_pip(venv), f"--target={folder}", _ZIG)
    if status:
        say(f"it could not be fetched: {output.strip().splitlines()[-1]}")
        return {}
    # On the path, since a build splits CC at its spaces.
    return {
        "PATH": os.pathsep.join([str(folder / "ziglang"), os.environ.get("PATH", "")]),
        "CC": "zig cc",
        "LDSHARED": "zig cc -shared" + " -undefined dynamic_lookup" * (sys.platform == "darwin"),
        "ARCHFLAGS": "",
        "ZIG_GLOBAL_CACHE_DIR": str(folder / "cache"),
        "ZIG_LOCAL_CACHE_DIR": str(folder / "cache"),
    }


def _pip(venv: Path) -> list[str]:
    python = venv / ("Scripts" if os.name == "nt" else "bin") / "python"
    return [str(python), "-m", "pip", "install", "--disable-pip-version-check"]


def _project(venv: Path) -> Any:
    return tomllib.loads((venv.parent / "pyproject.toml").read_text("utf-8"))["project"]


def _binaries(venv: Path) -> list[Path]:
    solver = venv.parent / "game" / "solver"
    return [*solver.rglob("*.so"), *solver.rglob("*.pyd")]


def _must(doing: str, venv: Path, *command: str, **settings: str) -> str:
    status, output = _run(doing, venv, *command, **settings)
    if status:
        sys.exit(f"{output}\nrun.py: this failed, for the reason above: {' '.join(command)}")
    return output


def _run(doing: str, venv: Path, *command: str, **settings: str) -> tuple[int, str]:
    """Its status and output. Our own input and output belong to the command that was asked for."""
    live, started = sys.stderr.isatty(), time.monotonic()
    with (
        TemporaryFile() as output,
        subprocess.Popen(
            command,
            cwd=venv.parent,
            env={**os.environ, **settings},
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
        ) as process,
    ):
        while process.returncode is None:
            minutes, seconds = divmod(round(time.monotonic() - started), 60)
            report = f"run.py: {doing} ({minutes}:{seconds:02})"
            print(f"\r{report}" if live else f"{report}\n", end="", file=sys.stderr, flush=True)
            try:
                process.wait(1 if live else _SECONDS_A_LINE)
            except subprocess.TimeoutExpired:
                continue
        print(end="\n" * live, file=sys.stderr)
        output.seek(0)
        return process.returncode, output.read().decode(errors="replace")
