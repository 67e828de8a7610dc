"""A kiosk's usage counts: three numbers a day, with nothing that identifies a visitor."""

from collections.abc import Iterable
from datetime import date
from typing import Annotated, Final, Literal

import msgspec

from game.formats.text import LARGEST_SMALL_FILE, check_format, converted
from game.storage.files.folder import Folder

FILE: Final = "kiosk-counts.json"
FORMAT: Final = 1
MOST_DAYS: Final = 400

_Count = Annotated[int, msgspec.Meta(ge=0, le=10**9)]


class Day(msgspec.Struct, frozen=True):
    visits: _Count = 0
    games: _Count = 0
    """Deals in which a move was made."""
    won: _Count = 0


class _Stored(msgspec.Struct):
    format: int
    days: dict[date, Day]


def read_counts(data: object) -> dict[date, Day]:
    check_format(data, "kiosk counts", FORMAT)
    return converted(data, _Stored, "file of kiosk counts").days


def total(days: Iterable[Day]) -> Day:
    return Day(*map(sum, zip(*map(msgspec.structs.astuple, days), strict=True)))


class Counts:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self.days = folder.read(FILE, read_counts, LARGEST_SMALL_FILE) or {}

    def add(self, day: date, what: Literal["visits", "games", "won"]) -> None:
        before = self.days.pop(day, Day())
        self.days[day] = msgspec.structs.replace(before, **{what: getattr(before, what) + 1})
        # Drop days in the order they were counted, not by date, as the clock may be wrong.
        self.days = dict(list(self.days.items())[-MOST_DAYS:])
        self._folder.write(FILE, msgspec.to_builtins(_Stored(FORMAT, self.days)))
