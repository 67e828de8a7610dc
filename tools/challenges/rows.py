"""Turns what was mined into rows, and rows into a table's file."""

import gzip
from collections.abc import Iterable
from pathlib import Path

import msgspec

from game.engine.position import Position
from game.engine.ruleset import Ruleset
from game.formats.positions import write_position
from game.rulesets.codes import write_code
from game.storage.challenges import SUFFIX, Row
from tools.challenges.short_goals import Found


def row_of(rules: Ruleset, start: int | Position, found: Found) -> Row:
    """The row for a deal's number or a position. It is read back, and its proof replayed."""
    row = Row(found.goal.to_json(), " ".join(map(str, found.proof)), round(1 - found.success, 4))
    if isinstance(start, int):
        row.deal = write_code(rules, start)
    else:
        row.position = write_position(rules, start)
    if not row.challenge("").is_proved():
        raise ValueError(f"the proof of {row} does not replay")
    return row


def write_table(folder: Path, table: str, rows: Iterable[Row]) -> None:
    lines = msgspec.json.Encoder().encode_lines(rows)
    folder.mkdir(parents=True, exist_ok=True)
    (folder / (table + SUFFIX)).write_bytes(gzip.compress(lines, mtime=0))
