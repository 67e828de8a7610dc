"""Measures the allowance that lets a third of the fair player's wins make par."""

import argparse
import sys
from itertools import count
from time import process_time
from typing import Final

from game.advice.par import is_played_for_score, par_from, par_line, score_of
from game.rulesets.codes import parse_code
from game.rulesets.games import SHIPPED_GAMES
from game.solver.budget import Budget
from game.solver.fair.deals import try_fair
from game.solver.fair.sight import deals_hidden_cards
from game.solver.outcome import Verdict

VARIANTS: Final = ("klondike,draw=3", "spider,suits=2", "spider,suits=4", "golf,wrap=true")
"""Measured apart from their games' defaults."""


def measure(code: str, first: int, most_wins: int, seconds: float) -> str:
    rules, started = parse_code(code).rules, process_time()
    by_score, made, par_seconds = is_played_for_score(rules), 0, 0.0
    shares: list[float] = []
    for seed in count(first):
        if len(shares) == most_wins or process_time() - started > seconds:
            break
        fair = try_fair(rules, seed, Budget())
        if fair.verdict is not Verdict.WIN:
            continue
        before = process_time()
        line = par_line(rules, seed, Budget())
        par_seconds += process_time() - before
        par = par_from(rules, seed, line).value
        if by_score:
            score = score_of(rules, seed, fair.line)
            shares.append(100 * score / score_of(rules, seed, line))
            made += score >= par
        else:
            shares.append(100 * len(fair.line) / len(line))
            made += len(fair.line) <= par
    if not shares:
        return f"# {code}: no fair win"
    third = round(sorted(shares, reverse=by_score)[(len(shares) - 1) // 3])
    allowance = min(third, 100) if by_score else max(third, 100)
    cost = par_seconds / len(shares)
    return f'"{code}": {allowance},  # {made} of {len(shares)} make par now; {cost:.2f} s a par'


def main(argv: list[str]) -> int:
    hidden = [game.id for game in SHIPPED_GAMES if deals_hidden_cards(game())]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("codes", nargs="*", default=[*hidden, *VARIANTS], metavar="CODE")
    parser.add_argument("--first", type=int, default=5_000_001, help="the first deal number")
    parser.add_argument("--wins", type=int, default=30, help="the most fair wins for each")
    parser.add_argument("--seconds", type=float, default=20, help="CPU time for each")
    arguments = parser.parse_args(argv)
    for code in arguments.codes:
        print(measure(code, arguments.first, arguments.wins, arguments.seconds), flush=True)
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
