"""Output for people and for programs."""

import errno
import json
import sys
import textwrap
from collections.abc import Iterable

from game.engine.piles import STOCK, Fan
from game.engine.position import Position
from game.engine.ruleset import Ruleset


class OutputError(Exception):
    """Writing to standard output failed, as on a full disk."""


def emit(as_json: bool, data: dict[str, object], text: str) -> None:
    write_out(f"{json.dumps(data) if as_json else text}\n")


def write_out(text: str) -> None:
    """Raises BrokenPipeError if the program that reads our output has ended."""
    try:
        print(text, end="", flush=True)
    except BrokenPipeError:
        raise
    except OSError as error:
        if sys.platform == "win32" and error.errno == errno.EINVAL:
            raise BrokenPipeError from error  # Windows reports a closed pipe in this way.
        raise OutputError(f"cannot write the output ({error.strerror})") from error


def wrapped(label: str, words: Iterable[object]) -> str:
    text = " ".join(map(str, words))
    lines = textwrap.wrap(text, 72, break_on_hyphens=False) or [""]
    return f"{label:>6}  " + "\n        ".join(lines)


def position_text(rules: Ruleset, position: Position) -> str:
    """The position with a line for each pile, except that a row of one-card piles shares a line."""
    rows: dict[float, list[str]] = {}
    for name in rules.tableau:
        if rules.piles[name].fan is Fan.NONE:
            rows.setdefault(rules.piles[name].y, []).append(name)
    lines = [
        wrapped(f"{row[0]}+", (position[name][0] if position[name] else ".." for name in row))
        for row in rows.values()
    ]
    for name, spec in rules.piles.items():
        if name == STOCK:
            lines.append(wrapped(name, position[name][::-1]))
        elif spec.fan is not Fan.NONE if name in rules.tableau else position[name]:
            lines.append(wrapped(name, position[name]))
    return "\n".join(line.rstrip() for line in lines)
