"""Makes a checkout's .venv, saying how it is getting on."""

import os
import shutil
import subprocess
import sys
import sysconfig
import time
import tomllib
from contextlib import AbstractContextManager, suppress
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from typing import Any, Final
from uuid import uuid4

from tools.first_run.toolchain import Toolchain, remedy

_ZIG: Final = "ziglang>=0.15,<0.18"
_LOG: Final = "compile.log"
_SECONDS_A_LINE: Final = 10
"""Between reports, where they cannot overwrite one another."""
_NAMES: Final = {"compiler": "a C compiler", "headers": "Python's C headers"}
_FETCHING: Final = (
    "there is no C compiler, so this build fetches Zig's (--no-fetch-compiler stops that)"
)
# game/solver/arrival.py reads these two files.
_FROM_SOURCE: Final = "from-source"
"""While this is in .venv no binary is loaded. It holds the fingerprint of the sources."""
_ON_ITS_WAY: Final = "solver-on-its-way"
_AT_START_UP: Final = (
    f"import os, sys; os.path.exists(os.path.join(sys.prefix, {_FROM_SOURCE!r}))"
    " and __import__('cascade_from_source').begin()\n"
)
_PAUSE_SECONDS: Final = 0.25
_NICENESS: Final = 15


class Progress(AbstractContextManager["Progress"]):
    """Says what is being done, and for how long it has been."""

    def __init__(self, doing: str) -> None:
        self._doing, self._live = doing, sys.stderr.isatty()
        self._started = self._due = time.monotonic()
        self._line_open = False

    def pause(self) -> None:
        self.report()
        time.sleep(_PAUSE_SECONDS)

    def report(self) -> None:
        now = time.monotonic()
        if now >= self._due:
            self._due, self._line_open = now + (1 if self._live else _SECONDS_A_LINE), self._live
            minutes, seconds = divmod(round(now - self._started), 60)
            line = f"run.py: {self._doing} ({minutes}:{seconds:02})"
            print(f"\r{line}" if self._live else f"{line}\n", end="", file=sys.stderr, flush=True)

    def end(self) -> None:
        print(end="\n" * self._line_open, file=sys.stderr)
        self._line_open = False

    def __exit__(self, *_: object) -> None:
        self.end()


def say(message: str) -> None:
    print(f"run.py: {message}", file=sys.stderr, flush=True)


def make_environment(venv: Path) -> None:
    if not find_spec("ensurepip"):
        sys.exit(f"run.py: this Python cannot make a .venv. To mend that: {remedy(['venv'])}")
    # Installing pip takes seconds, so that is left until the game is on the screen.
    _must("making .venv", venv, _base_python(), "-m", "venv", "--clear", "--without-pip", str(venv))


def can_play(venv: Path, sources: str) -> bool:
    """Whether `make_playable` has been done for these sources."""
    with suppress(FileNotFoundError):
        return (venv / _FROM_SOURCE).read_text("utf-8") == sources
    return False


def make_playable(venv: Path, sources: str, tools: Toolchain) -> None:
    """Do the least that lets the game run from its sources."""
    if not can_play(venv, sources):
        libraries = _libraries(venv)
        libraries.mkdir(parents=True, exist_ok=True)
        finder = Path(__file__).with_name("from_source.py")
        shutil.copyfile(finder, libraries / "cascade_from_source.py")
        (libraries / "cascade_from_source.pth").write_text(_AT_START_UP, "utf-8")
        (venv / _FROM_SOURCE).write_text("", "utf-8")
        pip = (_python(venv), str(_bundled_pip() / "pip"), "install", "--disable-pip-version-check")
        wanted = _project(venv)["dependencies"]
        _must("fetching the libraries", venv, *pip, "--no-compile", *wanted)
    if tools.may_compile:
        (venv / _ON_ITS_WAY).touch()
    if not can_play(venv, sources):
        (venv / _FROM_SOURCE).write_text(sources, "utf-8")


def finish_behind(venv: Path, tools: Toolchain, options: list[str]) -> None:
    """Start a run.py that completes the install at low priority, even if the game is closed."""
    if tools.will_fetch:
        say(_FETCHING)
    if tools.may_compile:
        say("the solver compiles in the background, which takes a minute or two")
    else:
        say_why_uncompiled(venv, tools)
    flags = 0
    if sys.platform == "win32":
        flags = subprocess.CREATE_NO_WINDOW | subprocess.BELOW_NORMAL_PRIORITY_CLASS
    builder = subprocess.Popen(
        [_base_python(), str(venv.parent / "run.py"), *options, "--version"],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        # A group of its own is spared the Ctrl+C or the closed terminal that ends the game.
        process_group=None if sys.platform == "win32" else 0,
        creationflags=flags,
    )
    if sys.platform != "win32":
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, builder.pid, _NICENESS)


def install_cascade(venv: Path, tools: Toolchain) -> bool:
    """True if the solver was compiled. If not, Cascade is installed all the same."""
    try:
        # The libraries came without bytecode, to save time. One that cannot have any still works.
        bytecode = (_python(venv), "-m", "compileall", "-q", str(_libraries(venv)))
        _run("preparing the libraries", venv, *bytecode)
        _must("installing pip", venv, _python(venv), "-m", "ensurepip", "--default-pip")
        # If compiling fails, an old binary must not stand in for the new source.
        _remove_binaries(venv)
        with TemporaryDirectory(dir=venv, ignore_cleanup_errors=True) as scratch:
            settings = _fetch_compiler(venv, Path(scratch)) if tools.will_fetch else {}
            doing = "compiling the solver, which takes a minute or two"
            doing = doing if settings or not tools.lacking else "installing"
            output = _must(doing, venv, *_pip(venv), "--verbose", "--editable", ".", **settings)
    except BaseException as error:
        # The game still plays from its sources, and the next run.py tries again.
        (venv / _ON_ITS_WAY).unlink(missing_ok=True)
        (venv / _LOG).write_text(str(error), "utf-8")
        raise
    (venv / _LOG).write_text(output, "utf-8")
    return bool(_binaries(venv))


def publish(venv: Path) -> None:
    """Let processes that start from now on load the binaries."""
    (venv / _FROM_SOURCE).unlink()
    (venv / _ON_ITS_WAY).unlink(missing_ok=True)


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
    say(_FETCHING)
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


def _base_python() -> str:
    """Not sys.executable, which may be in a .venv that is about to be cleared."""
    return getattr(sys, "_base_executable", sys.executable)


def _python(venv: Path) -> str:
    return str(venv / ("Scripts" if os.name == "nt" else "bin") / "python")


def _libraries(venv: Path) -> Path:
    return Path(sysconfig.get_path("purelib", "venv", {"base": str(venv)}))


def _pip(venv: Path) -> list[str]:
    return [_python(venv), "-m", "pip", "install", "--disable-pip-version-check"]


def _bundled_pip() -> Path:
    """The wheel that ensurepip would install. Linux distributions keep it in a folder of theirs."""
    own = Path(sysconfig.get_path("stdlib"), "ensurepip", "_bundled")
    for folder in filter(None, (sysconfig.get_config_var("WHEEL_PKG_DIR"), own)):
        if wheels := sorted(Path(folder).glob("pip-*.whl")):
            return wheels[-1]
    sys.exit(f"run.py: this Python has no pip. To mend that: {remedy(['venv'])}")


def _project(venv: Path) -> Any:
    return tomllib.loads((venv.parent / "pyproject.toml").read_text("utf-8"))["project"]


def _binaries(venv: Path) -> list[Path]:
    solver = venv.parent / "game" / "solver"
    return [*solver.rglob("*.so"), *solver.rglob("*.pyd")]


def _remove_binaries(venv: Path) -> None:
    for binary in _binaries(venv):
        try:
            binary.unlink()
        except PermissionError:
            # Windows cannot delete a library that a running game has loaded, but it can move it.
            binary.rename(venv / f"{uuid4().hex}.old")
    for old in venv.glob("*.old"):
        with suppress(PermissionError):
            old.unlink()


def _must(doing: str, venv: Path, *command: str, **settings: str) -> str:
    status, output = _run(doing, venv, *command, **settings)
    if status:
        sys.exit(f"{output}\nrun.py: this failed, for the reason above: {' '.join(command)}")
    return output


def _run(doing: str, venv: Path, *command: str, **settings: str) -> tuple[int, str]:
    """Its status and output. Our own input and output belong to the command that was asked for."""
    with (
        Progress(doing) as progress,
        TemporaryFile() as output,
        subprocess.Popen(
            command,
            cwd=venv.parent,
            env={**os.environ, **settings},
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
            close_fds=os.name == "nt",  # Elsewhere the command inherits the lock.
        ) as process,
    ):
        while process.returncode is None:
            progress.report()
            with suppress(subprocess.TimeoutExpired):
                process.wait(_PAUSE_SECONDS)
        output.seek(0)
        return process.returncode, output.read().decode(errors="replace")
