"""Cross-checks Aces Up's search by rows against one that remembers whole positions.

python -m tools.cross_check.aces_up [--positions N]
"""

import argparse
import sys
from collections import Counter
from collections.abc import Iterator
from itertools import chain, islice
from random import Random
from typing import Final

from game.engine.cards import ACE, Card
from game.engine.piles import STOCK
from game.engine.position import Position
from game.engine.ruleset import Ruleset
from game.rulesets.registry import ruleset
from game.solver.budget import Budget
from game.solver.kernels.described.aces_up import AcesUpKernel
from game.solver.kernels.described.lines import decide
from game.solver.outcome import Verdict
from tools.cross_check.described import first_losses
from tools.cross_check.talons import kernel_outcome

MOST_ROWS: Final = 5
MOST_DEALT: Final = 8
NODES: Final = 30_000


def endings(rules: Ruleset, chance: Random, most_rows: int) -> Iterator[Position]:
    """Random positions with few rows to come, of which many are won and many lost."""
    aces = [card for card in rules.pack() if card.rank == ACE]
    others = [card for card in rules.pack() if card.rank != ACE]
    while True:
        in_stock = len(rules.tableau) * chance.randint(1, most_rows)
        chance.shuffle(others)
        kept = in_stock + chance.randint(1, MOST_DEALT) - len(aces)
        cards = aces + others[:kept]
        chance.shuffle(cards)
        piles: dict[str, tuple[Card, ...]] = dict.fromkeys(rules.tableau, ())
        for card in cards[in_stock:]:
            piles[chance.choice(rules.tableau)] += (card,)
        piles |= {STOCK: tuple(cards[:in_stock]), rules.foundations[0]: tuple(others[kept:])}
        yield rules.position_of(piles)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=6000, help="random endings to try")
    count = parser.parse_args().positions
    rules = ruleset("aces_up")
    tally: Counter[str] = Counter()
    for position in chain(
        islice(endings(rules, Random(1), MOST_ROWS), count), first_losses(rules, count // 20)
    ):
        if kernel_outcome(rules, position, NODES).verdict is Verdict.LOSS:
            verdict = decide(AcesUpKernel(rules, False), position, Budget(NODES)).verdict
            tally[verdict.value] += 1
            if verdict is Verdict.WIN:
                print(f"a false loss in {position}")
    print(f"Of the losses, the other search says {dict(tally)}")
    return int(Verdict.WIN in tally)


if __name__ == "__main__":
    sys.exit(main())
