"""The progress file: the challenges that were tried and met, and each deal's best stars."""

from calendar import monthrange
from collections.abc import Container, Iterable
from contextlib import suppress
from datetime import date
from enum import IntEnum
from typing import Any, Final

import msgspec

from game.engine.daily import streak
from game.engine.errors import UnreadableError, quoted
from game.engine.game_info import GameInfo
from game.engine.ruleset import Ruleset
from game.formats.text import PartlySoundError, check_format, converted
from game.rulesets.codes import write_code
from game.storage.challenges import A_TOUR
from game.storage.files.disk import Reader
from game.storage.files.folder import Folder, Sharing, Store
from game.storage.records import LARGEST, Records, keep_until_written, waiting_folder

FORMAT: Final = 1
FILE: Final = "progress.json"
MOST_STARS: Final = 3
BRONZE_DAYS: Final = 10
SILVER_DAYS: Final = 20


class Mark(IntEnum):
    """How a challenge went. The values are stored, and the higher one wins a merge."""

    FAILED = 0
    MET = 1
    CLEAN = 2
    """Met without help, and without having failed first."""


class Medal(IntEnum):
    NONE = 0
    BRONZE = 1
    SILVER = 2
    GOLD = 3


_PUZZLE_STEPS: Final = {Mark.FAILED: -20, Mark.MET: -5, Mark.CLEAN: 20}
"""How far the next puzzle lies from the last one, in their order of difficulty."""


class Earned(msgspec.Struct, frozen=True):
    format: int = FORMAT
    challenges: dict[str, Any] = {}
    """Each challenge's `Mark` by its id, with the latest last."""
    stars: dict[str, Any] = {}
    """Each deal's best stars by its code."""

    def stars_in_variant(self, rules: GameInfo) -> int:
        own = write_code(rules).partition(",")[2]
        return sum(stars for options, stars in self.deals_of(rules.id) if options == own)

    def deals_of(self, game_id: str) -> Iterable[tuple[str, int]]:
        """The options, as its code writes them, and the stars of each deal of a game."""
        deals = self.stars.items()
        return ((code.partition(",")[2], n) for code, n in deals if code.startswith(f"{game_id}:"))


def read_earned(data: object) -> Earned:
    check_format(data, "progress file", FORMAT)
    listed = converted(data, Earned, "progress file")
    problems: list[str] = []

    def sound(numbers: dict[str, Any], most: int) -> dict[str, int]:
        whole = ((key, _whole_number(written)) for key, written in numbers.items())
        kept = {key: n for key, n in whole if n is not None and 0 <= n <= most}
        problems.extend(f"{quoted(k)} is not from 0 to {most}" for k in numbers if k not in kept)
        return kept

    marks = sound(listed.challenges, max(Mark).value)
    earned = Earned(FORMAT, marks, sound(listed.stars, MOST_STARS))
    if problems and (earned.challenges or earned.stars):
        raise PartlySoundError(problems[0], earned)
    if problems:
        raise UnreadableError(problems[0])
    return earned


def _whole_number(written: object) -> int | None:
    """Another program may have written 2 as 2.0 or as "2"."""
    if type(written) is int:
        return written
    with suppress(UnreadableError):
        return converted(written, int, "number")
    return None


def merged(first: Earned, second: Earned) -> Earned:
    return Earned(
        FORMAT, _best(first.challenges, second.challenges), _best(first.stars, second.stars)
    )


def _best(first: dict[str, int], second: dict[str, int]) -> dict[str, int]:
    """The higher number for each key. A key whose number rises moves to the end."""
    best = dict(first)
    for key, number in second.items():
        if number > best.get(key, -1):
            best.pop(key, None)
            best[key] = number
    return best


class Progress:
    def __init__(self, folder: Folder, records: Records) -> None:
        self._folder, self._records = folder, records
        self._earned = folder.read(FILE, read_earned, LARGEST) or Earned()
        for name in folder.names(waiting_folder(FILE)):
            if waiting := folder.read(name, read_earned):
                self._enter(waiting)
                folder.write(name, None, lane=FILE)

    # Challenges.

    def is_met(self, challenge_id: str) -> bool:
        return bool(self._earned.challenges.get(challenge_id, Mark.FAILED) >= Mark.MET)

    def is_tried(self, challenge_id: str) -> bool:
        return challenge_id in self._earned.challenges

    def note_met(self, challenge_id: str, *, helped: bool) -> None:
        if not self.is_met(challenge_id):
            clean = not helped and challenge_id not in self._earned.challenges
            self._add(Earned(challenges={challenge_id: int(Mark.CLEAN if clean else Mark.MET)}))

    def note_failed(self, challenge_id: str) -> None:
        if not self.is_tried(challenge_id):
            self._add(Earned(challenges={challenge_id: int(Mark.FAILED)}))

    def days(self) -> set[int]:
        """The days on which a challenge was met or a daily deal won, as `date.toordinal()`."""
        days = self._records.days_won()
        for name in self._met("today:"):
            with suppress(ValueError):
                days.add(date.fromisoformat(name.partition(":")[0]).toordinal())
        return days

    def streak(self, today: date) -> int:
        return streak(self.days(), today.toordinal())

    def medal(self, year: int, month: int) -> Medal:
        """Bronze for ten days of the month, silver for twenty, and gold for them all."""
        first, length = date(year, month, 1).toordinal(), monthrange(year, month)[1]
        stamped = len(self.days().intersection(range(first, first + length)))
        return Medal(sum(stamped >= needed for needed in (BRONZE_DAYS, SILVER_DAYS, length)))

    def tour_stars(self, game_id: str) -> int:
        """How many of the game's five challenges are met."""
        return sum(self.is_met(f"tour:{game_id}:{number + 1}") for number in range(A_TOUR))

    def puzzles_met(self) -> int:
        return len(self._met("puzzle:"))

    def next_puzzle(self, count: int, barred: Container[int] = ()) -> int | None:
        """The number of the puzzle to offer, out of `count`. None once every one is met.

        It is harder after a clean solution and easier after a failure. Failed puzzles come round
        again when no new one is left.
        """
        marks = self._earned.challenges
        numbers = {f"puzzle:{number}": number for number in range(1, count + 1)}
        last = next((name for name in reversed(marks) if name in numbers), None)
        aim = numbers[last] + _PUZZLE_STEPS[Mark(marks[last])] if last else 1
        unmet = (name for name, n in numbers.items() if n not in barred and not self.is_met(name))
        best = min(unmet, key=lambda name: (name in marks, abs(numbers[name] - aim)), default=None)
        return numbers[best] if best else None

    # Stars.

    def stars(self, rules: Ruleset, seed: int) -> int:
        """The deal's best stars."""
        return int(self._earned.stars.get(write_code(rules, seed), 0))

    def note_stars(self, rules: Ruleset, seed: int, stars: int) -> bool:
        """Keep the stars if they are the deal's best so far, and say whether they are."""
        better = stars > self.stars(rules, seed)
        if better:
            self._add(Earned(stars={write_code(rules, seed): stars}))
        return better

    def stars_in_game(self, game_id: str) -> int:
        return sum(stars for _, stars in self._earned.deals_of(game_id))

    def stars_in_variant(self, rules: GameInfo) -> int:
        return self._earned.stars_in_variant(rules)

    def _met(self, prefix: str) -> list[str]:
        named = (name for name in self._earned.challenges if name.startswith(prefix))
        return [name.removeprefix(prefix) for name in named if self.is_met(name)]

    def _add(self, entry: Earned) -> None:
        self._enter(entry)
        keep_until_written(self._folder, FILE, entry)

    def _enter(self, entry: Earned) -> None:
        self._earned = merged(self._earned, entry)
        self._folder.write(FILE, msgspec.structs.asdict(self._earned), _SHARING)


def _share(_before: Earned | None, ours: Earned, theirs: Earned, store: Store) -> None:
    store(merged(theirs, ours))


_SHARING: Final = Sharing(Reader(read_earned, LARGEST), _share)
