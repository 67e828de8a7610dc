"""A Windows Python, and copies of the sources that it can run. They are kept in build/wine."""

import os
import shutil
import subprocess
import sys
import tomllib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Final

from run import fingerprint
from tests.rigs.virtual_display import virtual_display
from tools.packaging import cross_compile
from tools.packaging.places import ROOT
from tools.packaging.wine_prefix import Wine, windows_path, wine_at

WORK: Final = ROOT / "build" / "wine"
PYTHON: Final = WORK / "python" / "python.exe"
PYTHON_PATH: Final = ";".join(map(windows_path, (PYTHON.parent, PYTHON.parent / "Library/bin")))
"""The folders that this Python needs on the PATH, to find its libraries."""
_PROGRAMS: Final = ("wine", "wineserver", "makensis", "micromamba", "git", "Xvfb", "xdotool", "xwd")
_VERSION: Final = "3.11"
_KERNELS: Final = WORK / "kernels"
_NOT_SOURCES: Final = (".git", ".venv", "build", "dist")
_INSTALL: Final = (sys.executable, "-m", "pip", "install", "--quiet")
_WINDOWS_ONLY: Final = ("colorama", "pefile", "pywin32-ctypes")
"""pip reads the conditions on a dependency for the platform that it runs on."""


@contextmanager
def windows(prefix: str) -> Iterator[Wine]:
    """Wine on a virtual screen, with the Windows Python fetched if need be."""
    programs = (*_PROGRAMS, cross_compile.COMPILER)
    if missing := [program for program in programs if not shutil.which(program)]:
        sys.exit(f"This needs {', '.join(missing)}: see docs/developers/building.md.")
    once(PYTHON.parent, " ".join([_VERSION, *_requirements()]), _install_python)
    with virtual_display(1280, 800) as display, wine_at(WORK / prefix, display) as wine:
        yield wine


def copy_with_kernels(tree: Path) -> None:
    """Copies this checkout. Its kernels are compiled again only if they have changed."""
    level = os.environ.get("MYPYC_OPT_LEVEL", "2")

    def compile_afresh() -> None:
        _copy_sources(_KERNELS)
        compile_kernels(_KERNELS, level)

    once(_KERNELS, f"{fingerprint()} -O{level}", compile_afresh)
    _copy_sources(tree)
    for binary in _KERNELS.glob("game/**/*.pyd"):
        shutil.copy(binary, tree / binary.relative_to(_KERNELS))
    add_assets(tree)


def compile_kernels(tree: Path, level: str) -> None:
    subprocess.run([*_INSTALL, *_pyproject()["build-system"]["requires"]], check=True)
    command = [sys.executable, cross_compile.__file__, str(PYTHON.parent), level]
    subprocess.run(command, cwd=tree, check=True)


def add_assets(tree: Path) -> None:
    """Here no editable install puts the assets in the package."""
    shutil.copytree(tree / "assets", tree / "game" / "assets")


def once(folder: Path, state: str, make: Callable[[], None]) -> None:
    """Makes the folder, unless it was last made from the same state."""
    stamp = folder / "made-from"
    if not stamp.exists() or stamp.read_text() != state:
        print(f"Making {folder.relative_to(ROOT)}", flush=True)
        shutil.rmtree(folder, ignore_errors=True)
        make()
        stamp.write_text(state)


def _pyproject() -> dict[str, Any]:
    return tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))


def _requirements() -> list[str]:
    project = _pyproject()["project"]
    extras = project["optional-dependencies"]
    return [*project["dependencies"], *extras["package"], *extras["test"], *_WINDOWS_ONLY]


def _install_python() -> None:
    folder = PYTHON.parent
    create = ["micromamba", "create", "--yes", "--quiet", f"--prefix={folder}", "-c", "conda-forge"]
    subprocess.run([*create, "--platform=win-64", f"python={_VERSION}"], check=True)
    # Laid out as on Linux; Wine would take it for Lib.
    shutil.rmtree(folder / "lib", ignore_errors=True)
    install = [*_INSTALL, "--only-binary=:all:"]
    install += ["--platform=win_amd64", f"--python-version={_VERSION}", "--no-compile"]
    subprocess.run([*install, f"--target={folder}/Lib/site-packages", *_requirements()], check=True)


def _copy_sources(tree: Path) -> None:
    def left_out(folder: str, names: list[str]) -> list[str]:
        at_the_top = _NOT_SOURCES if Path(folder) == ROOT else ()
        return [name for name in names if name in at_the_top or name.endswith((".so", ".pyc"))]

    shutil.rmtree(tree, ignore_errors=True)
    shutil.copytree(ROOT, tree, ignore=left_out)
