"""The grades' benchmark: `python -m tools.bench.grades`."""

import argparse
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count, islice
from math import sqrt
from random import Random
from statistics import fmean, stdev
from time import process_time

from game.engine.options import spelled
from game.engine.ruleset import Ruleset
from game.rulesets.registry import BEST_KNOWN, patiences
from game.solver.budget import Budget
from game.solver.grades import Grade, grade_of
from game.solver.grades.ease import ease_of, scale_from
from game.solver.grades.scales import OTHER_PLAYOUTS, SCALES, scale_name
from game.solver.grades.simple_player import play_out
from game.solver.outcome import Verdict
from game.solver.search import is_compiled
from game.solver.solve import can_hunt, try_seed
from tools.cross_check.talons import distinct_variants

FIRST_CALIBRATION_DEAL = 8_000_001
FIRST_TRIAL_DEAL = 9_000_001
DEALS = 100
GAMES_A_DEAL = 4
REQUIRED_SECONDS = 1


@dataclass
class Record:
    """The simple player's means on each deal of one grade."""

    wins: list[float] = field(default_factory=list)
    gains: list[float] = field(default_factory=list)

    def play(self, rules: Ruleset, seed: int, games: int) -> None:
        # Grading seeds its chance with the bare deal number, so these games are independent.
        start, chance = rules.deal(seed), Random(f"trial {seed}")
        playouts = (play_out(rules, start, chance, Budget()) for _ in range(games))
        ends = [played.end for played in playouts if played]
        self.wins.append(fmean(map(rules.won, ends)))
        self.gains.append(fmean(map(rules.progress, ends)) - rules.progress(start))

    def won(self) -> str:
        if len(self.wins) < 2:
            return "-"
        return f"{100 * fmean(self.wins):.1f} ±{100 * stdev(self.wins) / sqrt(len(self.wins)):.1f}"

    def gained(self) -> str:
        return f"{fmean(self.gains):.0f}" if self.gains else "-"


def main(argv: list[str]) -> int:
    """The status is 1 if some grade takes too long to find."""
    args = _parser().parse_args(argv)
    if not is_compiled():
        print("The solver is not compiled: these are the general search's figures.\n")
    chosen = [
        rules
        for game in args.games
        for rules in ([patiences()[game]()] if args.defaults else distinct_variants(game))
        if can_hunt(rules)
    ]
    if args.calibrate:
        first_of_each: dict[str, Ruleset] = {}
        for rules in chosen:
            first_of_each.setdefault(scale_name(rules), rules)
        for rules in first_of_each.values():
            _print_scale(rules, args.deals)
        return 0
    print(f"{'':42}{'deals':^12}{'won, %':^33}{'progress gained':^18}{'hunt, ms':^18}".rstrip())
    print(
        f"{'':42}" + "".join(f"{g[0].upper():>{width}}" for width in (4, 11, 6, 6) for g in Grade)
    )
    slowest = [_print_trial(rules, args.deals, args.plays) for rules in chosen]
    return int(any(seconds > REQUIRED_SECONDS for seconds in slowest))


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description="Measure the grades, in CPU time on one core.")
    add = parser.add_argument
    add("--games", nargs="+", choices=patiences(), default=list(BEST_KNOWN), metavar="GAME")
    add("--defaults", action="store_true", help="only each game's default options")
    add("--deals", type=_positive, default=DEALS, metavar="N", help="winnable deals a row")
    add("--plays", type=_positive, default=GAMES_A_DEAL, metavar="N", help="games on each deal")
    add("--calibrate", action="store_true", help="print new thresholds instead")
    return parser


def _positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("must be at least 1")
    return int(text)


def _print_trial(rules: Ruleset, deals: int, games: int) -> float:
    """Returns the mean seconds of the slowest grade's hunt."""
    records = {grade: Record() for grade in Grade}
    began = process_time()
    graded = list(islice(_graded(rules), deals))
    seconds = process_time() - began
    for seed, grade in graded:
        records[grade].play(rules, seed, games)
    # A hunt does the same work on each deal number, whichever grade it is after.
    hunts = [seconds / len(r.wins) if r.wins else float("inf") for r in records.values()]
    cells = [
        *(f"{len(record.wins):4}" for record in records.values()),
        *(f"{record.won():>11}" for record in records.values()),
        *(f"{record.gained():>6}" for record in records.values()),
        *(f"{1000 * hunt:6.0f}" for hunt in hunts),
    ]
    print(f"{_label(rules):42}" + "".join(cells), flush=True)
    return max(hunts)


def _graded(rules: Ruleset) -> Iterator[tuple[int, Grade]]:
    for seed in count(FIRST_TRIAL_DEAL):
        if grade := grade_of(rules, seed, Budget()):
            yield seed, grade


def _label(rules: Ruleset) -> str:
    changed = [
        f"{option.name}={spelled(rules.options[option.name])}"
        for option in rules.known_options
        if rules.options[option.name] != option.default
    ]
    return ",".join([rules.id, *changed])


def _print_scale(rules: Ruleset, deals: int) -> None:
    name = scale_name(rules)
    playouts = SCALES[name].playouts if name in SCALES else OTHER_PLAYOUTS
    winnable = (
        seed
        for seed in count(FIRST_CALIBRATION_DEAL)
        if try_seed(rules, seed, Budget()).verdict is Verdict.WIN
    )
    sample = (ease_of(rules, seed, playouts, Budget()) for seed in islice(winnable, deals))
    _, medium, easy = scale_from(playouts, [ease for ease in sample if ease])
    print(f'    "{name}": Scale({playouts}, Ease{medium[:2]}, Ease{easy[:2]}),', flush=True)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
