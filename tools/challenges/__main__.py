"""Mines a table of challenges into a folder, or measures the shipped ones."""

import argparse
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Final

from game.storage.challenges import Row
from tools.challenges import measure, puzzles, today, tour
from tools.challenges.rows import write_table

_MINERS: Final[dict[str, Callable[[], Iterable[Row]]]] = {
    "today": today.mine,
    "tour": tour.mine,
    "puzzles": puzzles.mine,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.challenges", description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    for table in _MINERS:
        commands.add_parser(table).add_argument("folder", type=Path)
    commands.add_parser("measure").add_argument("--sample", type=int, default=60)
    arguments = parser.parse_args()
    if arguments.command == "measure":
        for line in measure.table(arguments.sample):
            print(line, flush=True)
    else:
        write_table(arguments.folder, arguments.command, _MINERS[arguments.command]())


if __name__ == "__main__":
    main()
