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


def with_retries(operation: Callable[[], T]) -> T:
    """Retry a file operation, which Windows refuses while a virus scanner has the file open."""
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
                os.link(path, keep_old_as)  # A link, unlike a rename, leaves the file in place.
            except OSError:
                path.rename(keep_old_as)
        with_retries(lambda: draft.replace(path))
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise
    finally:
        _being_written.discard(draft)
    _sync(path.parent)


def remove_drafts(paths: Iterable[Path]) -> None:
    """Remove temporary files left by a killed process. Call it only with the data folder locked."""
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
    """Sync a folder, where the system allows it, so that a new name in it survives a power cut."""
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

        # On macOS `fsync` only reaches the drive's cache. Some file systems refuse a full sync.
        with suppress(OSError):
            fcntl.fcntl(handle, fcntl.F_FULLFSYNC)
