"""The solver's benchmark: `python -m tools.bench.solver`."""

import argparse
import sys
from collections import Counter
from collections.abc import Sequence
from itertools import islice
from pathlib import Path
from statistics import mean, median

from game.engine.cards import make_pack
from game.engine.options import spelled
from game.engine.ruleset import Ruleset
from game.rulesets.registry import patiences, ruleset
from game.solver.budget import Budget
from game.solver.outcome import Verdict
from game.solver.search import is_compiled
from game.solver.solve import solve
from tools.bench import solver_targets as targets
from tools.bench.solver_players import PLAYERS, reached_by
from tools.bench.solver_trials import (
    FIRST_DEAL,
    Case,
    Trial,
    hunt,
    in_suits,
    own_cases,
    peak_megabytes,
    peer_seconds,
    piped_seconds,
    read_cases,
    run_trial,
)
from tools.cross_check.talons import distinct_variants

SHARE_DEALS = 2000
HUNTED_DEALS = 40
MORE_HUNTED_DEALS = 20
PLAYED_DEALS = 20


def main(argv: list[str]) -> int:
    """The status is 1 if a verdict contradicts a known one."""
    args = _parser().parse_args(argv)
    if not is_compiled():
        print("The solver is not compiled: these are the general search's figures.\n")
    if args.shares:
        _print_shares(args.games, args.most)
        return 0
    given = list(read_cases(args.deals)) if args.deals else None
    if given == []:
        print(f"no positions in {args.deals}/*.jsonl", file=sys.stderr)
        return 2

    trials = _print_decided(args.games, given, args.most)
    trials += _print_more(args.games, given, args.most)
    trials += _print_played(args.games, min(args.most, PLAYED_DEALS))
    if "freecell" in args.games:
        trials += _print_freecell(args.most)
    if "forty_thieves" in args.games:
        _print_thieves(args.most)
    _print_hunts(args.games, min(args.most, HUNTED_DEALS))
    if args.long:
        undecided = {repr(t.case.rules): t.case for t in trials if t.verdict is Verdict.UNKNOWN}
        trials += [run_trial(case, args.long) for case in undecided.values()]
    _print_limits(trials)
    return int(any(trial.contradicts for trial in trials))


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description="Measure the solver, in CPU time on one core.")
    add = parser.add_argument
    add("--deals", type=Path, metavar="FOLDER", help="JSON Lines files of positions and verdicts")
    add("--games", nargs="+", choices=list(patiences()), default=list(patiences()), metavar="GAME")
    add("--most", type=_positive, default=SHARE_DEALS, metavar="N", help="at most N deals a row")
    add("--long", type=float, metavar="S", help="give one undecided deal of each row S seconds")
    add("--shares", action="store_true", help="print the winnable shares instead")
    return parser


def _positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("must be at least 1")
    return int(text)


def _rules(code: str) -> Ruleset:
    game, *options = code.split(",")
    return ruleset(game, dict(option.split("=") for option in options))


def _row(label: str, *cells: object, note: str = "") -> None:
    print(f"{label:44}{''.join(f'{cell!s:>10}' for cell in cells)}  {note}".rstrip(), flush=True)


def _per_cent(share: int | None) -> str:
    return "" if share is None else f"{share}%"


def _median_line(trials: Sequence[Trial]) -> str:
    lengths = [trial.actions for trial in trials if trial.verdict is Verdict.WIN]
    return f"{median(lengths):.0f}" if lengths else ""


def _cases(rules: Ruleset, given: list[Case] | None, own: int, most: int) -> list[Case]:
    if given is None:
        return own_cases(rules, min(own, most))
    return [case for case in given if repr(case.rules) == repr(rules)][:most]


def _print_decided(games: list[str], given: list[Case] | None, most: int) -> list[Trial]:
    headings = ("deals", "decided", "required", "aim", "mean ms", "line", "wait ms")
    _row("Decided in time", *headings, note="best peer")
    every: list[Trial] = []
    for target in targets.TARGETS:
        rules = _rules(target.code)
        if rules.id not in games:
            continue
        cases = _cases(rules, given, target.deals, most)
        trials = [run_trial(case, target.seconds) for case in cases]
        if trials:
            decided = sum(trial.verdict is not Verdict.UNKNOWN for trial in trials)
            _row(
                f"{target.code} in {target.seconds:g} s",
                len(trials),
                f"{decided / len(trials):.1%}",
                _per_cent(target.required),
                _per_cent(target.aim),
                f"{1000 * sum(trial.seconds for trial in trials) / len(trials):.1f}",
                _median_line(trials),
                f"{1000 * max(trial.longest_gap for trial in trials):.0f}",
                note=target.peer,
            )
        every += trials
    return every


def _print_more(games: list[str], given: list[Case] | None, most: int) -> list[Trial]:
    print()
    headings = ("deals", "decided", "required", "mean ms", "line", "wait ms", "hunt ms")
    _row("More games and house rules, in 1 s", *headings)
    every: list[Trial] = []
    shares: list[float] = []
    slowest_hunt = 0.0
    for code in (*targets.MORE_GAMES, *targets.HOUSE_RULES):
        rules = _rules(code)
        cases = _cases(rules, given, targets.MORE_DEALS, most) if rules.id in games else []
        if not (trials := [run_trial(case, 1) for case in cases]):
            continue
        share = mean(trial.verdict is not Verdict.UNKNOWN for trial in trials)
        best = targets.MORE_GAMES.get(code)
        shares += [share] if best else []
        seconds, _ = hunt(rules, min(most, MORE_HUNTED_DEALS))
        slowest_hunt = max(slowest_hunt, seconds)
        _row(
            code,
            len(trials),
            f"{share:.0%}",
            _per_cent(best and best - targets.MOST_BEHIND),
            f"{1000 * mean(trial.seconds for trial in trials):.1f}",
            _median_line(trials),
            f"{1000 * max(trial.longest_gap for trial in trials):.0f}",
            f"{1000 * seconds:.1f}",
        )
        every += trials
    if shares:
        goal = f"required {targets.MORE_REQUIRED}%, aim {targets.MORE_AIM}%"
        print(f"Mean of {len(shares)} games: {mean(shares):.1%} ({goal})")
    if every:
        goal = f"required {1000 * targets.MORE_HUNT_SECONDS:.0f} ms"
        print(f"Slowest hunt for a winnable deal: {1000 * slowest_hunt:.0f} ms ({goal})")
    return every


def _print_played(games: list[str], deals: int) -> list[Trial]:
    print()
    names = [player.__name__ for player in PLAYERS]
    _row("Decided in 1 s, after play", "deals", *names, "mean ms", "gave up", "wait ms")
    every: list[Trial] = []
    for code in dict.fromkeys(target.code for target in targets.TARGETS):
        rules = _rules(code)
        if rules.id not in games:
            continue
        trials: list[Trial] = []
        shares = []
        for player in PLAYERS:
            positions = islice(reached_by(player, rules, FIRST_DEAL), deals)
            tried = [run_trial(Case(rules, position), 1) for position in positions]
            shares.append(f"{sum(t.verdict is not Verdict.UNKNOWN for t in tried) / deals:.0%}")
            trials += tried
        _row(
            code,
            len(trials),
            *shares,
            f"{1000 * sum(trial.seconds for trial in trials) / len(trials):.1f}",
            sum(trial.verdict is Verdict.UNKNOWN and trial.seconds < 1 for trial in trials),
            f"{1000 * max(trial.longest_gap for trial in trials):.0f}",
        )
        every += trials
    return every


def _print_freecell(most: int) -> list[Trial]:
    rules = ruleset("freecell")
    numbers = targets.FREECELL_DEALS[:most]
    trials = [run_trial(Case(rules, rules.deal(number), Verdict.WIN), 1) for number in numbers]
    won = sum(trial.verdict is Verdict.WIN for trial in trials)
    total = sum(trial.seconds for trial in trials)
    print(
        f"\nFreeCell 1-{numbers[-1]}: {won} won in {total:.2f} s, median line", _median_line(trials)
    )
    if numbers == targets.FREECELL_DEALS:
        peer = peer_seconds(targets.FREECELL_PEER)
        result = f"{peer:.2f} s; ours is {total / peer:.1f} times that" if peer else "not timed"
        print(f"{' '.join(targets.FREECELL_PEER)}: {result} (required 10, aim 2)")
        piped = piped_seconds([trial.case for trial in trials])
        ratio = f", {piped / peer:.1f} times the peer's" if peer else ""
        print(f"Through `cascade solve - --json`: {piped:.2f} s{ratio} (required 7, aim 3)")
    case = Case(rules, rules.deal(targets.LOST_FREECELL_DEAL), Verdict.LOSS)
    lost = run_trial(case, targets.LOST_FREECELL_SECONDS)
    print(f"FreeCell {targets.LOST_FREECELL_DEAL}: {lost.verdict} in {lost.seconds:.2f} s")
    trials.append(lost)
    for name, columns in targets.LOST_FREECELL_LAYOUTS.items() if most == SHARE_DEALS else ():
        case = Case(rules, in_suits(rules, *columns), Verdict.LOSS)
        trials.append(lost := run_trial(case, targets.LOST_LAYOUT_SECONDS))
        print(f"FreeCell, {name}: {lost.verdict} in {lost.seconds:.2f} s")
    return trials


def _print_thieves(most: int) -> None:
    cases = own_cases(ruleset("forty_thieves"), min(most, targets.THIEVES_DEALS))
    verdicts = [solve(c.rules, c.position, Budget(targets.THIEVES_NODES)).verdict for c in cases]
    print(
        f"\nForty Thieves: {verdicts.count(Verdict.WIN)} of {len(cases)} won within "
        f"{targets.THIEVES_NODES:,} nodes (required {targets.THIEVES_WINS_REQUIRED} of "
        f"{targets.THIEVES_DEALS})"
    )


def _print_hunts(games: list[str], deals: int) -> None:
    print()
    _row("A winnable deal", "deals", "mean ms", "required", "line")
    for game in games:
        for rules in distinct_variants(game) if game not in targets.MORE_GAMES else ():
            options = [o for o in rules.known_options if rules.options[o.name] != o.default]
            if any(option.house_rule for option in options):
                continue
            changed = [f"{o.name}={spelled(rules.options[o.name])}" for o in options]
            seconds, lengths = hunt(rules, deals)
            limit = targets.HUNT_SECONDS[len(rules.pack()) // len(make_pack())]
            cells = (f"{1000 * seconds:.1f}", f"{1000 * limit:.0f}", f"{median(lengths):.0f}")
            _row(",".join((game, *changed)), deals, *cells)


def _print_limits(trials: list[Trial]) -> None:
    wrong = [trial for trial in trials if trial.contradicts]
    known = sum(trial.case.known is not Verdict.UNKNOWN for trial in trials)
    print(f"\nContradictions with {known} known verdicts: {len(wrong)}")
    for trial in wrong:
        print(f"  {trial.verdict}: {trial.case.rules} {trial.case.position}")
    if trials:
        slowest = max(trials, key=lambda trial: trial.longest_gap)
        gap = f"{1000 * slowest.longest_gap:.1f} ms, in {slowest.case.rules.id}"
        print(f"Longest wait for a cancel: {gap} (required 50 ms)")
    if megabytes := peak_megabytes():
        print(f"Peak memory: {megabytes:.0f} MB (required 300 MB)")


def _print_shares(games: list[str], deals: int) -> None:
    _row("Winnable, at 1 s a deal", "deals", "won", "lost", "unknown", note="published")
    for code, published in targets.PUBLISHED_WINNABLE.items():
        rules = _rules(code)
        if rules.id in games:
            verdicts = Counter(run_trial(case, 1).verdict for case in own_cases(rules, deals))
            shares = [f"{verdicts[verdict] / deals:.1%}" for verdict in Verdict]
            _row(code, deals, *shares, note=published)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
