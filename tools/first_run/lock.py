"""A lock between processes, which the system releases however its holder ends."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def attempt(path: Path) -> Iterator[bool]:
    """Hold the lock if it is free, and say whether it was."""
    path.parent.mkdir(exist_ok=True)
    with path.open("ab") as file:
        try:
            if sys.platform == "win32":
                import msvcrt

                msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
            else:
                import fcntl

                fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
                # If we are killed and pip carries on, pip still holds the lock.
                os.set_inheritable(file.fileno(), True)
        except OSError as error:
            # Wine does not say why a lock was refused.
            if error.errno and not isinstance(error, BlockingIOError | PermissionError):
                raise
            held = False
        else:
            held = True
        yield held
