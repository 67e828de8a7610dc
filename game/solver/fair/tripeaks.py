"""TriPeaks' way to the next card, with each move chosen by playing many guesses to their end."""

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

# For each unit of effort, at a plan's first choice. Later ones get a half, a third and so on.
PLAYOUTS: Final = 300


def best_reveal(rules: UpOrDownGame, sight: Sight, effort: int, budget: Budget) -> Line:
    def elect(sight: Sight, moves: list[Action], choice: int) -> Action:
        return _elected(rules, sight, moves, PLAYOUTS * effort // choice, budget)

    return elected_line(rules, sight, rules.moves, elect)


def _elected(
    rules: UpOrDownGame, sight: Sight, moves: list[Action], playouts: int, budget: Budget
) -> Action:
    """Every move is tried on the same guesses, until it is behind by more than chance."""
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
        # A shuffle is used at every cut, which brings each card once to each place.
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
