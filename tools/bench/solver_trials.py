"""Runs the solver, and measures it in CPU time."""

import json
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator, Sequence
from itertools import count
from pathlib import Path
from time import process_time
from typing import NamedTuple

from game.engine.cards import parse_card
from game.engine.position import Position
from game.engine.ruleset import Ruleset
from game.formats.positions import checked_position, read_position, write_position
from game.solver.budget import Budget
from game.solver.outcome import Verdict
from game.solver.solve import solve, try_seed

# No kernel was tuned on these deal numbers.
FIRST_DEAL = 7_000_001


class Case(NamedTuple):
    rules: Ruleset
    position: Position
    known: Verdict = Verdict.UNKNOWN
    """Another solver's verdict."""


class Trial(NamedTuple):
    case: Case
    verdict: Verdict
    actions: int
    seconds: float
    longest_gap: float
    """The longest that a cancel would have had to wait."""

    @property
    def contradicts(self) -> bool:
        return {self.verdict, self.case.known} == {Verdict.WIN, Verdict.LOSS}


def own_cases(rules: Ruleset, deals: int) -> list[Case]:
    return [Case(rules, rules.deal(FIRST_DEAL + number)) for number in range(deals)]


def in_suits(rules: Ruleset, *columns: str) -> Position:
    """A table with each column of ranks once in every suit."""
    piles = [tuple(parse_card(r + suit) for r in ranks) for ranks in columns for suit in "CDHS"]
    return checked_position(rules, dict(zip(rules.tableau, piles, strict=True)))


def read_cases(folder: Path) -> Iterator[Case]:
    for path in sorted(folder.glob("*.jsonl")):
        for line in path.read_text(encoding="utf-8").splitlines():
            if line.strip():
                document = json.loads(line)
                yield Case(*read_position(document), Verdict(document.get("verdict", "unknown")))


def run_trial(case: Case, seconds: float) -> Trial:
    began = last = process_time()
    longest = 0.0

    def note_gap() -> bool:
        nonlocal last, longest
        now = process_time()
        last, longest = now, max(longest, now - last)
        return False

    outcome = solve(case.rules, case.position, Budget(seconds=seconds, interrupted=note_gap))
    note_gap()
    return Trial(case, outcome.verdict, len(outcome.line), last - began, longest)


def hunt(rules: Ruleset, deals: int) -> tuple[float, list[int]]:
    """The mean CPU seconds for a winnable deal, and the lengths of the lines found."""
    lengths: list[int] = []
    seeds = count(FIRST_DEAL)
    began = process_time()
    while len(lengths) < deals:
        outcome = try_seed(rules, next(seeds), Budget())
        if outcome.verdict is Verdict.WIN:
            lengths.append(len(outcome.line))
    return (process_time() - began) / deals, lengths


def peer_seconds(command: Sequence[str]) -> float | None:
    """The CPU time of another program, or None if it is not installed."""
    if shutil.which(command[0]) is None:
        return None
    return _process_seconds(command)


def piped_seconds(cases: Sequence[Case]) -> float:
    """The CPU time of the whole command that reads, solves and prints these positions."""
    lines = (json.dumps(write_position(case.rules, case.position)) for case in cases)
    command = (sys.executable, "-m", "game", "solve", "-", "--json")
    return _process_seconds(command, "\n".join(lines))


def _process_seconds(command: Sequence[str], given: str = "") -> float:
    before = os.times()
    subprocess.run(command, input=given, text=True, stdout=subprocess.DEVNULL, check=True)
    after = os.times()
    user = after.children_user - before.children_user
    return user + after.children_system - before.children_system


def peak_megabytes() -> float | None:
    if sys.platform == "win32":
        return None
    else:  # noqa: RET505  (so that mypy skips it on Windows)
        import resource

        unit = 1 if sys.platform == "darwin" else 1024
        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 2**20
