"""Replacing a file whole or not at all, so that it survives a kill or a power cut."""

import os
import re
import sys
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Final, TypeVar

T = TypeVar("T")

_DRAFT: Final = re.compile(r"\..+\.json(?:\.bak)?\.[0-9]+\.tmp")
_PAUSES: Final = (0.005, 0.01, 0.02, 0.05, 0.1, 0.2) if os.name == "nt" else ()
_being_written: Final[set[Path]] = set()


def patiently(operation: Callable[[], T]) -> T:
    """Windows refuses a file for as long as a scanner, say, has it open."""
    for pause in _PAUSES:
        with suppress(PermissionError):
            return operation()
        time.sleep(pause)
    return operation()


def write_atomically(path: Path, data: bytes, *, keep_old_as: Path | None = None) -> None:
    _make_folder(path.parent)
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    _being_written.add(draft)
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            _make_durable(file.fileno())
        if keep_old_as:
            try:
                os.link(path, keep_old_as)  # So that at no moment is there no file.
            except OSError:
                path.rename(keep_old_as)
        patiently(lambda: draft.replace(path))
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise
    finally:
        _being_written.discard(draft)
    _sync(path.parent)


def remove_drafts(paths: Iterable[Path]) -> None:
    """Remove any that a killed process was writing. No live one may be writing, but this."""
    with suppress(OSError):
        for path in paths:
            if _DRAFT.fullmatch(path.name) and path not in _being_written:
                path.unlink()


def _make_folder(folder: Path) -> None:
    if not folder.is_dir() and folder != folder.parent:
        _make_folder(folder.parent)
        folder.mkdir(exist_ok=True)
        _sync(folder.parent)


def _sync(folder: Path) -> None:
    """A new name survives a power cut only once its folder is synced, where that can be done."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            _make_durable(handle)
        finally:
            os.close(handle)


def _make_durable(handle: int) -> None:
    os.fsync(handle)
    if sys.platform == "darwin":
        import fcntl

        # There `fsync` stops at the drive's cache. Some file systems can do no more.
        with suppress(OSError):
            fcntl.fcntl(handle, fcntl.F_FULLFSYNC)
