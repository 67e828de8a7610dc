"""The shipped challenges, from the tables in `assets/challenges`. None of them may ever change."""

import datetime
import gzip
import re
from contextlib import suppress
from functools import cache
from importlib.resources import files
from typing import Any, Final

import msgspec

from game.engine.actions import parse_action
from game.engine.errors import UnreadableError, quoted
from game.engine.goals import Challenge, Goal
from game.formats.positions import read_position
from game.rulesets.codes import parse_code
from game.storage.daily import FIRST_DAY
from game.translation import _, grouped

A_DAY: Final = 3
A_TOUR: Final = 5
TABLES: Final = ("today", "tour", "puzzles")
SUFFIX: Final = ".jsonl.gz"


class Row(msgspec.Struct, omit_defaults=True):
    """One line of a table. It has a deal's code or a position."""

    goal: dict[str, Any]
    moves: str
    difficulty: float
    deal: str = ""
    position: dict[str, Any] | None = None

    def challenge(self, challenge_id: str) -> Challenge:
        goal, proof = Goal.from_json(self.goal), tuple(map(parse_action, self.moves.split()))
        if self.position:
            rules, position = read_position(self.position)
            return Challenge(challenge_id, rules, goal, proof, 0, position, self.difficulty)
        code = parse_code(self.deal)
        return Challenge(
            challenge_id, code.rules, goal, proof, code.seed or 0, None, self.difficulty
        )


def of_day(day: datetime.date) -> list[Challenge]:
    """The day's three, easy to hard. The table repeats after its last day, and before its first."""
    first = (day.toordinal() - FIRST_DAY.toordinal()) % day_count() * A_DAY
    return [_read("today", first + n, f"today:{day.isoformat()}:{n + 1}") for n in range(A_DAY)]


def day_count() -> int:
    return len(lines_of("today")) // A_DAY


def tour_of(game_id: str) -> list[Challenge]:
    """The game's five, easy to hard. An add-on has none."""
    return [
        _read("tour", index, f"tour:{game_id}:{number}")
        for number, index in enumerate(_tours().get(game_id, ()), 1)
    ]


def puzzle(number: int) -> Challenge:
    if not 1 <= number <= puzzle_count():
        raise _out_of_range(f"puzzle:{number}", puzzle_count())
    return _read("puzzles", number - 1, f"puzzle:{number}")


def puzzle_count() -> int:
    return len(lines_of("puzzles"))


def challenge(challenge_id: str) -> Challenge:
    if found := re.fullmatch("puzzle:([0-9]{1,30})", challenge_id):
        return puzzle(int(found[1]))
    if not (found := re.fullmatch("(today|tour):([^:]+):([0-9]{1,30})", challenge_id)):
        raise UnreadableError(
            _("{text} is not a challenge (write them like {examples})").format(
                text=quoted(challenge_id), examples="today:2026-12-31:1, tour:klondike:1, puzzle:17"
            )
        )
    table, name, number = found.groups()
    among = of_day(parse_day(name)) if table == "today" else tour_of(name)
    if not among:
        raise UnreadableError(_("the tour has no game {text}").format(text=quoted(name)))
    if not 1 <= int(number) <= len(among):
        raise _out_of_range(challenge_id, len(among))
    return among[int(number) - 1]


def parse_day(text: str) -> datetime.date:
    if re.fullmatch("[0-9]{4}-[0-9]{2}-[0-9]{2}", text):
        with suppress(ValueError):
            return datetime.date.fromisoformat(text)
    raise UnreadableError(
        _("{text} is not a date (write dates like 2026-12-31)").format(text=quoted(text))
    )


@cache
def lines_of(table: str) -> list[bytes]:
    """A table's rows, each left undecoded until it is wanted."""
    packed = (files("game.assets") / "challenges" / (table + SUFFIX)).read_bytes()
    return gzip.decompress(packed).splitlines()


def _read(table: str, index: int, challenge_id: str) -> Challenge:
    return msgspec.json.decode(lines_of(table)[index], type=Row).challenge(challenge_id)


@cache
def _tours() -> dict[str, list[int]]:
    """The places of each game's rows in the tour's table."""
    places: dict[str, list[int]] = {}
    for index, line in enumerate(lines_of("tour")):
        row = msgspec.json.decode(line, type=Row)
        game_id = row.position["game"] if row.position else row.deal.partition(":")[0]
        places.setdefault(game_id, []).append(index)
    return places


def _out_of_range(challenge_id: str, last: int) -> UnreadableError:
    return UnreadableError(
        _("there is no challenge {text} (its last number must be from 1 to {limit})").format(
            text=quoted(challenge_id), limit=grouped(last)
        )
    )
