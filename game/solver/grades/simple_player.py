"""A player who follows rules of thumb, sees no hidden card and never takes a move back."""

from random import Random
from typing import Final, NamedTuple

from game.engine.actions import Action
from game.engine.cards import KING, SPADES, Pile, make_card
from game.engine.piles import PileSpec
from game.engine.position import Position
from game.engine.ruleset import Ruleset
from game.solver.budget import Budget
from game.solver.grades.habits import LAST_RESORT, NEVER, habit_for

UNSEEN: Final = make_card(KING, SPADES, down=True)
"""Stands for every hidden card."""
NOISE: Final = 10
"""Up to this much is added at random to a move's worth."""
MOST_MOVES: Final = 600


class Playout(NamedTuple):
    end: Position
    line: tuple[Action, ...]


def play_out(rules: Ruleset, position: Position, chance: Random, budget: Budget) -> Playout | None:
    """Play one game, counting each move as a node. None if the budget ran out."""
    worth_of = habit_for(rules)
    seen = visible(rules, position)
    tried: dict[bytes, list[Action]] = {}
    line: list[Action] = []
    parked: list[str] = []
    while len(line) < MOST_MOVES and not rules.won(position):
        if not budget.spend(1):
            return None
        # A move is never tried twice from the same visible position, so that the player cannot
        # loop.
        tried_here = tried.setdefault(rules.key(seen), [])
        choices = [
            (worth + NOISE * chance.random(), worth, action)
            for action in rules.search_moves(position)
            if action not in tried_here
            and action.source not in parked
            and (worth := worth_of(seen, action)) != NEVER
        ]
        if not choices:
            break
        _, worth, best = max(choices)
        # What was moved as a last resort stays there until something better has been done.
        parked = [*parked, best.target] if worth == LAST_RESORT and best.target else []
        tried_here.append(best)
        line.append(best)
        before, position = position, rules.apply(position, best)
        changed = {
            name: _masked(rules.piles[name], cards)
            for name, cards in position.piles.items()
            if cards is not before.piles[name]
        }
        seen = Position({**seen.piles, **changed}, position.pass_number)
    return Playout(position, tuple(line))


def visible(rules: Ruleset, position: Position) -> Position:
    """What `rules.view` shows, as a position."""
    piles = {name: _masked(spec, position[name]) for name, spec in rules.piles.items()}
    return Position(piles, position.pass_number)


def _masked(spec: PileSpec, cards: Pile) -> Pile:
    buried = 0 if spec.shown is None else max(0, len(cards) - spec.shown)
    return (UNSEEN,) * buried + tuple([UNSEEN if card.down else card for card in cards[buried:]])
