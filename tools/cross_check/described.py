"""Cross-checks the losses of the newer games and house rules against searches that prune nothing.

python -m tools.cross_check.described [--deals N] [CODE...]
"""

import argparse
import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate
from random import Random
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from game.engine.position import Position
from game.engine.ruleset import Ruleset
from game.rulesets.codes import parse_code
from game.rulesets.description import Gaps
from game.rulesets.games.klondike import Klondike
from game.solver.budget import Budget
from game.solver.kernels.columns.nodes import FACES
from game.solver.kernels.described.aces_up import AcesUpKernel
from game.solver.kernels.described.costs import costs_for
from game.solver.kernels.described.descriptions import described_as
from game.solver.kernels.described.game import DescribedKernel
from game.solver.kernels.described.grandfather import GrandfatherKernel
from game.solver.kernels.described.kernel import kernel
from game.solver.kernels.described.lines import decide
from game.solver.kernels.described.mod3 import Mod3Kernel
from game.solver.outcome import Verdict
from game.solver.search import search
from tools.bench.solver_targets import HOUSE_RULES, MORE_GAMES
from tools.cross_check.talons import kernel_outcome

CODES: Final = ("forty_thieves", *MORE_GAMES, *HOUSE_RULES)
KERNEL_NODES: Final = 6_000
GENERAL_NODES: Final = 300
UNPRUNED_NODES: Final = 30_000
WALKS: Final = 4
RANDOM_MOVES: Final = 12


def kernel_game(rules: Ruleset) -> DescribedKernel | None:
    if described := described_as(rules):
        return kernel(rules, described, costs_for(described))
    if isinstance(rules, Klondike):
        # A second opinion on Klondike's own kernel.
        eased = described_as(Klondike({**rules.options, "gaps": "any"}))
        assert eased is not None
        return kernel(rules, replace(eased, gaps=Gaps.HIGHEST_RANK), costs_for(eased))
    if rules.id == "aces_up":
        return AcesUpKernel(rules, False)
    if rules.id == "grandfather":
        return GrandfatherKernel(rules)
    return Mod3Kernel(rules) if rules.id == "mod3" else None


def first_losses(rules: Ruleset, deals: int) -> Iterator[Position]:
    """Lost deals, and the first lost positions after random moves that leave a winning line.

    A rule that drops the only win shows at this edge between won and lost.
    """
    for seed in range(1, deals + 1):
        chance, start = Random(seed), rules.deal(seed)
        verdict, line = kernel_outcome(rules, start, KERNEL_NODES)
        if verdict is Verdict.LOSS:
            yield start
        winnable = list(accumulate(line[:-1], rules.apply, initial=start))
        for _ in range(WALKS if verdict is Verdict.WIN else 0):
            position = chance.choice(winnable)
            for _ in range(RANDOM_MOVES):
                position = rules.apply(position, chance.choice(rules.search_moves(position)))
                if rules.won(position):
                    break
                after = kernel_outcome(rules, position, KERNEL_NODES).verdict
                if after is Verdict.LOSS:
                    yield position
                if after is not Verdict.WIN:
                    break


def unpruned_verdict(rules: Ruleset, position: Position) -> Verdict:
    """The general search's, or if that gives up, the kernel's with no card forced or barred."""
    verdict = search(rules, position, Budget(GENERAL_NODES)).verdict
    game = kernel_game(rules)
    if verdict is not Verdict.UNKNOWN or game is None or rules.id in ("aces_up", "mod3"):
        return verdict
    game.needed_home = vec[i64]([-1] * FACES)
    game.one_place_each = False
    return decide(game, position, Budget(UNPRUNED_NODES)).verdict


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("codes", nargs="*", metavar="CODE", default=CODES)
    parser.add_argument("--deals", type=int, default=100, help="of each game")
    arguments = parser.parse_args()
    total: Counter[str] = Counter()
    for code in arguments.codes:
        rules = parse_code(code).rules
        tally: Counter[str] = Counter()
        for position in first_losses(rules, arguments.deals):
            verdict = unpruned_verdict(rules, position)
            tally[verdict.value] += 1
            if verdict is Verdict.WIN:
                print(f"{code}: a false loss in {position}")
        print(f"{code}: the unpruned searches say {dict(tally)}", flush=True)
        total += tally
    print(f"In all: {dict(total)}")
    return int(Verdict.WIN in total)


if __name__ == "__main__":
    sys.exit(main())
