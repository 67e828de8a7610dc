"""Remembers a save whose opening killed the process, so that it cannot do so twice.

While a save opens, `faulthandler` is pointed at a trace file, which only a crash writes to. A
kill or a power cut leaves the file empty, so no save is blamed for those.
"""

import faulthandler
import logging
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from game.storage.games import SavedGames

log = logging.getLogger(__name__)


@contextmanager
def opening_watched(saved_games: SavedGames, slot: str) -> Iterator[None]:
    with ExitStack() as stack:
        if folder := saved_games.path:
            # If the folder cannot be written, the game opens without the guard.
            with suppress(OSError):
                _watch(stack, folder / f".opening-{slot}.trace", saved_games, slot)
        yield


def _watch(stack: ExitStack, trace: Path, saved_games: SavedGames, slot: str) -> None:
    if trace.exists() and (fault := trace.read_text("utf-8", "replace")):
        log.error("opening the game in %s crashed Cascade\n%s", slot, fault)
        saved_games.quarantine(slot)
    file = trace.open("w")
    stack.callback(_remove, trace)
    stack.enter_context(file)
    stack.callback(faulthandler.enable if faulthandler.is_enabled() else faulthandler.disable)
    faulthandler.enable(file)


def _remove(trace: Path) -> None:
    with suppress(OSError):
        trace.unlink()
