"""The commands that only read: `replay` and `stats`."""

import json
import sys
from argparse import Namespace
from dataclasses import asdict
from functools import reduce
from pathlib import Path
from typing import Final, TypeVar

from msgspec import structs

from game.cli.inputs import blamed_on, saved_game
from game.cli.listing import load_add_ons_aloud
from game.cli.printing import emit, position_text, write_out
from game.engine.errors import InputError
from game.engine.match import MatchRules
from game.engine.patience import Patience
from game.engine.statistics import Result, averages, figures_with_help, summarise
from game.engine.wording import variant_title
from game.formats.positions import write_position
from game.formats.text import (
    LARGEST_SMALL_FILE,
    InaccessibleError,
    NewerFormatError,
    PartlySoundError,
    encoded,
    read_bytes,
)
from game.kiosk.data import counts as kiosk_counts
from game.rulesets.codes import write_code
from game.storage import progress, records
from game.storage.files.disk import Disk, Reader
from game.storage.files.folder import data_path
from game.storage.salvage import whole_results
from game.storage.tally import Tally

T = TypeVar("T")

_TABLES: Final = (
    ("modern", records.FILE, ""),
    ("classic", records.CLASSIC_FILE, ", classic table"),
)
"""Each table's name, its statistics file, and the suffix of its headings."""


def replay(arguments: Namespace) -> None:
    game = saved_game(arguments.what)
    rules, score = game.rules, game.score
    result = "won" if game.won else "not won"
    name = (
        f"{write_code(rules)} from a position"
        if isinstance(game, Patience) and game.from_position
        else write_code(rules, game.seed)
    )
    state = f"{name}: {result} after {len(game.steps)} actions"
    if rules.scoring and score is not None:
        state += f", score {rules.scoring.written(score.total)}"
    if isinstance(rules, MatchRules):
        position = rules.write_position(game.position)
        text = "\n".join(f"{key}: {json.dumps(value)}" for key, value in position.items())
    else:
        position, text = write_position(rules, game.position), position_text(rules, game.position)
    data: dict[str, object] = {
        "won": game.won,
        "score": None if score is None else score.total,
        "position": position,
    }
    if isinstance(game, Patience) and game.challenge:
        data |= {"goal": game.challenge.goal.to_json(), "met": game.succeeded}
        state += f"; the goal of {game.challenge.id} is {'met' if game.succeeded else 'not met'}"
    emit(arguments.json, data, f"{state}\n{text}")


def stats(arguments: Namespace) -> None:
    folder = data_path(arguments.data_dir)
    if arguments.kiosk:
        _kiosk_stats(folder, arguments.json)
        return
    load_add_ons_aloud()
    played = [
        (table, ending, rules, tally.of(rules))
        for table, file, ending in _TABLES
        for tally in [Tally(_results(folder, file))]
        for rules in tally.variants()
    ]
    if not played and not arguments.json:
        write_out("No deal has been won or given up yet.\n")
    earned = _earned(folder)
    for table, ending, rules, own in played:
        summary = summarise(own, losses_score=isinstance(rules, MatchRules))
        heading = variant_title(rules)
        shown = figures_with_help(rules, summary) + averages(summary)
        data = {"game": rules.id, "options": rules.options, **asdict(summary), "table": table}
        if table == "modern" and not isinstance(rules, MatchRules):
            data["stars"] = earned.stars_in_variant(rules)
            shown.append(("Stars", str(data["stars"])))
        lines = [f"  {label:<22}{value}" for label, value in shown]
        emit(arguments.json, data, "\n".join([heading + ending, *lines]))


def _kiosk_stats(folder: Path, as_json: bool) -> None:
    read = Reader(kiosk_counts.read_counts, LARGEST_SMALL_FILE)
    days = _stored(folder, kiosk_counts.FILE, read) or {}
    line = "{:<10}{:>8}{:>8}{:>8}".format
    if not as_json:
        heading = line("Day", "Visits", "Games", "Won")
        write_out(f"{heading}\n" if days else "The kiosk has had no visit yet.\n")
    for day, counts in sorted(days.items()):
        data = {"day": str(day), **structs.asdict(counts)}
        emit(as_json, data, line(*data.values()))
    if days and not as_json:
        write_out(line("All days", *structs.astuple(kiosk_counts.total(days.values()))) + "\n")


def _results(folder: Path, file: str) -> list[Result]:
    waiting = Disk(folder, _warn).names(records.waiting_folder(file))
    read = Reader(records.read_ledger, records.LARGEST, whole_results)
    ledgers = (_stored(folder, name, read) for name in (file, *waiting))
    return records.merged(filter(None, ledgers)).results


def _earned(folder: Path) -> progress.Earned:
    waiting = Disk(folder, _warn).names(records.waiting_folder(progress.FILE))
    read = Reader(progress.read_earned, records.LARGEST)
    parts = (_stored(folder, name, read) for name in (progress.FILE, *waiting))
    return reduce(progress.merged, filter(None, parts), progress.Earned())


def _stored(folder: Path, name: str, read: Reader[T]) -> T | None:
    """Read a file as the window would, using its backup if need be, but without repairing it."""
    path = folder / name
    with blamed_on(str(path)):
        try:
            return read(read_bytes(path, read.largest))
        except InaccessibleError as error:
            if isinstance(error.__cause__, FileNotFoundError):
                return None
            raise
        except NewerFormatError:
            raise
        except InputError as error:
            if copy := Disk(folder, _warn).last_good_copy(name, read):
                _warn(f"{path} is damaged, so its last good copy is used: {error}")
                return copy[1]
            if isinstance(error, PartlySoundError):
                _warn(f"{path} is damaged, so only part of it is used: {error}")
                return read(encoded(error.sound_part))
            raise


def _warn(words: str) -> None:
    print(f"cascade: {words}", file=sys.stderr)
