"""The commands that search: `deal`, `solve`, `hint` and `review`."""

import os
import random
import sys
from argparse import Namespace
from collections.abc import Iterator
from itertools import groupby, islice
from time import process_time
from typing import NamedTuple

from game.cli.hinting import book_of, hint_for
from game.cli.inputs import Puzzle, named_game, puzzles, saved_game
from game.cli.printing import emit, position_text, wrapped
from game.engine.errors import InputError
from game.engine.ruleset import Ruleset
from game.engine.shuffle import LAST_DEAL, LAST_NEW_DEAL
from game.rulesets.codes import parse_code, write_code
from game.solver.accelerators import UNCOMPILED, kernel_for
from game.solver.budget import Budget
from game.solver.fair import fair_advice
from game.solver.grades import Grade, try_graded
from game.solver.hints import Hint, fair_hint
from game.solver.outcome import Outcome, Verdict
from game.solver.process.batch import spread
from game.solver.process.jobs import Solve
from game.solver.review import REVIEW_SECONDS, Review
from game.solver.search import is_compiled
from game.solver.solve import Shortage, can_hunt, shortage, try_seed
from game.solver.solve import solve as solve_position
from game.storage.positions import write_position

_MARK_WORDS = {Verdict.WIN: "winnable", Verdict.LOSS: "lost", Verdict.UNKNOWN: "not known"}
_VERDICT_WORDS = {
    Verdict.WIN: "win",
    Verdict.LOSS: "loss: no line wins",
    Verdict.UNKNOWN: "unknown: no win found, and no loss proved",
}


def deal(arguments: Namespace) -> None:
    rules, first, _ = parse_code(arguments.what)
    first = first or random.randint(1, LAST_NEW_DEAL)
    if first + arguments.count - 1 > LAST_DEAL:
        raise InputError(
            f"{arguments.count} deals from {first} run past the last number, {LAST_DEAL}"
        )
    seeds = range(first, LAST_DEAL + 1)
    if not (arguments.winnable or arguments.grade):
        for seed in seeds[: arguments.count]:
            _print_deal(arguments, rules, seed)
        return
    if not can_hunt(rules):
        raise InputError(
            f"proving deals of {write_code(rules)} needs the compiled solver, and so a C compiler"
        )
    _mention_if_uncompiled()
    found = 0
    for seed, outcome, cpu_ms in islice(_winnable(rules, seeds, arguments.grade), arguments.count):
        _print_deal(arguments, rules, seed, moves=[str(a) for a in outcome.line], cpu_ms=cpu_ms)
        found += 1
    if found < arguments.count:
        raise InputError(f"only {found} deals from {first} to the last number were proved")


def _winnable(
    rules: Ruleset, seeds: range, grade: str | None
) -> Iterator[tuple[int, Outcome, float]]:
    started = process_time()
    for seed in seeds:
        outcome = (
            try_graded(rules, seed, Grade(grade), Budget())
            if grade
            else try_seed(rules, seed, Budget())
        )
        if outcome.verdict is Verdict.WIN:
            yield seed, outcome, _ms_since(started)
            started = process_time()


def _print_deal(
    arguments: Namespace,
    rules: Ruleset,
    seed: int,
    moves: list[str] | None = None,
    cpu_ms: float = 0,
) -> None:
    position, code = rules.deal(seed), write_code(rules, seed)
    data = {**write_position(rules, position, begun=False), "seed": seed, "code": code}
    text = f"{code}\n{position_text(rules, position)}"
    if moves is not None:
        data |= {"moves": moves, "cpu_ms": cpu_ms}
        data |= {"grade": arguments.grade} if arguments.grade else {}
        text += "\n" + wrapped("wins", moves)
    emit(arguments.json, data, text)


def solve(arguments: Namespace) -> None:
    jobs = [
        Solve.of(rules, position, arguments.seconds)
        for rules, position, _ in puzzles(arguments.what, named_game(arguments))
    ]
    _mention_if_uncompiled()
    many = len(jobs) > 1
    results = _solved(jobs, arguments.jobs)
    if many and sys.stderr.isatty():
        results = _with_progress(results, len(jobs))
    for number, solved in enumerate(results, start=1):
        verdict, moves, cpu_ms, ran_out = solved
        data: dict[str, object] = {"verdict": verdict, "moves": moves, "cpu_ms": cpu_ms}
        text = "" if arguments.json else f"{number}: " * many + _solved_text(solved)
        emit(arguments.json, data | ({"ran_out": ran_out} if ran_out else {}), text)


class _Solved(NamedTuple):
    verdict: Verdict
    moves: list[str]
    cpu_ms: float
    ran_out: Shortage | None


def _solved_text(solved: _Solved) -> str:
    verdict, moves, cpu_ms, ran_out = solved
    text = _VERDICT_WORDS[verdict] + f"; {ran_out} ran out" * bool(ran_out)
    text += f" in {len(moves)} actions" * bool(moves) + f" ({cpu_ms:.0f} ms)"
    return text + f"\n{wrapped('', moves)}" * bool(moves)


def _with_progress(results: Iterator[_Solved], total: int) -> Iterator[_Solved]:
    """The bar is off the screen while each result is printed."""
    from tqdm import tqdm  # Here, because every other use would pay for the import.

    with tqdm(total=total, unit="deal", leave=False) as progress:
        for solved in results:
            progress.clear()
            yield solved
            progress.update()
            progress.refresh()


def _solved(jobs: list[Solve], processes: int) -> Iterator[_Solved]:
    processes = min(processes, len(jobs), 4 * (os.cpu_count() or 1))
    if processes == 1:
        yield from map(_solve_one, jobs)
        return
    yield from spread(_solve_one, jobs, processes, _Solved(Verdict.UNKNOWN, [], 0.0, None))


def _solve_one(job: Solve) -> _Solved:
    rules, position = job.variant.rules(), job.position()
    kernel_for(rules)  # Loading it is no part of the search's time.
    started, budget = process_time(), Budget(seconds=job.seconds)
    outcome = solve_position(rules, position, budget)
    moves = [str(action) for action in outcome.line if outcome.verdict is Verdict.WIN]
    return _Solved(outcome.verdict, moves, _ms_since(started), shortage(outcome, budget))


def hint(arguments: Namespace) -> None:
    asked = puzzles(arguments.what, named_game(arguments), fair=arguments.fair)
    _mention_if_uncompiled()
    for puzzle in asked:
        found = _fair_hint(puzzle) if arguments.fair else hint_for(puzzle)
        move = str(found.move) if found.move else None
        data: dict[str, object] = {"move": move, "verdict": found.verdict, "reason": found.reason}
        emit(arguments.json, data, f"{move}: {found.reason}" if move else found.reason)


def _fair_hint(puzzle: Puzzle) -> Hint:
    rules, position, game = puzzle
    start, actions = (game.start, game.actions) if game else (position, [])
    return fair_hint(rules, position, fair_advice(rules, start, actions))


def review(arguments: Namespace) -> None:
    game = saved_game(arguments.what)
    _mention_if_uncompiled()
    found = Review(game, book_of(game))
    while (index := found.wanted) is not None:
        budget = Budget(seconds=REVIEW_SECONDS)
        found.record(index, solve_position(game.rules, found.positions[index], budget))
    marks = [mark or Verdict.UNKNOWN for mark in found.marks]
    last = found.last_winnable
    better = found.winning_move(last) if last is not None and found.turning_move else None
    data: dict[str, object] = {
        "last_winnable": last,
        "certain": found.certain,
        "timeline": marks,
        "better_move": better and str(better),
        "actions": len(found.actions),
        "solver_actions": found.solver_moves,
    }
    lines, start = [], 0
    for mark, run in groupby(marks):
        end = start + len(list(run))
        lines.append(
            f"After {start}{f' to {end - 1}' * (end - start > 1)} moves: {_MARK_WORDS[mark]}"
        )
        start = end
    lines += filter(None, (found.finding(), found.advice(), found.comparison()))
    emit(arguments.json, data, "\n".join(lines))


def _mention_if_uncompiled() -> None:
    if not is_compiled():
        print(f"cascade: {UNCOMPILED}", file=sys.stderr)


def _ms_since(started: float) -> float:
    return round((process_time() - started) * 1000, 2)
