"""Cross-checks the losses that the Klondike, Golf, TriPeaks and Pyramid kernels claim.

Wins need no check, since they are replayed. A pruning rule that drops the only win shows at the
edge between won and lost, so positions are taken from there: the first that random play loses.

Run `python -m tools.cross_check.talons`.
"""

import argparse
import sys
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import count, islice
from random import Random

from game.engine.cards import KING, SUITS, Card, Pile, numbered
from game.engine.piles import STOCK
from game.engine.position import Position
from game.engine.ruleset import Ruleset, wins
from game.rulesets.games.klondike import Klondike
from game.rulesets.registry import patiences, variants
from game.solver.accelerators import kernel_for
from game.solver.budget import Budget
from game.solver.kernels.common.memo import Memo
from game.solver.kernels.described.descriptions import described_as
from game.solver.kernels.klondike.model import Deal
from game.solver.kernels.klondike.orbit import Orbit
from game.solver.kernels.klondike.proof import Proof
from game.solver.outcome import Outcome, Verdict
from game.solver.search import search

CHECKED_GAMES = ("klondike", "golf", "tripeaks", "pyramid")
KERNEL_NODES = 100_000
UNPRUNED_NODES = 1_000
RANDOM_MOVES = 30
LATE_ACTIONS = 30
CONFIRMED, TOO_BIG, WRONG = "confirmed", "too big", "WRONG"


def distinct_variants(game: str) -> list[Ruleset]:
    """One of each set of variants that differ only in how they are scored."""
    return [
        rules
        for rules in variants(patiences()[game])
        if not rules.options.get("timed") and rules.options.get("scoring") != "none"
    ]


def own_variants(game: str) -> list[Ruleset]:
    """Those that the game's own kernel searches. `described_check` has the others."""
    return [rules for rules in distinct_variants(game) if not described_as(rules)]


def kernel_outcome(rules: Ruleset, position: Position, nodes: int = KERNEL_NODES) -> Outcome:
    """Straight from the kernel: `solve` would cover up a bad line with the general search."""
    kernel = kernel_for(rules)
    assert kernel is not None, "the solver is not compiled"
    outcome = kernel.solve(rules, position, Budget(nodes))
    assert outcome is not None, f"declined {position}"
    assert outcome.verdict is not Verdict.WIN or wins(rules, position, outcome.line), position
    return outcome


def pruned_verdict(rules: Ruleset, position: Position) -> Verdict:
    if not isinstance(rules, Klondike):
        return kernel_outcome(rules, position).verdict
    # Without the beam, whose wins would hide a false loss.
    memo = Memo(Budget(KERNEL_NODES))
    proof = Proof(Orbit(Deal(rules, position)), memo, eased=False)
    proof.decide()
    return memo.verdict(proof.won)


def random_play(rules: Ruleset, position: Position, random: Random) -> Iterator[Position]:
    while not rules.won(position) and (moves := rules.search_moves(position)):
        position = rules.apply(position, random.choice(moves))
        yield position


def small_klondike(rules: Ruleset, random: Random) -> Position:
    """Most cards at home, and the rest dealt to a few deep columns and a short talon."""
    base = random.randint(5, 9)
    heights = [min(base + random.randint(-2, 3), KING) for _ in SUITS]
    pack = numbered(rules.pack())
    piles: dict[str, Pile] = {
        name: tuple(card for card in pack if card.suit == suit and card.rank <= heights[suit])
        for suit, name in enumerate(rules.foundations)
    }
    left = [card for card in pack if card.rank > heights[card.suit]]
    random.shuffle(left)
    talon = random.randint(0, min(12, len(left) // 2))
    piles[STOCK] = tuple(left[:talon])
    columns: list[list[Card]] = [[] for _ in range(random.randint(2, len(rules.tableau)))]
    for place, card in enumerate(left[talon:]):
        column = columns[place] if place < len(columns) else random.choice(columns)
        column.append(card)
    for name, column in zip(rules.tableau, columns, strict=False):
        piles[name] = (*(card.face_down() for card in column[:-1]), *column[-1:])
    return rules.position_of(piles)


def late_position(rules: Ruleset, random: Random) -> Position:
    if isinstance(rules, Klondike) and random.random() < 0.9:
        return small_klondike(rules, random)
    position = rules.deal(random.randint(1, 10**9))
    line = kernel_outcome(rules, position).line
    late = 2 * LATE_ACTIONS if isinstance(rules, Klondike) else LATE_ACTIONS
    for action in line[: -random.randint(late // 3, late)]:
        position = rules.apply(position, action)
    return position


def first_lost(rules: Ruleset, start: Position, random: Random) -> Position | None:
    def is_lost(position: Position) -> bool:
        return pruned_verdict(rules, position) is Verdict.LOSS

    played = [start, *islice(random_play(rules, start, random), RANDOM_MOVES)]
    if rules.won(played[-1]) or not is_lost(played[-1]):
        return None
    return played[bisect_left(played, True, key=is_lost)]


def against_unpruned(rules: Ruleset, nodes: int = UNPRUNED_NODES) -> Iterator[str]:
    """Small and late positions, against the general search."""
    for seed in count():
        random = Random(f"{rules} {seed}")
        if position := first_lost(rules, late_position(rules, random), random):
            verdict = search(rules, position, Budget(nodes)).verdict
            yield {Verdict.LOSS: CONFIRMED, Verdict.UNKNOWN: TOO_BIG, Verdict.WIN: WRONG}[verdict]


def against_play(rules: Ruleset) -> Iterator[str]:
    """Whole deals, which are too big for that: no play from a lost position may reach a win."""
    for seed in count():
        random = Random(f"{rules} {seed}")
        if position := first_lost(rules, rules.deal(random.randint(1, 10**9)), random):
            nearby = [rules.apply(position, action) for action in rules.search_moves(position)]
            nearby += islice(random_play(rules, position, random), 0, RANDOM_MOVES, 3)
            verdicts = {pruned_verdict(rules, other) for other in nearby}
            yield WRONG if Verdict.WIN in verdicts else CONFIRMED


def tally(results: Iterable[str], confirmed: int) -> Counter[str]:
    """Go on until enough are confirmed, or one is wrong."""
    counts: Counter[str] = Counter()
    for result in results:
        counts[result] += 1
        if counts[CONFIRMED] == confirmed or result == WRONG:
            break
    return counts


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(description="Cross-check the kernels' losses.")
    parser.add_argument("--games", nargs="+", choices=CHECKED_GAMES, default=CHECKED_GAMES)
    parser.add_argument("--small", type=int, default=500, help="small losses for each variant")
    parser.add_argument("--whole", type=int, default=100, help="whole-deal losses for each variant")
    args = parser.parse_args(argv)
    wrong = 0
    for game in args.games:
        for rules in own_variants(game):
            small = tally(against_unpruned(rules), args.small)
            whole = tally(against_play(rules), args.whole)
            print(f"{rules}: small {dict(small)}, whole {dict(whole)}", flush=True)
            wrong += small[WRONG] + whole[WRONG]
    return int(wrong > 0)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
