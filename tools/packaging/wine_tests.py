"""Runs the tests under Wine, with Windows' Python. The arguments go to pytest."""

import sys
from typing import Final

from tools.packaging.wine_prefix import windows_path
from tools.packaging.wine_tree import PYTHON, PYTHON_PATH, WORK, copy_with_kernels, windows

_TREE: Final = WORK / "tested"


def main(arguments: list[str]) -> int:
    with windows("test-prefix") as wine:
        copy_with_kernels(_TREE)
        paths = {"WINEPATH": PYTHON_PATH, "PYTHONPATH": windows_path(_TREE)}
        return wine.show(PYTHON, "-u", "-m", "pytest", *arguments, cwd=_TREE, **paths)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
