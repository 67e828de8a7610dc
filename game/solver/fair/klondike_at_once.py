"""The Klondike moves that a good player makes at once, without weighing routes."""

from game.engine.actions import Action, turn
from game.engine.cards import KING, Card
from game.engine.piles import STOCK, WASTE
from game.engine.position import Position
from game.rulesets.building import hidden_count
from game.rulesets.games.klondike import Klondike
from game.solver.fair.search import Line
from game.solver.fair.sight import Sight


def at_once(rules: Klondike, sight: Sight) -> Line:
    """A move that needs no search, or an empty line if there is none."""
    position = sight.position
    turns = [action for action in rules.moves(position) if action.kind == "turn"]
    plain = turns + rules.safe_moves(position)
    if plain:
        return (plain[0],)
    if rules.pass_limit is not None:
        return ()
    looking = sight.hides(STOCK)
    # Routes cannot be compared until the stock is known, so until then take any uncovering move.
    for action in _uncovering(rules, position):
        if looking or not _has_rival(rules, position, action):
            return _turned(rules, action)
    return ()


def _uncovering(rules: Klondike, position: Position) -> list[Action]:
    """Moves between columns that uncover a face-down card, deepest column first."""
    moves = [
        action
        for action in rules.moves(position)
        if action.source in rules.tableau and action.target in rules.tableau
        if 0 < hidden_count(position[action.source]) == len(position[action.source]) - action.size
    ]
    return sorted(moves, key=lambda action: -hidden_count(position[action.source]))


def _has_rival(rules: Klondike, position: Position, action: Action) -> bool:
    """Whether a card of the known stock, or at the foot of another run, wants the same place."""
    card = position[action.source][-action.size]
    others: list[Card] = [*position[STOCK], *position[WASTE]]
    for name in rules.tableau:
        hidden = hidden_count(position[name])
        if name != action.source and (hidden or card.rank != KING):
            others += position[name][hidden : hidden + 1]
    if not position[action.target]:
        return any(other.rank == KING for other in others)
    return any((other.rank, other.red) == (card.rank, card.red) for other in others)


def _turned(rules: Klondike, action: Action) -> Line:
    return (action,) if rules.turns_by_itself else (action, turn(action.source))
