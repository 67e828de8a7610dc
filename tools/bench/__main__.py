"""`python run.py bench [PART] [OPTIONS]`. With no part, solver, table and waits are run."""

import sys
from importlib import import_module
from typing import Final

PARTS: Final = (
    "solver",
    "table",
    "waits",
    "fair",
    "reasons",
    "grades",
    "par",
    "challenges",
    "kiosk",
    "saves",
    "statistics",
    "package",
    "first_run",
)


def main(argv: list[str]) -> int:
    if argv and argv[0] in PARTS:
        return _run(argv[0], argv[1:])
    return _run("solver", argv) or (0 if argv else _run("table", []) or _run("waits", []))


def _run(part: str, argv: list[str]) -> int:
    # Imported late, so that pygame is no part of the solver's memory figure.
    return int(import_module(f"tools.bench.{part}").main(argv))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
