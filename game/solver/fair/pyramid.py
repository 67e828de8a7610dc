"""Pyramid's fair player for the first pass: it picks the move that leaves most guesses winnable.

Solving a guess assumes knowledge of the stock. That overrates a move very little here, because the
player does know the stock after one pass.
"""

from itertools import islice
from math import isqrt
from typing import Final

from game.engine.actions import Action
from game.engine.cards import KING
from game.engine.piles import STOCK, WASTE
from game.engine.position import Position
from game.rulesets.games.pyramid import DISCARDS, Pyramid
from game.solver.budget import Budget
from game.solver.fair.elections import elected_line
from game.solver.fair.search import Line
from game.solver.fair.sight import Sight
from game.solver.kernels.clearing.pyramid_search import MOST_TALON, Search
from game.solver.kernels.common.memo import Memo

# The nodes for each unit of effort at a plan's first choice. The nth choice gets 1/n as many.
NODES: Final = 20_000
MOST_GUESSES: Final = 48
NODES_A_PROBE: Final = 6000
# Setting a probe up takes as long as this many nodes.
PROBE_OVERHEAD: Final = 1000
WON: Final = 2
UNDECIDED: Final = 1


def best_reveal(rules: Pyramid, sight: Sight, effort: int, budget: Budget) -> Line:
    """Empty with unlimited passes, where a look through the stock costs nothing."""
    position = sight.position
    talon = sum(card.rank != KING for card in position[WASTE] + position[STOCK])
    if position.pass_number > rules.talon.passes or talon > MOST_TALON:
        return ()
    if any(map(sight.hides, rules.tableau)):
        return ()

    def candidates(position: Position) -> list[Action]:
        moves = rules.search_moves(position)
        return [action for action in moves if action.target == DISCARDS][:1] or moves

    def elect(sight: Sight, moves: list[Action], choice: int) -> Action:
        return _elected(rules, sight, moves, NODES * effort // choice, budget)

    return elected_line(rules, sight, candidates, elect)


def _elected(
    rules: Pyramid, sight: Sight, moves: list[Action], nodes: int, budget: Budget
) -> Action:
    # A tie goes to the move that takes most from the pyramid, and to any pair before a draw.
    moves.sort(key=lambda a: (-sum(name in rules.tableau for name in a[1:3]), not a.source))
    scores = dict.fromkeys(moves, 0)
    allowance = budget.share(nodes)
    for count, guess in enumerate(islice(sight.guesses(), MOST_GUESSES), 1):
        for action in scores:
            probe = budget.share(NODES_A_PROBE)
            scores[action] += _score(rules, rules.apply(guess, action), probe)
            allowance.spend(probe.spent + PROBE_OVERHEAD)
        least = max(scores.values()) - WON * isqrt(count)
        scores = {action: score for action, score in scores.items() if score >= least}
        if len(scores) == 1 or allowance.exhausted:
            break
    return max(scores, key=scores.__getitem__)


def _score(rules: Pyramid, position: Position, budget: Budget) -> int:
    talon = [card for card in position[WASTE] + position[STOCK][::-1] if card.rank != KING]
    memo = Memo(budget)
    redeals = rules.talon.passes - position.pass_number
    won = Search(rules, position, talon, memo).run(redeals, -1, True)
    undecided = memo.stopped
    memo.meter.pay()
    return WON if won else UNDECIDED if undecided else 0
