"""How often following fair hints wins: `python -m tools.bench.fair`."""

import argparse
import sys
from math import sqrt
from time import process_time
from typing import NamedTuple

from game.engine.actions import DRAW, REDEAL, Action
from game.engine.errors import UnreadableError
from game.engine.ruleset import Ruleset
from game.engine.shuffle import checked_seed
from game.rulesets.registry import ruleset
from game.solver.fair import fair_advice, forget
from game.solver.search import is_compiled

FIRST_DEAL = 7_000_001
DEALS = 200
DEFAULT_GAME = "klondike,draw=3"
TARGET = "required 35%, aim 47.6%, at 1 s a hint and about 10 s a game"
MOST_HINTS = 5000
IDLE_TURNS = (200, 2000)
Z_95 = 1.96


class Played(NamedTuple):
    won: bool
    hints: int
    seconds: float
    longest_hint: float


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(description="Follow fair hints, in CPU time on one core.")
    add = parser.add_argument
    add("--game", default=DEFAULT_GAME, help=f"a game and its options (default {DEFAULT_GAME})")
    add("--most", type=int, default=DEALS, metavar="N", help=f"play N deals (default {DEALS})")
    add("--first", type=int, default=FIRST_DEAL, metavar="DEAL", help="the first deal number")
    args = parser.parse_args(argv)
    if args.most < 1:
        parser.error("--most must be at least 1")
    name, *options = args.game.split(",")
    try:
        rules = ruleset(name, dict(option.partition("=")[::2] for option in options))
        seeds = range(checked_seed(args.first), checked_seed(args.first + args.most - 1) + 1)
    except UnreadableError as error:
        parser.error(str(error))
    if not is_compiled():
        print("The solver is not compiled: these are the general search's figures.\n")

    games = [play(rules, seed) for seed in seeds]
    count, won = len(games), sum(game.won for game in games)
    share = won / count
    margin = Z_95 * sqrt(share * (1 - share) / count)
    print(f"{args.game}, deals {seeds[0]}-{seeds[-1]}")
    print(f"Won: {won} of {count}, {share:.1%} +/- {margin:.1%}")
    print(f"Hints a game: {sum(game.hints for game in games) / count:.0f}")
    times = [game.seconds for game in games]
    print(f"CPU a game: mean {sum(times) / count:.2f} s, longest {max(times):.2f} s")
    print(f"Longest hint: {max(game.longest_hint for game in games):.2f} s")
    if args.game == DEFAULT_GAME:
        print(f"Target: {TARGET}")
        for turns in IDLE_TURNS:
            seconds = first_hint_seconds(rules, seeds[0], turns)
            print(f"A first hint after {turns} turns of the stock: {seconds:.2f} s")
    return 0


def first_hint_seconds(rules: Ruleset, seed: int, turns: int) -> float:
    """The dearest history: after the first pass, no action shows a card or follows a hint."""
    position = start = rules.deal(seed)
    actions = []
    for _ in range(turns):
        actions.append(DRAW if rules.allows(position, DRAW) else REDEAL)
        position = rules.apply(position, actions[-1])
    forget()
    began = process_time()
    fair_advice(rules, start, actions)
    return process_time() - began


def play(rules: Ruleset, seed: int) -> Played:
    """Ask for a hint before every action, and take it."""
    position = start = rules.deal(seed)
    actions: list[Action] = []
    times = []
    while len(actions) < MOST_HINTS:
        began = process_time()
        line = fair_advice(rules, start, actions).line
        times.append(process_time() - began)
        if not line:
            return Played(rules.won(position), len(actions), sum(times), max(times))
        if not rules.allows(position, line[0]):
            raise RuntimeError(f"deal {seed}: the hint {line[0]} is illegal after {actions}")
        position = rules.apply(position, line[0])
        actions.append(line[0])
    raise RuntimeError(f"deal {seed}: no end after {MOST_HINTS} hints")


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
