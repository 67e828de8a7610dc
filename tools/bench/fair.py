"""How often following fair hints wins: `python -m tools.bench.fair`."""

import argparse
import random
import sys
from math import sqrt
from time import process_time
from typing import Final, NamedTuple

from game.engine.actions import DRAW_ONE, Action
from game.engine.errors import InputError
from game.engine.ruleset import Ruleset
from game.engine.shuffle import checked_seed
from game.rulesets.codes import parse_code
from game.solver.budget import Budget
from game.solver.fair import fair_advice, fair_moves, forget
from game.solver.outcome import Verdict
from game.solver.search import is_compiled
from game.solver.solve import solve, try_seed

FIRST_DEAL: Final = 7_000_001
DEALS: Final = 200
TABLE: Final = (
    "golf",
    "golf,wrap=true",
    "tripeaks",
    "pyramid",
    "klondike,draw=3",
    "klondike,draw=1",
    "yukon",
    "spider,suits=1",
    "spider,suits=2",
    "spider,suits=4",
)
# The solver decides these outright, so their share is of the deals that can be won.
OF_WINNABLE: Final = ("pyramid",)
MOST_HINTS: Final = 5000
WANDERS: Final = (15, 255, 2047)
Z_95: Final = 1.96

_ROW: Final = "{:<20}{:>12}{:>17}{:>9}{:>9}{:>14}{:>11}"


class Played(NamedTuple):
    won: bool
    hints: int
    seconds: float
    longest_hint: float


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(description="Follow fair hints, in CPU time on one core.")
    add = parser.add_argument
    add("--game", action="append", help="a game and its options, in place of the whole table")
    add("--most", type=int, default=DEALS, metavar="N", help=f"play N deals (default {DEALS})")
    add("--first", type=int, default=FIRST_DEAL, metavar="DEAL", help="the first deal number")
    args = parser.parse_args(argv)
    if args.most < 1:
        parser.error("--most must be at least 1")
    try:
        games = {code: parse_code(code).rules for code in args.game or TABLE}
        seeds = range(checked_seed(args.first), checked_seed(args.first + args.most - 1) + 1)
    except InputError as error:
        parser.error(str(error))
    if not is_compiled():
        print("The solver is not compiled: these are the general search's figures.\n")
    print(f"Deals {seeds[0]}-{seeds[-1]}. Margins are at 95% confidence, times in CPU seconds.")
    print(f"Of {', '.join(OF_WINNABLE)}, only the deals that can be won count.")
    print(_ROW.format("", "Won", "Share", "A game", "A hint", "A first hint", "Fair deal"))
    for code, rules in games.items():
        print(_row(code, rules, seeds), flush=True)
    return 0


def _row(code: str, rules: Ruleset, seeds: range) -> str:
    games: list[Played] = []
    hunting, found = 0.0, 0
    for seed in seeds:
        began = process_time()
        easy = try_seed(rules, seed, Budget()).verdict is Verdict.WIN
        hunting += process_time() - began
        doubtful = rules.id in OF_WINNABLE and not easy
        if doubtful and solve(rules, rules.deal(seed), Budget()).verdict is Verdict.LOSS:
            continue
        games.append(play(rules, seed))
        if easy:
            hunting += games[-1].seconds
            found += games[-1].won
    if not games:
        return _ROW.format(code, "0 of 0", *"-----")
    won = sum(game.won for game in games)
    return _ROW.format(
        code,
        f"{won} of {len(games)}",
        f"{won / len(games):.1%} +/- {margin(won, len(games)):.1%}",
        f"{sum(game.seconds for game in games) / len(games):.2f}",
        f"{max(game.longest_hint for game in games):.2f}",
        f"{max(first_hint_seconds(rules, seeds[0], length) for length in WANDERS):.2f}",
        f"{hunting / found:.1f}" if found else "-",
    )


def margin(won: int, count: int) -> float:
    """Half of Wilson's interval, which unlike the usual one is not 0 when none or all are won."""
    return Z_95 * sqrt(won * (count - won) / count + Z_95**2 / 4) / (count + Z_95**2)


def first_hint_seconds(rules: Ruleset, seed: int, turns: int) -> float:
    """After random actions, which seldom follow a hint, and with no plan remembered."""
    position = start = rules.deal(seed)
    actions: list[Action] = []
    chooser = random.Random(seed)
    while len(actions) < turns and (moves := [a for a in rules.moves(position) if a != DRAW_ONE]):
        actions.append(chooser.choice(moves))
        position = rules.apply(position, actions[-1])
    forget()
    began = process_time()
    fair_advice(rules, start, actions)
    return process_time() - began


def play(rules: Ruleset, seed: int) -> Played:
    """Take every hint."""
    position = rules.deal(seed)
    times = []
    began = process_time()
    for action, after in fair_moves(rules, position, (), Budget()):
        times.append(process_time() - began)
        if not rules.allows(position, action):
            raise RuntimeError(f"deal {seed}: hint {len(times)}, {action}, is illegal")
        if len(times) == MOST_HINTS:
            raise RuntimeError(f"deal {seed}: no end after {MOST_HINTS} hints")
        position, began = after, process_time()
    hints = len(times)
    times.append(process_time() - began)
    return Played(rules.won(position), hints, sum(times), max(times))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
