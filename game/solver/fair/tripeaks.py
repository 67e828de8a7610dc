"""TriPeaks' fair player: each move is chosen by Monte Carlo playouts on many guesses."""

from collections.abc import Iterator
from math import isqrt
from typing import Final

from game.engine.actions import Action
from game.engine.cards import Card
from game.engine.piles import STOCK, WASTE
from game.rulesets.clearing import UpOrDownGame
from game.solver.budget import Budget
from game.solver.fair.elections import elected_line
from game.solver.fair.search import Line
from game.solver.fair.sight import Sight
from game.solver.kernels.clearing.overlaps import Overlaps
from game.solver.kernels.unseen.up_or_down_playouts import DRAWING, WIN, Playouts

# The playouts for each unit of effort at a plan's first choice. The nth choice gets 1/n as many.
PLAYOUTS: Final = 300


def best_reveal(rules: UpOrDownGame, sight: Sight, effort: int, budget: Budget) -> Line:
    def elect(sight: Sight, moves: list[Action], choice: int) -> Action:
        return _elected(rules, sight, moves, PLAYOUTS * effort // choice, budget)

    return elected_line(rules, sight, rules.moves, elect)


def _elected(
    rules: UpOrDownGame, sight: Sight, moves: list[Action], playouts: int, budget: Budget
) -> Action:
    """Try every move on the same guesses, dropping any that trails by more than chance."""
    position, shuffles = sight.position, sight.shuffles()
    layout = Overlaps(rules, position)
    cards = [card for name in rules.tableau for card in position[name]]
    hidden = sum(1 << place for place, card in enumerate(cards) if card.id in sight.unseen)
    top, draws = position[WASTE][-1].rank, len(position[STOCK])
    game = Playouts(layout, hidden, top, draws, _ranks(shuffles), rules.wrap)
    tops = {name: card for card, name in layout.piles.items()}
    scores = dict.fromkeys(moves, 0)
    guesses = 0
    while playouts > 0 and len(scores) > 1 and budget.spend(0):
        # Every rotation of a shuffle is a guess, which puts each card in each place once.
        ranks = _ranks(shuffles)
        running = [(action, tops.get(action.source, DRAWING)) for action in scores]
        for cut in range(len(ranks)):
            game.guess(ranks, cut)
            for action, card in running:
                scores[action] += game.score(card)
        guesses += len(ranks)
        playouts -= len(ranks) * len(scores)
        least = max(scores.values()) - WIN * isqrt(guesses)
        scores = {action: score for action, score in scores.items() if score >= least}
    return max(scores, key=scores.__getitem__)


def _ranks(shuffles: Iterator[list[Card]]) -> list[int]:
    return [card.rank for card in next(shuffles)]
