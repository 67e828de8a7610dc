"""`python run.py package --wine`: builds the Windows package on Linux, and tries it.

It keeps its work in build/wine, so a second run repeats only what has changed.
"""

import shutil
import subprocess
import sys
from pathlib import Path
from typing import Final

from tools.packaging.archives import write_checksum
from tools.packaging.places import DIST, ROOT
from tools.packaging.wine_check import SetupTrial, Trial
from tools.packaging.wine_prefix import Wine
from tools.packaging.wine_tree import (
    PYTHON,
    PYTHON_PATH,
    WORK,
    add_assets,
    compile_kernels,
    copy_with_kernels,
    once,
    windows,
)

_LAST_RELEASE: Final = "dbfa7fa"
"""The commit of Cascade 1.1.0, which the new installer must upgrade."""
_TREE: Final = WORK / "tree"
_EARLIER: Final = WORK / "last-release"
_PACK_SETUP: Final = """
import pathlib, sys
from tools.packaging.windows_setup import pack_setup
pack_setup(*map(pathlib.Path, sys.argv[1:]))
"""


def build_and_try() -> None:
    with windows("prefix") as wine:
        once(_EARLIER, _LAST_RELEASE, lambda: _build_last_release(wine))
        copy_with_kernels(_TREE)
        _build(wine, _TREE)
        (archive,) = _TREE.glob("dist/*.zip")
        Trial(wine, archive, WORK).run()
        SetupTrial(wine, _setup_in(_TREE), _setup_in(_EARLIER), WORK).run()
    shutil.copytree(_TREE / "dist", DIST, dirs_exist_ok=True)
    print(f"The pictures are in {WORK.relative_to(ROOT)}.")


def _build_last_release(wine: Wine) -> None:
    _EARLIER.mkdir()
    sources = subprocess.check_output(["git", "archive", _LAST_RELEASE], cwd=ROOT)
    subprocess.run(["tar", "-x"], input=sources, cwd=_EARLIER, check=True)
    compile_kernels(_EARLIER, "0")  # It only plays a few moves, so its solver need not be fast.
    add_assets(_EARLIER)
    _build(wine, _EARLIER)


def _build(wine: Wine, tree: Path) -> None:
    """Writes the zip file and Setup.exe to the tree's dist folder, with the tree's own tools."""
    print(f"Freezing {tree.relative_to(ROOT)} under Wine", flush=True)
    if wine.show(PYTHON, "-m", "tools.packaging", cwd=tree, WINEPATH=PYTHON_PATH):
        sys.exit("The build under Wine failed.")
    (archive,) = tree.glob("dist/*.zip")
    folder = tree / "build" / "package" / "frozen" / "Cascade"
    pack = [sys.executable, "-c", _PACK_SETUP, str(folder), str(archive.with_suffix(""))]
    subprocess.run(pack, cwd=tree, check=True)
    write_checksum(_setup_in(tree))


def _setup_in(tree: Path) -> Path:
    (setup,) = tree.glob("dist/*-Setup.exe")
    return setup
