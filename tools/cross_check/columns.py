"""Cross-checks the losses of the column kernels against the unpruned general search.

python -m tools.cross_check.columns [--positions N] [--nodes N] [GAME...]
"""

import argparse
import sys
from collections import Counter
from collections.abc import Iterator
from itertools import count
from random import Random
from typing import Final

from game.engine.cards import KING, Card, Pile, make_card
from game.engine.piles import STOCK
from game.engine.position import Position
from game.engine.ruleset import Ruleset
from game.rulesets.building import BuildingGame, never
from game.rulesets.registry import patiences, variants
from game.solver.budget import Budget
from game.solver.kernels.columns.freecell import FreeCellKernel
from game.solver.kernels.columns.game import ColumnGame
from game.solver.kernels.columns.search import decide
from game.solver.kernels.columns.spider import SpiderKernel
from game.solver.kernels.columns.yukon import YukonKernel
from game.solver.outcome import Verdict
from game.solver.search import search

KERNELS: Final = {
    "freecell": FreeCellKernel,
    "spider": SpiderKernel,
    "yukon": YukonKernel,
}
PROOF_NODES: Final = 128
UNPRUNED_NODES: Final = 3_000
# The fewest and most cards in play, chosen so that small losses are common.
CARDS_LEFT: Final = {
    "freecell": (28, 52),
    "spider": (39, 104),
    "yukon": (20, 52),
}


def kernel_game(rules: Ruleset) -> ColumnGame:
    game: ColumnGame = KERNELS[rules.id](rules)
    return game


def late_position(rules: Ruleset, seed: int) -> Position:
    """Some cards home, and the rest shuffled over the table."""
    chance = Random(seed)
    suits = [card.suit for card in rules.pack() if card.rank == KING]
    heights = [KING] * len(suits)
    whole_suits = isinstance(rules, BuildingGame) and rules.goes_home is never
    left = chance.randint(*CARDS_LEFT[rules.id])
    while KING * len(suits) - sum(heights) < left:
        pile = chance.randrange(len(suits))
        heights[pile] = 0 if whole_suits else max(0, heights[pile] - 1)
    piles: dict[str, Pile] = {}
    loose: list[Card] = []
    for name, suit, height in zip(rules.foundations, suits, heights, strict=True):
        cards = [make_card(rank, suit) for rank in range(1, KING + 1)]
        piles[name] = tuple(cards[:height])
        loose += cards[height:]
    chance.shuffle(loose)

    shares = {name: int(chance.random() < 0.9) for name in rules.cells}
    if STOCK in rules.piles:
        shares[STOCK] = len(rules.tableau) * chance.randint(0, 1)
    for name, share in shares.items():
        piles[name] = tuple(loose.pop() for _ in range(share))
    hides = any(card.down for card in rules.deal(1)[rules.tableau[-1]])
    for place, name in enumerate(rules.tableau):
        column = loose[place :: len(rules.tableau)]
        hidden = chance.randint(0, len(column)) if hides else 0
        piles[name] = (*(card.face_down() for card in column[:hidden]), *column[hidden:])
    return rules.position_of(piles)


def proved_losses(rules: Ruleset, nodes: int = PROOF_NODES) -> Iterator[Position]:
    for seed in count():
        position = late_position(rules, seed)
        if decide(kernel_game(rules), position, Budget(nodes), widest=0).verdict is Verdict.LOSS:
            yield position


def unpruned_verdict(rules: Ruleset, position: Position) -> Verdict:
    return search(rules, position, Budget(UNPRUNED_NODES)).verdict


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME", default=list(KERNELS))
    parser.add_argument("--positions", type=int, default=3_000, help="confirmed losses a game")
    parser.add_argument("--nodes", type=int, default=PROOF_NODES, help="for each proof")
    arguments = parser.parse_args()
    if unknown := set(arguments.games) - set(KERNELS):
        parser.error(f"no column kernel for {', '.join(sorted(unknown))}")
    disagreed = False
    for game in arguments.games:
        options = list(variants(patiences()[game]))
        for rules in options:
            tally: Counter[str] = Counter()
            for position in proved_losses(rules, arguments.nodes):
                verdict = unpruned_verdict(rules, position)
                tally[verdict.value] += 1
                if verdict is Verdict.WIN:
                    disagreed = True
                    print(f"{rules}: a false loss in {position}")
                if tally[Verdict.LOSS] * len(options) >= arguments.positions:
                    break
            print(f"{rules}: the unpruned search says {dict(tally)}", flush=True)
    return int(disagreed)


if __name__ == "__main__":
    sys.exit(main())
