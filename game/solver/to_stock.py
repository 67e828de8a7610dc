"""The way to the next turn of the stock, for when a search has nothing better to offer."""

from game.engine.actions import DRAW, Action
from game.engine.piles import STOCK
from game.engine.position import Position
from game.engine.ruleset import Ruleset


def way_to_draw(rules: Ruleset, position: Position) -> tuple[Action, ...]:
    """A line that fills any gaps that prevent a draw, as in Spider, and draws. It may be empty."""
    line: list[Action] = []
    while not rules.allows(position, DRAW):
        moves = rules.search_moves(position) if position.piles.get(STOCK) else []
        after = {move: rules.apply(position, move) for move in moves}
        fillers = [move for move in moves if _gaps(rules, after[move]) < _gaps(rules, position)]
        if not fillers:
            return ()
        line.append(max(fillers, key=lambda move: rules.progress(after[move])))
        position = after[line[-1]]
    return (*line, DRAW)


def _gaps(rules: Ruleset, position: Position) -> int:
    return sum(not position[name] for name in rules.tableau)
