"""Reorders a Klondike line so that each move is made as soon as it can be, which saves draws."""

from collections.abc import Iterator
from typing import NamedTuple

from game.engine.actions import Action
from game.engine.cards import Card
from game.engine.piles import WASTE
from game.engine.position import Position
from game.rulesets.games.klondike import Klondike
from game.solver.fair.search import Line
from game.solver.fair.sight import Sight, reveals


class _Move(NamedTuple):
    action: Action
    drawn: Card | None
    """The card that it takes from the waste."""


def with_fewer_draws(rules: Klondike, sight: Sight, line: Line) -> Line:
    """The reordered line. It draws only when no move is ready, and ends once it shows a card."""
    assert rules.talon is not None
    position = sight.position
    waiting = list(_moves(rules, position, line))
    actions: list[Action] = []
    while waiting:
        ready = _first_ready(rules, position, waiting)
        options = rules.talon.moves(position) if ready is None else [waiting.pop(ready).action]
        if not options or len(actions) == len(line):
            return line
        actions.append(options[0])
        before, position = position, rules.apply(position, options[0])
        if reveals(rules, sight.unseen, before, position):
            break
    return tuple(actions)


def _moves(rules: Klondike, position: Position, line: Line) -> Iterator[_Move]:
    for action in line:
        if action.source:
            yield _Move(action, position[WASTE][-1] if action.source == WASTE else None)
        position = rules.apply(position, action)


def _first_ready(rules: Klondike, position: Position, waiting: list[_Move]) -> int | None:
    """The first move that can be made now. It may overtake moves with which it shares no pile."""
    # Where every card of the stock can always be reached, they may be taken in any order.
    any_order = rules.draw == 1 and rules.pass_limit is None
    busy: set[str] = set()
    for place, (action, drawn) in enumerate(waiting):
        piles = {action.source, action.target} - {"", WASTE if any_order else ""}
        at_hand = drawn is None or position[WASTE][-1:] == (drawn,)
        if at_hand and busy.isdisjoint(piles) and rules.allows(position, action):
            return place
        busy |= piles
    return None
