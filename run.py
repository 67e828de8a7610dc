#!/usr/bin/env python3
"""Runs Cascade from a checkout, with nothing but Python installed.

python run.py [ARGS]        cascade ARGS
python run.py test [ARGS]   the tests
python run.py bench [ARGS]  the benchmarks
python run.py package       this platform's packages, in dist/

Where there is no C compiler it fetches one, unless --no-fetch-compiler comes first.
"""

# Any Python 3 must be able to read this file, to say that it is too old.
import os
import sys
import zlib
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(PROGRAMS / "python")
STAMP = VENV / "cascade-stamp"
SOLVER = ROOT / "game" / "solver"
MODULES = {"test": "pytest", "bench": "tools.bench", "package": "tools.packaging"}
OPTIONS = {"pytest": ("--numprocesses=auto", "--maxprocesses=4", "--dist=loadfile")}
EXTRAS = {"pytest": "test", "tools.bench": "test", "tools.packaging": "package"}
NO_FETCHING = "--no-fetch-compiler"


def fingerprint() -> str:
    """Changes with the dependencies and with the sources that setup.py compiles."""
    watched = [
        ROOT / "pyproject.toml",
        ROOT / "setup.py",
        SOLVER / "budget.py",
        SOLVER / "search.py",
    ]
    watched += sorted(SOLVER.glob("kernels/*/*.py"))
    return str(zlib.crc32(b"".join(path.read_bytes() for path in watched)))


def prepare(extra: "str | None", fetch_compiler: bool = True) -> None:
    # A .venv works only in its own place, and with the Python that made it.
    owner = ascii((str(ROOT), sys.version_info[:2], os.path.realpath(sys.base_prefix)))
    stamped = STAMP.read_text("utf-8").split("\n") if STAMP.exists() else []
    made_for, sources, extras, failed_with = (stamped + [""] * 4)[:4]
    usable = made_for == owner and all(
        any(map(Path.exists, PROGRAMS.glob(name))) for name in ("cascade*", "python*")
    )
    current = usable and sources == fingerprint()
    wants_extra = extra and extra not in extras.split()
    if current and not failed_with and not wants_extra:
        return

    def stamp(*state: str) -> None:
        STAMP.write_text("\n".join((owner, *state)), "utf-8")

    from tools.first_run import installing, toolchain  # Only now: every launch comes this way.

    if not usable:
        installing.make_environment(VENV)
    tools = toolchain.find(fetch_compiler)
    if not current or failed_with not in ("", repr(tools)):
        stamp()
        compiled = installing.install_cascade(VENV, tools)
        sources, extras, failed_with = fingerprint(), "", "" if compiled else repr(tools)
        stamp(sources, extras, failed_with)
    if failed_with:
        installing.say_why_uncompiled(VENV, tools)
    if extra and extra not in extras.split():
        installing.install_extra(VENV, extra)
        stamp(sources, extras + " " + extra, failed_with)


def main(arguments: "list[str]") -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(
            "run.py: Cascade needs Python 3.11 or newer, and this is "
            + sys.version.split()[0]
            + ". Install one from python.org or your system's packages, and run this with it."
        )
    fetch_compiler = arguments[:1] != [NO_FETCHING]
    arguments = arguments[not fetch_compiler :]
    module = MODULES.get(arguments[0]) if arguments else None
    prepare(EXTRAS.get(module or ""), fetch_compiler)
    command = [str(PROGRAMS / "cascade"), *arguments]
    if module:
        os.chdir(ROOT)
        command = [PYTHON, "-m", module, *OPTIONS.get(module, ()), *arguments[1:]]
    if os.name != "nt":
        os.execv(command[0], command)
    import subprocess

    return subprocess.call(command)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
