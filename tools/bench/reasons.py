"""Measures the share of hinted card moves that come without a reason, game by game."""

import argparse
import random
import sys
from collections.abc import Iterable, Iterator, Sequence
from itertools import count, islice, takewhile
from time import process_time
from typing import Final, NamedTuple

from game.advice.hints import HintBook, HintKind, advise
from game.advice.reasons import reasons_for
from game.engine.actions import DRAW_ONE, Action
from game.engine.position import Position
from game.engine.ruleset import Ruleset
from game.rulesets.codes import parse_code
from game.rulesets.games import SHIPPED_GAMES
from game.solver.fair import fair_advice

VARIANTS: Final = ("klondike,draw=3", "spider,suits=2", "spider,suits=4")
TARGET: Final = 0.1
_RANDOM_MOVES: Final = 8
_SEARCH_SECONDS: Final = 0.5
"""Shorter than a player's hint, so that more deals are tried."""
_MOST_HINTS: Final = 400


class Hinted(NamedTuple):
    position: Position
    line: Sequence[Action]
    fair: bool


def hints_in(rules: Ruleset, seed: int, fair: bool) -> Iterator[Hinted]:
    """Follow the hints through one deal. An even deal starts with a few random moves."""
    start, chooser = rules.deal(seed), random.Random(seed)
    position, book, seen = start, HintBook(rules), set[bytes]()
    actions: list[Action] = []
    for _ in range(0 if seed % 2 else _RANDOM_MOVES):
        if choices := [action for action in rules.moves(position) if action != DRAW_ONE]:
            actions.append(chooser.choice(choices))
            position = rules.apply(position, actions[-1])
    while not rules.won(position):
        seen.add(rules.key(position))
        line: Sequence[Action]
        if fair:
            line = fair_advice(rules, start, actions).line
        else:
            while (hint := book.hint(position, lambda: seen, proved=False)) is None:
                book.remember(position, advise(rules, position, _SEARCH_SECONDS))
            planned = hint.kind is not HintKind.TURN_STOCK
            line = () if hint.move is None else book.line(position) if planned else (hint.move,)
        if not line:
            return
        yield Hinted(position, line, fair)
        actions.append(line[0])
        position = rules.apply(position, line[0])


def hints_for(rules: Ruleset, first: int, fair: bool, seconds: float) -> list[Hinted]:
    """The hints of one deal after another, for about `seconds` of CPU."""
    end = process_time() + seconds
    hints = (hint for seed in count(first) for hint in hints_in(rules, seed, fair))
    return list(islice(takewhile(lambda _hint: process_time() < end, hints), _MOST_HINTS))


def unexplained(rules: Ruleset, hints: Iterable[Hinted]) -> tuple[int, int]:
    """How many of the hints move a card without saying what for, and how many move a card.

    A reason why some other move waits does not count.
    """
    moves = [hint for hint in hints if hint.line[0].target]
    explained = sum(any(one.is_purpose for one in reasons_for(rules, *hint)) for hint in moves)
    return len(moves) - explained, len(moves)


def main(argv: list[str]) -> int:
    games = [*(game.id for game in SHIPPED_GAMES), *VARIANTS]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("codes", nargs="*", default=games, metavar="CODE")
    parser.add_argument("--first", type=int, default=7_000_001, help="the first deal number")
    parser.add_argument("--seconds", type=float, default=5, help="CPU time for each share")
    arguments = parser.parse_args(argv)
    print(f"{'No reason':<20}{'ordinary':>20}{'fair':>20}")
    missed = False
    for code in arguments.codes:
        rules, row = parse_code(code).rules, f"{code:<20}"
        for fair in (False, True):
            hints = hints_for(rules, arguments.first, fair, arguments.seconds)
            without, moves = unexplained(rules, hints)
            share = without / max(1, moves)
            missed |= share >= TARGET
            row += f"{f'{share:.1%} of {moves}':>20}"
        print(row, flush=True)
    return int(missed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
