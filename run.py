#!/usr/bin/env python3
"""Runs Cascade from a checkout, with nothing but Python installed.

python run.py [ARGS]        cascade ARGS
python run.py test [ARGS]   the tests
python run.py bench [ARGS]  the benchmarks
python run.py package       this platform's packages, in dist/

The first run plays at once, and compiles the solver behind the game.
Where there is no C compiler it fetches one, unless --no-fetch-compiler comes first.
"""

# Any Python 3 must be able to read this file, to say that it is too old.
import os
import sys
import zlib
from pathlib import Path

TYPE_CHECKING = False  # Importing it from typing would slow every launch.
if TYPE_CHECKING:
    from tools.first_run.toolchain import Toolchain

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
# Scripts use --version to get a complete install, and a kiosk is left unattended.
WAITING_FLAGS = ("--self-test", "--version", "--kiosk")
WAITING_COMMANDS = ("deal", "solve", "hint", "chances", "review", "screenshot")
INTERRUPTED = 130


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


def owner() -> str:
    """A .venv works only in its own place, and with the Python that made it."""
    return ascii((str(ROOT), sys.version_info[:2], os.path.realpath(sys.base_prefix)))


def stamp(*state: str) -> None:
    STAMP.write_text("\n".join((owner(), *state)), "utf-8")


def stamped() -> "list[str] | None":
    """The installed sources, the extras, and the tools that failed. None if .venv is no use."""
    lines = (STAMP.read_text("utf-8").split("\n") if STAMP.exists() else []) + [""] * 4
    return lines[1:4] if lines[0] == owner() and has_program("python") else None


def has_program(name: str) -> bool:
    return any(map(Path.exists, PROGRAMS.glob(name + "*")))


def is_installed(sources: str) -> bool:
    return sources == fingerprint() and has_program("cascade")


def prepare(extra: "str | None", fetch_compiler: bool = True, wait: bool = True) -> bool:
    """True if Cascade is installed. False if it can be played while the install goes on."""
    sources, extras, failed_with = stamped() or [""] * 3
    if is_installed(sources) and not failed_with and (not extra or extra in extras.split()):
        return True

    # Only now: every launch comes this way.
    from tools.first_run import installing, lock, toolchain

    tools = toolchain.find(fetch_compiler)
    with installing.Progress("waiting for another run.py, which is building the solver") as waiting:
        while True:
            with lock.attempt(ROOT / "build" / "run.lock") as held:
                if held:
                    waiting.end()
                    installed = install(extra, tools, wait)
                    break
            if not wait and stamped() and installing.can_play(VENV, fingerprint()):
                return False
            waiting.pause()
    if not installed:
        installing.finish_behind(VENV, tools, [NO_FETCHING] * (not fetch_compiler))
    return installed


def install(extra: "str | None", tools: "Toolchain", wait: bool) -> bool:
    """Do what is missing, under the lock. Unless `wait`, stop as soon as the game can be played."""
    from tools.first_run import installing

    if not stamped():
        installing.make_environment(VENV)
        stamp()
    sources, extras, failed_with = stamped() or [""] * 3
    # A source that is edited during the build sends us round again.
    while not is_installed(sources) or failed_with not in ("", repr(tools)):
        stamp()
        sources = fingerprint()
        installing.make_playable(VENV, sources, tools)
        if not wait:
            return False
        compiled = installing.install_cascade(VENV, tools)
        extras, failed_with = "", "" if compiled else repr(tools)
        if sources == fingerprint():
            installing.publish(VENV)
            stamp(sources, extras, failed_with)
            break
    if failed_with:
        installing.say_why_uncompiled(VENV, tools)
    if extra and extra not in extras.split():
        installing.install_extra(VENV, extra)
        stamp(sources, extras + " " + extra, failed_with)
    return True


def needs_solver(word: str) -> bool:
    if word.startswith("--"):  # A flag may be shortened.
        return any(flag.startswith(word) for flag in WAITING_FLAGS)
    return word in WAITING_COMMANDS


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
    wait = bool(module) or any(map(needs_solver, arguments))
    try:
        installed = prepare(EXTRAS.get(module or ""), fetch_compiler, wait)
    except KeyboardInterrupt:
        return INTERRUPTED
    command = [str(PROGRAMS / "cascade")] if installed else [PYTHON, "-P", "-m", "game"]
    command += arguments
    if module:
        os.chdir(ROOT)
        command = [PYTHON, "-m", module, *OPTIONS.get(module, ()), *arguments[1:]]
    if os.name != "nt":
        os.execv(command[0], command)
    import subprocess

    return subprocess.call(command)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
