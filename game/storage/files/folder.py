"""The data folder, written in the background. A read sees this process's own writes at once."""

import logging
import os
import threading
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, Generic, TypeVar

from msgspec import Struct
from platformdirs import user_data_path

from game.engine.errors import InputError
from game.formats.text import LARGEST_FILE, encoded
from game.storage.files.disk import Disk, Reader, shown
from game.storage.files.writer import Writer
from game.translation import _

T = TypeVar("T")

Store = Callable[[object], None]


class Sharing(Struct, Generic[T], frozen=True):
    """How to save a file that another running copy has changed since we last read or wrote it."""

    read: Reader[T]
    reconcile: Callable[[T | None, T, T, Store], None]
    """Called with the version we last saw, ours and theirs. It stores the merged result, if any."""


def data_path(chosen: str | None = None) -> Path:
    given = chosen or os.environ.get("CASCADE_DATA_DIR")
    # Not Path.expanduser, which raises on an unknown user.
    path = given and Path(os.path.expanduser(given)).absolute()  # noqa: PTH111
    return path or user_data_path("Cascade", appauthor=False)


class Folder:
    """The data folder. With no path, it starts empty and lives only in memory."""

    def __init__(self, path: Path | None) -> None:
        self.path = path
        self.notices: deque[str] = deque()
        """Sentences for the player, to be taken from the left."""
        self.writer = Writer(self._cannot_write)
        self.disk = Disk(path, self.tell_once) if path else None
        self._unsaved: dict[str, tuple[object]] = {}
        """Data not yet on disk. Each is in a new tuple, to tell equal writes apart."""
        self._unsaved_lock = threading.Lock()
        self._last_seen: dict[str, bytes | None] = {}
        self._only_read: set[str] = set()
        """Files that nobody has asked to write since they were read."""
        self._told: set[str] = set()
        self._tried: set[str] = set()
        """Files whose last write began, and has not succeeded."""
        self._warned = False

    def tell_once(self, sentence: str) -> None:
        if sentence not in self._told:
            self._told.add(sentence)
            self.notices.append(sentence)

    def read(
        self,
        name: str,
        understand: Callable[[object], T],
        largest: int = LARGEST_FILE,
        salvage: Callable[[bytes], object] | None = None,
    ) -> T | None:
        """What was last written, even if the disk refused it. None if missing or beyond repair."""
        if unsaved := self._unsaved.get(name):
            return None if unsaved[0] is None else understand(unsaved[0])
        try:
            found = (
                self.disk.load(name, Reader(understand, largest, salvage)) if self.disk else None
            )
        except OSError as error:
            self.tell_once(
                _("{file} cannot be read ({cause}), so Cascade won't use it.").format(
                    file=shown(name), cause=error.strerror
                )
            )
            found = None
        self._last_seen[name] = found[0] if found else None
        self._only_read.add(name)
        return found[1] if found else None

    def write(
        self, name: str, data: object, sharing: Sharing[Any] | None = None, lane: str | None = None
    ) -> None:
        """Queue a write of `data`, which must not change afterwards. None removes the file."""
        seen = self._last_seen.get(name)
        if sharing and seen and name in self._only_read and encoded(data) == seen:
            self._only_read.discard(name)
            return  # A game is saved as it is resumed, and that would only slow the launch.
        self.later(name, data, lambda disk: self._store(disk, name, data, sharing), lane)

    def later(self, name: str, data: object, job: Callable[[Disk], None], lane: str | None) -> None:
        """Run a job with the disk locked. Until it succeeds, the file reads as `data`."""
        box = (data,)
        self._only_read.discard(name)

        def run(disk: Disk) -> None:
            refused_before = name in self._tried
            self._tried.add(name)
            with disk.locked():
                job(disk)
            self._tried.remove(name)
            if refused_before:
                self._warned = False  # Saving works again, so a later failure warns again.
            with self._unsaved_lock:
                if self._unsaved.get(name) is box:
                    del self._unsaved[name]

        with self._unsaved_lock:
            self._unsaved[name] = box
        if disk := self.disk:
            self.writer.submit(name, lambda: run(disk), lane)

    def is_unsaved(self, name: str) -> bool:
        return name in self._unsaved

    def names(self, subfolder: str) -> list[str]:
        with self._unsaved_lock:
            unsaved = dict(self._unsaved)
        names = {name for name in unsaved if name.startswith(f"{subfolder}/")}
        with suppress(OSError):
            names.update(self.disk.names(subfolder) if self.disk else ())
        return sorted(name for name in names if name not in unsaved or unsaved[name][0] is not None)

    def _store(self, disk: Disk, name: str, data: object, sharing: Sharing[Any] | None) -> None:
        ours, seen = None if data is None else encoded(data), self._last_seen.get(name)
        changed = sharing and disk.content(name, sharing.read.largest) != seen
        found = disk.load(name, sharing.read) if sharing and changed else None
        if sharing and ours and found and found[0] != seen:
            before = None
            with suppress(InputError):
                before = sharing.read(seen) if seen else None
            sharing.reconcile(
                before, sharing.read(ours), found[1], lambda data: disk.store(name, encoded(data))
            )
        else:
            disk.store(name, ours)
        self._last_seen[name] = ours

    def _cannot_write(self, error: Exception) -> None:
        if self._warned:
            return
        self._warned = True
        if isinstance(error, OSError):
            cause = error.strerror or str(error)
        else:
            cause = _("an unexpected error")
            logging.getLogger(__name__).error("Cannot save", exc_info=error)
        self.notices.append(
            _("Cascade cannot save ({cause}). You can keep playing while it tries again.").format(
                cause=cause
            )
        )
