"""Builds and self-tests this platform's package and installer, and writes them to dist/."""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile

from game import __version__
from game.solver.search import is_compiled
from tools.packaging import platforms
from tools.packaging.archives import checked_size, write_checksum
from tools.packaging.places import DIST, ROOT, WORK


def main() -> None:
    parser = argparse.ArgumentParser(prog="python run.py package", description=__doc__)
    parser.add_argument("--wine", action="store_true", help="on Linux, build for Windows instead")
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    if parser.parse_args().wine:
        from tools.packaging.wine import build_and_try

        build_and_try()
    else:
        build()


def build() -> None:
    if not is_compiled():
        sys.exit("A package needs the compiled solver.")
    frozen = WORK / "frozen"
    shutil.rmtree(WORK, ignore_errors=True)
    freeze = [sys.executable, "-m", "PyInstaller", "--noconfirm", "--log-level=WARN"]
    freeze += [f"--distpath={frozen}", f"--workpath={WORK / 'pyinstaller'}", "build_exe.spec"]
    if subprocess.call(freeze, cwd=ROOT):
        sys.exit("PyInstaller failed, for the reason above.")

    package = platforms.finish(frozen)
    size = checked_size(package.folder, platforms.name())
    with tempfile.TemporaryDirectory() as elsewhere:
        if subprocess.call([package.program, "--self-test"], cwd=elsewhere):
            sys.exit("The package failed its self-test.")
    DIST.mkdir(exist_ok=True)
    stem = DIST / f"cascade-{__version__}-{platforms.name()}"
    made = [package.pack(package.folder, stem)]
    if shutil.which(package.installer_tool):
        made.append(package.pack_installer(package.folder, stem))
    else:
        print(f"No installer is made without {package.installer_tool}.")
    for file in made:
        write_checksum(file)
        packed = file.stat().st_size
        print(f"dist/{file.name}: {packed / 1e6:.1f} MB, and {size / 1e6:.1f} MB unpacked")


if __name__ == "__main__":
    main()
