"""Logs unexpected errors to a file of limited size. The player sees only a plain sentence."""

import logging
import platform
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Final

from game import __version__

LOG_FILE: Final = "cascade.log"
LARGEST_LOG: Final = 256_000
_LONGEST_ENTRY: Final = 16_000
_ENTRY: Final = f"%(asctime)s Cascade {__version__} on {platform.system()}: %(message)s"
STOPPING: Final = "Something went wrong, and Cascade has to stop. Your games are saved."

log = logging.getLogger(__name__)


class CrashError(Exception):
    """The program cannot go on. The cause is in the log, and the message is for the player."""


@contextmanager
def crashes_logged(data_folder: Path, expected: tuple[type[Exception], ...]) -> Iterator[None]:
    handler, logger = _Log(data_folder / LOG_FILE), logging.getLogger("game")
    logger.addHandler(handler)
    try:
        yield
    except expected:
        raise
    except CrashError:
        raise
    except Exception as error:
        log.exception("stopped by %s", type(error).__name__)
        raise CrashError(f"{STOPPING} The details are in {data_folder / LOG_FILE}") from error
    finally:
        logger.removeHandler(handler)
        handler.close()


class _Log(logging.Handler):
    """Writes each entry in full to the file, and only its first line to standard error."""

    def __init__(self, path: Path) -> None:
        super().__init__()
        self._path = path.absolute()
        self.setFormatter(logging.Formatter(_ENTRY))

    def format(self, record: logging.LogRecord) -> str:
        entry, half = super().format(record), _LONGEST_ENTRY // 2
        return entry if len(entry) <= _LONGEST_ENTRY else f"{entry[:half]}\n…\n{entry[-half:]}"

    def emit(self, record: logging.LogRecord) -> None:
        _complain(record.getMessage().partition("\n")[0])
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            self._append(self.format(record))
        except Exception:
            self.handleError(record)

    def handleError(self, record: logging.LogRecord) -> None:
        """If the file cannot be written, print the traceback to standard error instead."""
        if record.exc_info:
            _complain(self.format(record))

    def _append(self, entry: str) -> None:
        """The file is closed between entries, since another copy of the game may rotate it."""
        line = f"{entry}\n".encode(errors="replace")
        if self._path.is_file() and self._path.stat().st_size + len(line) >= LARGEST_LOG:
            self._path.replace(self._path.with_name(f"{LOG_FILE}.1"))
        with self._path.open("ab") as file:
            file.write(line)


def _complain(words: str) -> None:
    if sys.stderr:
        with suppress(OSError):
            print("cascade:", words, file=sys.stderr, flush=True)
