"""The `cascade` command."""

import os
import sys

from game.cli.loading import loading


def main() -> int:
    # The worker imports this module too, and must get no further than here.
    if getattr(sys, "frozen", False):
        from multiprocessing import freeze_support

        freeze_support()
        _keep_libraries_to_ourselves()

    with loading():
        from game.cli.main import run

    return run(sys.argv[1:])


def _keep_libraries_to_ourselves() -> None:
    """Other programs must not load the package's libraries; a new Cascade finds its own."""
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"
    if sys.platform == "linux":
        os.environ.pop("LD_LIBRARY_PATH", None)
        if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
            os.environ["LD_LIBRARY_PATH"] = original


if __name__ == "__main__":
    sys.exit(main())
