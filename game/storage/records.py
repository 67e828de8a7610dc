"""The statistics file: the result of each game that was won or given up."""

from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Any, Final
from uuid import uuid4

import msgspec

from game.engine.errors import UnreadableError
from game.engine.game_info import GameInfo
from game.engine.patience import LONGEST_CLOCK_MS
from game.engine.ruleset import Ruleset
from game.engine.statistics import Result
from game.formats.text import PartlySoundError, check_format, converted, encoded
from game.rulesets.codes import write_code
from game.rulesets.registry import GAMES
from game.storage.files.disk import Disk, Reader
from game.storage.files.folder import Folder, Sharing, Store
from game.storage.files.writer import EVERY_LANE
from game.storage.salvage import MOST_RESULTS, whole_results
from game.storage.tally import Tally

FORMAT: Final = 1
FILE: Final = "statistics.json"
CLASSIC_FILE: Final = "classic-statistics.json"
LARGEST: Final = 50_000_000
"""The size limit of a statistics file, in bytes. It is enough for over 200,000 results."""


class Ledger(msgspec.Struct, frozen=True):
    format: int
    results: list[Result]
    cleared: list[str] = []
    """The ids of results that were reset, so that nothing brings them back."""
    helped: list[str] = []
    """The codes of deals in which help was given, whether or not they have a result."""
    days: list[tuple[str, int]] = []
    """The game and day of each daily deal whose win was reset: the calendar keeps its tick."""


class _Unchecked(msgspec.Struct):
    format: int
    results: Annotated[list[Any], msgspec.Meta(max_length=MOST_RESULTS)]
    cleared: list[str] = []
    helped: list[str] = []
    days: list[tuple[str, int]] = []


def read_ledger(data: object) -> Ledger:
    check_format(data, "statistics file", FORMAT)
    listed = converted(data, _Unchecked, "statistics file")
    results, problems = [], []
    for place, entry in enumerate(listed.results, start=1):
        try:
            results.append(_result(entry))
        except UnreadableError as error:
            problems.append(f"result {place} {error}")
    ledger = Ledger(listed.format, results, listed.cleared, listed.helped, listed.days)
    if problems:
        raise PartlySoundError(problems[0], ledger) if results else UnreadableError(problems[0])
    return ledger


def _result(entry: object) -> Result:
    """Read one result. An error's message is worded to follow a subject such as "result 3"."""
    try:
        result = converted(entry, Result, "result")
    except UnreadableError as error:
        raise UnreadableError(f"is {error}") from error
    if max(map(abs, (result.moves, result.time_ms, result.score or 0))) > LONGEST_CLOCK_MS:
        raise UnreadableError("holds a number that no game could reach")
    return result


def merged(ledgers: Iterable[Ledger]) -> Ledger:
    """Merge ledgers, keeping one result for each game. A win replaces a loss of the same game."""
    results: dict[str, Result] = {}
    cleared: dict[str, None] = {}
    helped: dict[str, None] = {}
    days: dict[tuple[str, int], None] = {}
    for ledger in ledgers:
        days |= dict.fromkeys(ledger.days)
        helped |= dict.fromkeys(ledger.helped)
        cleared |= dict.fromkeys(ledger.cleared)
        for result in ledger.results:
            if result.won > results.setdefault(result.id, result).won:
                del results[result.id]
                results[result.id] = result
    kept = [result for result in results.values() if result.id not in cleared]
    return Ledger(FORMAT, kept, list(cleared), list(helped), list(days))


def waiting_folder(file: str) -> str:
    """Where a result is kept while the statistics file cannot be written."""
    return f"waiting/{Path(file).stem}"


def keep_until_written(folder: Folder, file: str, entry: object) -> None:
    """If the write just queued for `file` is refused, keep its new entry in the waiting folder."""
    name = f"{waiting_folder(file)}/{uuid4().hex}.json"

    def keep_if_refused(disk: Disk) -> None:
        if folder.is_unsaved(file):
            disk.store(name, encoded(entry))

    folder.later(name, None, keep_if_refused, EVERY_LANE)
    folder.write(name, None, lane=file)


class Records:
    def __init__(self, folder: Folder, file: str = FILE) -> None:
        self._folder, self._file = folder, file
        stored = folder.read(file, read_ledger, LARGEST, whole_results)
        self._ledger = merged([stored] if stored else [])
        self._recount()
        self._helped = set(self._ledger.helped)
        for name in folder.names(waiting_folder(file)):
            if waiting := folder.read(name, read_ledger):
                self._enter(waiting)
                folder.write(name, None, lane=file)

    @property
    def results(self) -> list[Result]:
        """The results that count, oldest first."""
        return self._tally.results

    def of(self, rules: GameInfo) -> list[Result]:
        return self._tally.of(rules)

    def variants(self) -> list[GameInfo]:
        return self._tally.variants()

    def days_won(self, game_id: str | None = None) -> set[int]:
        """The days whose daily deal was won, in this game or else in any."""
        won = (*self._ledger.days, *_dailies_won(self._ledger.results))
        return {day for game, day in won if game_id in (game, None)}

    def is_given_up(self, rules: Ruleset, seed: int) -> bool:
        """Whether the deal counts as played and not won."""
        result = self._tally.of_deal(rules, seed)
        return result is not None and not result.won

    def was_helped(self, rules: Ruleset, seed: int) -> bool:
        result = self._tally.of_deal(rules, seed)
        return write_code(rules, seed) in self._helped or bool(result and result.helped)

    def remember_help(self, rules: Ruleset, seed: int) -> None:
        if (code := write_code(rules, seed)) not in self._helped:
            self._helped.add(code)
            self._enter(Ledger(FORMAT, [], helped=[code]))

    def add(self, result: Result) -> None:
        """Store a result. It reaches the disk before any save that is made later."""
        entry = Ledger(FORMAT, [result])
        self._enter(entry)
        keep_until_written(self._folder, self._file, entry)

    def reset(self, rules: GameInfo) -> None:
        """Erase a variant's results. Days that were won stay won."""
        if erased := [result for result in self._ledger.results if result.is_of(rules)]:
            ids = [result.id for result in erased]
            self._enter(Ledger(FORMAT, [], ids, days=_dailies_won(erased)))

    @property
    def _tally(self) -> Tally:
        """The tally, rebuilt after an add-on loads, since its results cannot be grouped before."""
        if self._games_known != len(GAMES):
            self._recount()
        return self._tallied

    def _recount(self) -> None:
        self._tallied, self._games_known = Tally(self._ledger.results), len(GAMES)

    def _enter(self, entry: Ledger) -> None:
        appended = self._ledger.results + entry.results
        self._ledger = merged([self._ledger, entry])
        if len(self._ledger.results) == len(appended):
            for result in entry.results:
                self._tallied.add(result)
        else:
            self._recount()
        self._folder.write(self._file, msgspec.structs.asdict(self._ledger), _SHARING)


def _dailies_won(results: Iterable[Result]) -> list[tuple[str, int]]:
    return [(result.game, result.day) for result in results if result.won and result.day]


def _share(_before: Ledger | None, ours: Ledger, theirs: Ledger, store: Store) -> None:
    store(merged([theirs, ours]))


_SHARING: Final = Sharing(Reader(read_ledger, LARGEST), _share)
