"""The commands that weigh a player's moves: `chances` and `review`."""

import sys
from argparse import Namespace
from itertools import groupby
from typing import Final

from game.advice.chances import Trial, chances_after
from game.advice.review import REVIEW_SECONDS, Review
from game.cli.hinting import book_of
from game.cli.inputs import Puzzle, puzzles, refuse_challenges, saved_game
from game.cli.printing import emit
from game.engine.errors import InputError
from game.engine.kinds import NotPatienceError
from game.engine.patience import Patience
from game.engine.position import Position
from game.engine.wording import action_words
from game.solver.accelerators import UNCOMPILED
from game.solver.budget import Budget
from game.solver.outcome import Verdict
from game.solver.search import is_compiled
from game.solver.solve import solve

_MARK_WORDS: Final = {
    Verdict.WIN: "winnable",
    Verdict.LOSS: "lost",
    Verdict.UNKNOWN: "not known",
}


def chances(arguments: Namespace) -> None:
    asked = puzzles(arguments.what, arguments.game, fair=True)
    refuse_challenges((puzzle.game for puzzle in asked), "chances")
    trials = [_chances_in(puzzle) for puzzle in asked]
    mention_if_uncompiled()
    for number, (puzzle, trial) in enumerate(zip(asked, trials, strict=True), start=1):
        trial.run()
        moves = [tally._asdict() | {"move": str(tally.move)} for tally in trial.tallies()]
        text = _chances_text(trial, puzzle.position)
        if len(asked) > 1:
            text = f"{number}: {text}"
        emit(arguments.json, {"samples": trial.samples, "moves": moves}, text)


def _chances_in(puzzle: Puzzle) -> Trial:
    if (game := puzzle.game) is None:
        return chances_after(puzzle.rules, puzzle.position)
    trial = chances_after(game.rules, game.start, game.actions)
    if game.guessed and trial.nothing_unseen and trial.moves:
        raise InputError(
            "the save's ?? cards were guessed and none is still hidden, "
            "so the counts would only be about that guess"
        )
    return trial


def _chances_text(trial: Trial, position: Position) -> str:
    if not trial.moves:
        return "The game is won." if trial.rules.won(position) else "No moves left."
    lines = [
        "No card is hidden, so there is nothing to shuffle."
        if trial.nothing_unseen
        else f"Each move was tried in the same {trial.samples} shuffles of the hidden cards.\n"
        "This compares moves. It is not your chance of winning.",
        f"{'won':>5}{'lost':>6}{'unknown':>9}  move",
    ]
    for move, won, lost, unknown in trial.tallies():
        words = action_words(trial.rules, position, move)
        lines.append(f"{won:>5}{lost:>6}{unknown:>9}  {move}: {words}")
    return "\n".join(lines)


def review(arguments: Namespace) -> None:
    game = saved_game(arguments.what)
    if not isinstance(game, Patience):
        raise NotPatienceError(game.rules)
    refuse_challenges([game], "review")
    if game.guessed:
        raise InputError(
            f"{arguments.what}: {game.guessed} of its cards were written ?? and guessed, "
            "and a review needs to know them all"
        )
    mention_if_uncompiled()
    found = Review(game, book_of(game))
    while (index := found.wanted) is not None:
        budget = Budget(seconds=REVIEW_SECONDS)
        found.record(index, solve(game.rules, found.positions[index], budget))
    while trial := found.blame and found.blame.wanted:
        trial.run()
    marks = [mark or Verdict.UNKNOWN for mark in found.marks]
    last, earlier = found.last_winnable, found.earlier_mistake
    better = found.winning_move(last) if last is not None and found.turning_move else None
    data: dict[str, object] = {
        "last_winnable": last,
        "certain": found.certain,
        "kind": found.kind,
        "earlier_mistake": earlier and earlier.after,
        "timeline": marks,
        "better_move": better and str(better),
        "actions": len(found.actions),
        "solver_actions": found.solver_moves,
    }
    lines, start = [], 0
    for mark, run in groupby(marks):
        end = start + len(list(run))
        span = f"{start} to {end - 1}" if end - start > 1 else start
        lines.append(f"After {span} moves: {_MARK_WORDS[mark]}")
        start = end
    lines += [found.account(), found.why_lost(), found.advice()]
    if found.rules.won(found.positions[-1]):
        lines.append(found.comparison())
    emit(arguments.json, data, "\n".join(filter(None, lines)))


def mention_if_uncompiled() -> None:
    if not is_compiled():
        print(f"cascade: {UNCOMPILED}", file=sys.stderr)
