"""What a kiosk stores so as to survive a restart. It keeps nothing of a visitor but their games."""

from collections.abc import Callable
from pathlib import Path, PurePosixPath
from typing import Annotated, Final

import msgspec

from game.engine.kinds import AnyGame, G
from game.engine.patience import Patience
from game.rulesets.registry import CLASSIC_SLOT, find, patiences
from game.storage.files.folder import Folder
from game.storage.games import SavedGames

FILE: Final = "kiosk-visit.json"
OPERATOR_FILE: Final = "kiosk-operator.json"
_VISITORS: Final = "visit-"
"""The prefix of the id of a visitor's game. Games without it are never cleared."""


class Visit(msgspec.Struct, frozen=True, kw_only=True):
    """The table and game that the visitor is at. A visitor's preferences are never stored."""

    table: str | None = None
    game: str | None = None
    over: bool = False


class OperatorSettings(msgspec.Struct, frozen=True, kw_only=True):
    """What is set on the operator's page."""

    volume: Annotated[int, msgspec.Meta(ge=0, le=100)] = 100


class VisitorGames(SavedGames):
    """A visitor's saved games. They live in memory, and games in progress are copied to disk."""

    def __init__(self, memory: Folder, disk: Folder, *, resume: bool) -> None:
        super().__init__(memory)
        self._disk, self._resume = SavedGames(disk), resume
        self._taken: set[str] = set()

    @property
    def path(self) -> Path | None:
        return self._disk.path

    def load(self, slot: str, kind: type[G] = Patience) -> G | None:  # type: ignore[assignment]
        return super().load(slot, kind) or (self._disk.load(slot, kind) if self._resume else None)

    def save(self, slot: str, game: AnyGame) -> None:
        if slot not in self._taken:
            self._taken.add(slot)
            held = self._disk.load(slot)
            # The player's own game always comes back after the visit, even if it is over.
            if held and not held.id.startswith(_VISITORS):
                self._disk.set_aside(slot, held)
        game.id = _VISITORS + game.id.removeprefix(_VISITORS)
        super().save(slot, game)
        self._disk.save(slot, game)

    def in_progress(self, slot: str, is_over: Callable[[Patience], bool]) -> bool:
        resumed = self._resume and slot not in self._taken
        in_progress = self._disk.in_progress if resumed else super().in_progress
        return in_progress(slot, is_over)

    def quarantine(self, slot: str) -> None:
        super().clear(slot)
        self._disk.quarantine(slot)


def clear_visitors_games(disk: Folder) -> None:
    """Delete visitors' games, and restore each game that was set aside to make way for one."""
    saved_games = SavedGames(disk)
    for slot in (PurePosixPath(name).stem for name in disk.names("games")):
        # Skip matches and missing add-ons: loading their saves here would mark them as damaged.
        is_patience = slot == CLASSIC_SLOT or (find(slot) and slot in patiences())
        if is_patience and (game := saved_games.load(slot)) and game.id.startswith(_VISITORS):
            saved_games.clear(slot)
            saved_games.restore(slot)
