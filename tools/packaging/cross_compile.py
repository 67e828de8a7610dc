"""Compiles setup.py's extensions for Windows with MinGW, since mypy does not run under Wine.

Run in the tree to be compiled, with a Windows Python's folder and an optimisation level.
"""

import runpy
import subprocess
import sys
from pathlib import Path
from typing import Final
from unittest.mock import patch

COMPILER: Final = "x86_64-w64-mingw32-gcc"
_FLAGS: Final = ("-shared", "-s", "-DNDEBUG", "-DMS_WIN64", "-fwrapv", "-static-libgcc")


def main(python: Path, level: str) -> None:
    (library,) = python.glob("python3??.dll")
    suffix = f".cp{library.stem.removeprefix('python')}-win_amd64.pyd"
    with patch("setuptools.setup") as setup:
        runpy.run_path("setup.py")
    for extension in setup.call_args.kwargs["ext_modules"]:
        includes = [f"-I{folder}" for folder in (python / "include", *extension.include_dirs)]
        output = extension.name.replace(".", "/") + suffix
        command = [COMPILER, *_FLAGS, f"-O{level}", *includes, *extension.sources, library]
        subprocess.run([*command, "-o", output], check=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2])
