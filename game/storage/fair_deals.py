"""Deals that fair hints win, found in advance so that New deal need not wait."""

from contextlib import suppress
from functools import cached_property
from typing import Final

import msgspec

from game.engine.actions import Action, parse_action
from game.engine.errors import InputError
from game.engine.ruleset import Ruleset, wins
from game.engine.shuffle import checked_seed
from game.formats.text import LARGEST_SMALL_FILE, check_format, converted, with_plain_keys
from game.rulesets.codes import write_code
from game.storage.files.folder import Folder

FORMAT: Final = 1
FILE: Final = "fair-deals.json"
ENOUGH: Final = 3
MOST_DEALS: Final = 60


class Deal(msgspec.Struct, frozen=True):
    variant: str
    grade: str
    """The grade, which names the version of the fair player that won the deal."""
    seed: int
    moves: str


class _Stored(msgspec.Struct):
    format: int
    deals: list[Deal]


def read_deals(data: object) -> list[Deal]:
    data = with_plain_keys(data)
    check_format(data, "list of fair deals", FORMAT)
    return converted(data, _Stored, "list of fair deals").deals


class FairDeals:
    """The file is not read until a fair deal is wanted."""

    def __init__(self, folder: Folder) -> None:
        self._folder = folder

    @cached_property
    def _deals(self) -> list[Deal]:
        return self._folder.read(FILE, read_deals, LARGEST_SMALL_FILE) or []

    def has_enough(self, rules: Ruleset, grade: str) -> bool:
        return len(self._of(rules, grade)) >= ENOUGH

    def add(self, rules: Ruleset, grade: str, seed: int, line: tuple[Action, ...]) -> None:
        self._deals.append(Deal(write_code(rules), grade, seed, " ".join(map(str, line))))
        self._write(grade)

    def take(self, rules: Ruleset, grade: str) -> tuple[int, tuple[Action, ...]] | None:
        """Remove and return the oldest stored deal whose line still wins, as its seed and line."""
        for deal in self._of(rules, grade):
            self._deals.remove(deal)
            self._write(grade)
            with suppress(InputError):
                line = tuple(map(parse_action, deal.moves.split()))
                if wins(rules, rules.deal(checked_seed(deal.seed)), line):
                    return deal.seed, line
        return None

    def _of(self, rules: Ruleset, grade: str) -> list[Deal]:
        wanted = write_code(rules), grade
        return [deal for deal in self._deals if (deal.variant, deal.grade) == wanted]

    def _write(self, grade: str) -> None:
        """Save the deals of this grade, dropping those won by another fair player."""
        kept = [deal for deal in self._deals if deal.grade == grade][-MOST_DEALS:]
        self._folder.write(FILE, {"format": FORMAT, "deals": msgspec.to_builtins(kept)})
