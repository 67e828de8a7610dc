"""The data folder's files. Each has a backup, and one that is unreadable is never overwritten."""

import logging
import os
import re
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import chain, count
from pathlib import Path
from typing import Final, Generic, TypeVar

from msgspec import Struct

from game.engine.errors import InputError, UnreadableError
from game.engine.wording import sentences
from game.formats.saves import BrokenSaveError, write_save
from game.formats.text import (
    LARGEST_FILE,
    NewerFormatError,
    PartlySoundError,
    encoded,
    stored_value,
)
from game.storage.files.atomic import remove_drafts, with_retries, write_atomically
from game.translation import _, grouped, ngettext

T = TypeVar("T")

_BACKUPS: Final = "backups"
_FALLBACK_FOLDER: Final = "format-1"
"""The folder that this version saves in when a newer version has written the usual file."""
_SUBFOLDERS: Final = ("games", "aside", "waiting", _BACKUPS, _FALLBACK_FOLDER)
_LOCK_SECONDS: Final = 2


class Reader(Struct, Generic[T], frozen=True):
    understand: Callable[[object], T]
    largest: int = LARGEST_FILE
    salvage: Callable[[bytes], object] | None = None
    """Recovers the intact data from a file that is no longer valid JSON, or returns None."""

    def __call__(self, content: bytes) -> T:
        try:
            data = stored_value(content, self.largest)
        except UnreadableError as error:
            if self.salvage and len(content) <= self.largest and (rest := self.salvage(content)):
                raise PartlySoundError(str(error), self.understand(rest)) from error
            raise
        return self.understand(data)


class Disk:
    """Reads and writes files by names such as `games/golf.json`. Any method may raise OSError."""

    def __init__(self, root: Path, tell: Callable[[str], None]) -> None:
        self._root, self._tell = root, tell
        self._newer: set[str] = set()
        self._damaged: set[str] = set()
        """Damaged files that are still in place, because moving them failed."""
        self._swept = False

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Keeps other running copies from writing."""
        from filelock import FileLock, Timeout  # It is slow to import, and a launch only reads.

        self._root.mkdir(parents=True, exist_ok=True)
        with ExitStack() as held:
            try:
                held.enter_context(FileLock(self._root / "writing.lock", timeout=_LOCK_SECONDS))
            except Timeout:
                raise TimeoutError(_("another copy of Cascade is using the data folder")) from None
            except (OSError, NotImplementedError):
                pass  # Without file locks, it is better to save unlocked than not at all.
            if not self._swept:
                self._swept = True
                below = ((self._root / name).rglob(".*.tmp") for name in _SUBFOLDERS)
                remove_drafts(chain(self._root.glob(".*.tmp"), *below))
            yield

    def names(self, subfolder: str) -> list[str]:
        paths = (self._root / subfolder).glob("[!.]*.json")
        return sorted(f"{subfolder}/{path.name}" for path in paths)

    def content(self, name: str, largest: int) -> bytes | None:
        return _content(self._path(name), largest)

    def load(self, name: str, read: Reader[T]) -> tuple[bytes, T] | None:
        """A file's bytes and parsed value. If damaged, its backup or valid part replaces it."""
        content = self.content(name, read.largest)
        if content is None:
            self._damaged.discard(name)
            return None
        try:
            return content, read(content)
        except Exception as error:
            if isinstance(error, NewerFormatError) and name not in self._newer:
                self._newer.add(name)
                self._tell(
                    _(
                        "{file} is from a newer version of Cascade. This version won't change it, "
                        "and saves in the folder {folder} instead."
                    ).format(file=shown(name), folder=_FALLBACK_FOLDER)
                )
                return self.load(name, read)
            expected = isinstance(error, InputError)
            logging.getLogger(__name__).warning("%s: %s", name, error, exc_info=not expected)
            return self._mend(name, read, error)

    def store(self, name: str, content: bytes | None) -> None:
        """Write a file and its backup, or remove both if `content` is None."""
        path, backup = self._path(name), self._backup(name)
        kept = _free_name(path) if name in self._damaged and path.exists() else None
        if content is not None:
            write_atomically(path, content, keep_old_as=kept)
            with suppress(OSError):  # A failed backup does not fail the save.
                write_atomically(backup, content)
        else:
            with_retries(lambda: backup.unlink(missing_ok=True))
            with_retries(lambda: path.rename(kept) if kept else path.unlink(missing_ok=True))
        self._damaged.discard(name)

    def quarantine(self, name: str, content: bytes | None) -> str:
        """Move a bad file away and store `content` instead. Return a sentence on where it went."""
        kept = _free_name(self._path(name))
        self._damaged.add(name)
        try:
            self.store(name, content)
        except OSError:
            return _("The bad file was left as it is.")
        return _("The bad file was kept as {file}.").format(file=shown(kept.name))

    def _mend(self, name: str, read: Reader[T], error: Exception) -> tuple[bytes, T] | None:
        left, moves = self.last_good_copy(name, read), 0
        words = _("{file} was damaged, so its last good copy was loaded.")
        if isinstance(error, BrokenSaveError) and not (left and error.is_start_of(left[1])):
            content = encoded(write_save(error.legal_part))
            left, moves = (content, read(content)), len(error.legal_part.steps)
            words = ngettext(
                "{file} was damaged, so only {count} move was recovered.",
                "{file} was damaged, so only the first {count} moves were recovered.",
                moves,
            )
        elif isinstance(error, PartlySoundError) and not left:
            content = encoded(error.sound_part)
            left = content, read(content)
            words = _("{file} was damaged, so only part of it was recovered.")
        elif not left:
            words = _("{file} was damaged, and there is no good copy of it.")
        fate = self.quarantine(name, left[0] if left else None)
        self._tell(sentences(words.format(file=shown(name), count=grouped(moves)), fate))
        return left

    def last_good_copy(self, name: str, read: Reader[T]) -> tuple[bytes, T] | None:
        with suppress(Exception):
            if content := _content(self._backup(name), read.largest):
                return content, read(content)
        return None

    def _path(self, name: str) -> Path:
        return self._root / _FALLBACK_FOLDER / name if name in self._newer else self._root / name

    def _backup(self, name: str) -> Path:
        return self._root / _BACKUPS / f"{self._path(name).relative_to(self._root)}.bak"


def shown(name: str) -> str:
    """A file's name, shortened and stripped of odd characters so that it is safe in a message."""
    return re.sub(r"[^A-Za-z0-9_./ -]", "?", name[-60:])


def _content(path: Path, largest: int) -> bytes | None:
    if not os.path.isfile(path):  # noqa: PTH113  (Path.is_file raises where access is denied)
        return None
    try:
        with with_retries(lambda: path.open("rb")) as file:
            return file.read(min(os.fstat(file.fileno()).st_size, largest) + 1)
    except FileNotFoundError:
        return None


def _free_name(path: Path) -> Path:
    names = (path.with_name(f"{path.name}.damaged-{number}") for number in count(1))
    return next(name for name in names if not os.path.lexists(name))
