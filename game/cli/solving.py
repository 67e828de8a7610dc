"""The commands that search: `deal`, `solve` and `hint`."""

import os
import random
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from functools import cache
from itertools import islice
from time import process_time
from typing import NamedTuple, TypeVar

from game.advice.goal_hints import onward_to_goal
from game.advice.par import par_from, par_line
from game.cli.coaching import mention_if_uncompiled
from game.cli.hinting import hint_for
from game.cli.inputs import Puzzle, puzzles, refuse_challenges
from game.cli.printing import emit, position_text, wrapped
from game.engine.actions import Action, parse_action
from game.engine.errors import InputError
from game.engine.goal_words import goal_sentence
from game.engine.position import Position
from game.engine.ruleset import Ruleset, wins
from game.engine.shuffle import LAST_DEAL, LAST_NEW_DEAL
from game.engine.wording import variant_title
from game.formats.positions import write_position
from game.rulesets.codes import parse_code, write_code
from game.solver.accelerators import kernel_for
from game.solver.better_lines import Line
from game.solver.budget import Budget
from game.solver.fair import fair_moves
from game.solver.fair.deals import try_fair
from game.solver.grades import Grade, try_graded
from game.solver.outcome import Outcome, Verdict
from game.solver.solve import Shortage, can_hunt, shortage, try_seed
from game.solver.solve import solve as solve_position
from game.worker.batch import spread
from game.worker.jobs import FairFrom, Pursue, Solve

_VERDICT_WORDS = {
    Verdict.WIN: "win",
    Verdict.LOSS: "loss: no line wins",
    Verdict.UNKNOWN: "unknown: no win found, and no loss proved",
}
_GOAL_WORDS = {
    Verdict.WIN: "win: the goal is met",
    Verdict.LOSS: "loss: no line meets the goal",
    Verdict.UNKNOWN: "unknown: no way to the goal found, and none ruled out",
}
_FAIR_WORDS = {Verdict.WIN: "win", Verdict.UNKNOWN: "unknown: fair hints did not win"}

T = TypeVar("T")
_written: Callable[[Action], str] = cache(str)


def deal(arguments: Namespace) -> None:
    rules, first, _ = parse_code(arguments.what)
    first = first or random.randint(1, LAST_NEW_DEAL)
    if first + arguments.count - 1 > LAST_DEAL:
        raise InputError(
            f"{arguments.count} deals from {first} run past the last number, {LAST_DEAL}"
        )
    seeds = range(first, LAST_DEAL + 1)
    fair = arguments.fair
    if fair and arguments.grade:
        raise InputError("--fair and --grade cannot be combined: fair deals have no grades")
    if not (arguments.winnable or arguments.grade or fair or arguments.par):
        for seed in seeds[: arguments.count]:
            _print_deal(arguments, rules, seed)
        return
    if not can_hunt(rules):
        raise InputError(
            f"proving deals of {write_code(rules)} needs the compiled solver, and so a C compiler"
        )
    mention_if_uncompiled()
    found = 0
    proved = _winnable(rules, seeds, arguments.grade, fair)
    for seed, outcome, cpu_ms in islice(proved, arguments.count):
        line = par_line(rules, seed, Budget()) if arguments.par else outcome.line
        _print_deal(arguments, rules, seed, line, cpu_ms)
        found += 1
    if found < arguments.count:
        raise InputError(f"only {found} deals from {first} to the last number were proved")


def _winnable(
    rules: Ruleset, seeds: range, grade: str | None, fair: bool
) -> Iterator[tuple[int, Outcome, float]]:
    started = process_time()
    for seed in seeds:
        if grade:
            outcome = try_graded(rules, seed, Grade(grade), Budget())
        else:
            outcome = (try_fair if fair else try_seed)(rules, seed, Budget())
        if outcome.verdict is Verdict.WIN:
            yield seed, outcome, _ms_since(started)
            started = process_time()


def _print_deal(
    arguments: Namespace,
    rules: Ruleset,
    seed: int,
    line: Line | None = None,
    cpu_ms: float = 0,
) -> None:
    position, code = rules.deal(seed), write_code(rules, seed)
    data = {**write_position(rules, position, begun=False), "seed": seed, "code": code}
    text = f"{code}\n{position_text(rules, position)}"
    if line is not None:
        moves = [str(action) for action in line]
        data |= {"moves": moves, "cpu_ms": cpu_ms}
        if arguments.par:
            par = par_from(rules, seed, line)
            data["par"] = {par.kind: par.value}
            text += f"\npar: {par.value} {'moves' if par.kind == 'moves' else 'points'}"
        data |= {"grade": arguments.grade} if arguments.grade else {}
        text += "\n" + wrapped("wins", moves)
    emit(arguments.json, data, text)


def solve(arguments: Namespace) -> None:
    asked = puzzles(arguments.what, arguments.game)
    for puzzle in asked:
        if puzzle.game and puzzle.game.guessed:
            raise InputError(
                f"{puzzle.game.guessed} of this save's cards were hidden (??) and dealt at random, "
                "and the solver needs to know them all (hint and chances accept hidden cards)"
            )
    if arguments.fair:
        refuse_challenges((puzzle.game for puzzle in asked), "--fair")
    mention_if_uncompiled()
    many, fair = len(asked) > 1, arguments.fair
    processes = min(arguments.jobs, len(asked), 4 * (os.cpu_count() or 1))
    if fair:
        histories = [(FairFrom.of(p.rules, *_history(p)), arguments.seconds) for p in asked]
        results = _solved(_follow_one, histories, processes)
    elif processes == 1:
        results = (_solve_puzzle(puzzle, arguments.seconds) for puzzle in asked)
    else:
        jobs = [(_question(puzzle, arguments.seconds), arguments.seconds) for puzzle in asked]
        results = _solved(_solve_one, jobs, processes)
    if many and sys.stderr.isatty():
        results = _with_progress(results, len(asked))
    for number, (solved, puzzle) in enumerate(zip(results, asked, strict=True), start=1):
        verdict, moves, cpu_ms, ran_out = solved
        rules = puzzle.rules
        data: dict[str, object] = {"game": rules.id, "options": rules.options}
        data |= {"verdict": verdict, "moves": moves, "cpu_ms": cpu_ms}
        label = f"{number}: " if many else ""
        words = _FAIR_WORDS if fair else _VERDICT_WORDS
        if challenge := puzzle.game and puzzle.game.challenge:
            data["goal"] = challenge.goal.to_json()
            label, words = f"{label}{goal_sentence(challenge)}\n", _GOAL_WORDS
        text = "" if arguments.json else label + _solved_text(rules, solved, words)
        emit(arguments.json, data | ({"ran_out": ran_out} if ran_out else {}), text)


class _Solved(NamedTuple):
    verdict: Verdict
    moves: list[str]
    cpu_ms: float
    ran_out: Shortage | None


def _solved_text(rules: Ruleset, solved: _Solved, words: dict[Verdict, str]) -> str:
    verdict, moves, cpu_ms, ran_out = solved
    text = f"{words[verdict]}; {ran_out} ran out" if ran_out else words[verdict]
    if moves:
        text += f" in {len(moves)} actions"
    text += f" ({cpu_ms:.0f} ms)"
    text += f", as {variant_title(rules)}"
    return f"{text}\n{wrapped('', moves)}" if moves else text


def _with_progress(results: Iterator[_Solved], total: int) -> Iterator[_Solved]:
    """Show a progress bar, which is cleared while each result is printed."""
    from tqdm import tqdm  # Slow to import, and only a batch needs it.

    with tqdm(total=total, unit="deal", leave=False) as progress:
        for solved in results:
            progress.clear()
            yield solved
            progress.update()
            progress.refresh()


def _solved(work: Callable[[T], _Solved], jobs: list[T], processes: int) -> Iterator[_Solved]:
    if processes == 1:
        yield from map(work, jobs)
        return
    yield from spread(work, jobs, processes, _Solved(Verdict.UNKNOWN, [], 0.0, None))


def _question(puzzle: Puzzle, seconds: float) -> Solve | Pursue:
    rules, position, game = puzzle
    if game and game.challenge:
        return Pursue.of(game, game.challenge.proof)
    return Solve.of(rules, position, seconds)


def _solve_one(job: tuple[Solve | Pursue, float]) -> _Solved:
    asked, seconds = job
    if isinstance(asked, Pursue):
        game = asked.game()
        return _solve_puzzle(Puzzle(game.rules, game.position, game), seconds)
    return _solve_puzzle(Puzzle(asked.variant.rules(), asked.position()), seconds)


def _solve_puzzle(puzzle: Puzzle, seconds: float) -> _Solved:
    rules, position, game = puzzle
    kernel_for(rules)  # Load the kernel now, so that loading is not timed as search.
    started, budget = process_time(), Budget(seconds=seconds)
    if game and game.challenge:
        outcome = onward_to_goal(game, game.challenge.proof, budget)
    else:
        outcome = solve_position(rules, position, budget)
    moves = list(map(_written, outcome.line)) if outcome.verdict is Verdict.WIN else []
    return _Solved(outcome.verdict, moves, _ms_since(started), shortage(outcome, budget))


def _follow_one(job: tuple[FairFrom, float]) -> _Solved:
    history, seconds = job
    rules, start = history.variant.rules(), history.start()
    actions = [parse_action(text) for text in history.actions]
    kernel_for(rules)
    started, budget = process_time(), Budget(seconds=seconds)
    line = [action for action, _ in fair_moves(rules, start, actions, budget)]
    verdict = Verdict.WIN if wins(rules, start, actions + line) else Verdict.UNKNOWN
    cut_short = budget.exhausted and verdict is Verdict.UNKNOWN
    moves = [str(action) for action in line]
    return _Solved(verdict, moves, _ms_since(started), Shortage.TIME if cut_short else None)


def _history(puzzle: Puzzle) -> tuple[Position, list[Action]]:
    """The position that the game started from, and the actions played since."""
    game = puzzle.game
    return (game.start, game.actions) if game else (puzzle.position, [])


def hint(arguments: Namespace) -> None:
    asked = puzzles(arguments.what, arguments.game, fair=True)
    if arguments.fair:
        refuse_challenges((puzzle.game for puzzle in asked), "--fair")
    mention_if_uncompiled()
    for puzzle in asked:
        found = hint_for(puzzle, arguments.fair)
        move = str(found.move) if found.move else None
        data: dict[str, object] = {"move": move, "verdict": found.verdict, "reason": found.reason}
        emit(arguments.json, data, f"{move}: {found.reason}" if move else found.reason)


def _ms_since(started: float) -> float:
    return round((process_time() - started) * 1000, 2)
