"""The deal of the day, from the tables in `assets/daily`. None of this may ever change."""

import datetime
from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from typing import Final

FIRST_DAY: Final = datetime.date(2026, 1, 1)
DAYS: Final = (datetime.date(2036, 1, 1) - FIRST_DAY).days
SEED_BYTES: Final = 3
SUFFIX: Final = ".bin"


def daily_seed(game_id: str, day: datetime.date) -> int | None:
    """A deal that is winnable at the game's default options, or None if it has no table."""
    table = _tables().get(game_id)
    if table is None:
        return None
    start = (day.toordinal() - FIRST_DAY.toordinal()) % DAYS * SEED_BYTES
    return int.from_bytes(table[start : start + SEED_BYTES], "big")


def packed(seeds: Iterable[int]) -> bytes:
    """The content of a table's file, for these deal numbers."""
    return b"".join(seed.to_bytes(SEED_BYTES, "big") for seed in seeds)


@cache
def _tables() -> dict[str, bytes]:
    return {
        entry.name.removesuffix(SUFFIX): entry.read_bytes()
        for entry in (files("game.assets") / "daily").iterdir()
        if entry.name.endswith(SUFFIX)
    }
