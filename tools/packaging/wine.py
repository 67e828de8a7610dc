"""`python run.py package --wine`: builds the Windows package on Linux, and tries it.

It keeps its work in build/wine, so a second run repeats only what has changed.
"""

import shutil
import subprocess
import sys
import tomllib
from collections.abc import Callable
from pathlib import Path
from typing import Any, Final

from run import fingerprint
from tests.rigs.virtual_display import virtual_display
from tools.packaging.archives import write_checksum
from tools.packaging.cross_compile import COMPILER
from tools.packaging.places import DIST, ROOT
from tools.packaging.windows_setup import pack_setup
from tools.packaging.wine_check import SetupTrial, Trial
from tools.packaging.wine_prefix import wine_at

WORK: Final = ROOT / "build" / "wine"
PROGRAMS: Final = (
    "wine",
    "wineserver",
    "makensis",
    COMPILER,
    "micromamba",
    "Xvfb",
    "xdotool",
    "xwd",
)
_PYTHON: Final = WORK / "python"
_VERSION: Final = "3.11"
_TREE: Final = WORK / "tree"
_KERNELS: Final = WORK / "kernels"
_SOURCES: Final = ("game", "assets", "tools", "docs")
_FILES: Final = ("build_exe.spec", "setup.py", "LICENSE", "NOTICE")
_INSTALL: Final = (sys.executable, "-m", "pip", "install", "--quiet")
_WINDOWS_ONLY: Final = ("colorama", "pefile", "pywin32-ctypes")
"""pip reads the conditions on a dependency for the platform that it runs on."""


def build_and_try() -> None:
    if missing := [program for program in PROGRAMS if not shutil.which(program)]:
        sys.exit(f"This needs {', '.join(missing)}: see docs/developers/packaging.md.")
    _once(_PYTHON, " ".join([_VERSION, *_requirements()]), _install_python)
    _once(_KERNELS, fingerprint(), _compile_kernels)
    _copy_sources(_TREE)
    for binary in _KERNELS.glob("game/**/*.pyd"):
        shutil.copy(binary, _TREE / binary.relative_to(_KERNELS))
    # Windows has no editable install to put the assets in the package.
    shutil.copytree(_TREE / "assets", _TREE / "game" / "assets")

    print("Freezing under Wine", flush=True)
    with virtual_display(1280, 800) as display, wine_at(WORK / "prefix", display) as wine:
        wine.env["WINEPATH"] = f"Z:{_PYTHON};Z:{_PYTHON / 'Library/bin'}".replace("/", "\\")
        status, output = wine.run(_PYTHON / "python.exe", "-m", "tools.packaging", cwd=_TREE)
        print(output, end="", flush=True)
        if status:
            sys.exit("The build under Wine failed.")
        del wine.env["WINEPATH"]
        (archive,) = _TREE.glob("dist/*.zip")
        Trial(wine, archive, WORK).run()
        folder = _TREE / "build" / "package" / "frozen" / "Cascade"
        setup = pack_setup(folder, archive.with_suffix(""))
        write_checksum(setup)
        SetupTrial(wine, setup, WORK).run()
    shutil.copytree(_TREE / "dist", DIST, dirs_exist_ok=True)
    print(f"The pictures are in {WORK.relative_to(ROOT)}.")


def _once(folder: Path, state: str, make: Callable[[], None]) -> None:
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
    return [*project["dependencies"], *project["optional-dependencies"]["package"], *_WINDOWS_ONLY]


def _install_python() -> None:
    create = [
        "micromamba",
        "create",
        "--yes",
        "--quiet",
        f"--prefix={_PYTHON}",
        "-c",
        "conda-forge",
    ]
    subprocess.run([*create, "--platform=win-64", f"python={_VERSION}"], check=True)
    # Laid out as on Linux; Wine would take it for Lib.
    shutil.rmtree(_PYTHON / "lib", ignore_errors=True)
    install = [*_INSTALL, "--only-binary=:all:"]
    install += ["--platform=win_amd64", f"--python-version={_VERSION}", "--no-compile"]
    subprocess.run(
        [*install, f"--target={_PYTHON}/Lib/site-packages", *_requirements()], check=True
    )


def _compile_kernels() -> None:
    subprocess.run([*_INSTALL, *_pyproject()["build-system"]["requires"]], check=True)
    _copy_sources(_KERNELS)
    command = [sys.executable, "-m", "tools.packaging.cross_compile", str(_PYTHON)]
    subprocess.run(command, cwd=_KERNELS, check=True)


def _copy_sources(tree: Path) -> None:
    shutil.rmtree(tree, ignore_errors=True)
    for name in _SOURCES:
        shutil.copytree(ROOT / name, tree / name, ignore=shutil.ignore_patterns("*.so", "*.pyc"))
    for name in _FILES:
        shutil.copy(ROOT / name, tree)
