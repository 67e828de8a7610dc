"""Golf's fair player: the plays most likely to win, given the ranks left in the stock."""

from typing import Final

from game.engine.actions import DRAW, move
from game.engine.piles import STOCK, WASTE
from game.rulesets.games.golf import Golf
from game.solver.budget import Budget
from game.solver.fair import tripeaks
from game.solver.fair.search import Line
from game.solver.fair.sight import Sight
from game.solver.kernels.unseen.golf_odds import Odds, layouts_of

# For each unit of effort. Full effort covers a whole deal.
LAYOUTS_SWEPT: Final = 300_000


def best_reveal(rules: Golf, sight: Sight, effort: int, budget: Budget) -> Line:
    position = sight.position
    if not any(action.target for action in rules.moves(position)):
        return tuple(rules.moves(position))
    columns = [[card.rank for card in position[name]] for name in rules.tableau]
    draws = len(position[STOCK])
    too_many = layouts_of(columns) * (draws + 1) > LAYOUTS_SWEPT * effort
    if too_many or any(map(sight.hides, rules.tableau)):
        return tripeaks.best_reveal(rules, sight, effort, budget)
    odds = Odds(columns, [card.rank for card in next(sight.shuffles())], rules.wrap)
    chain = odds.chain(position[WASTE][-1].rank, draws, budget)
    line = tuple(move(rules.tableau[column], WASTE) for column in chain)
    return (*line, DRAW) if draws and len(line) < rules.cards_left(position) else line
