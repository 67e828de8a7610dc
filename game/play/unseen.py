"""Keeps hidden cards out of whatever the table decides for the player."""

from collections.abc import Sequence

from game.engine.actions import DRAW, REDEAL, Action
from game.engine.cards import KING, SUITS, make_card
from game.engine.patience import Patience
from game.engine.position import Position
from game.engine.ruleset import Ruleset


def hidden_ids(rules: Ruleset, position: Position) -> set[int]:
    return {card.id for pile in rules.view(position) for card in pile.cards if card.face is None}


def masked(rules: Ruleset, position: Position) -> Position:
    """The position with every hidden card replaced by the same king, so that it reveals nothing."""
    hidden = hidden_ids(rules, position)
    piles = {
        name: tuple(make_card(KING, SUITS[0], c.down, c.id) if c.id in hidden else c for c in pile)
        for name, pile in position.piles.items()
    }
    return position.with_piles(piles)


def rests_on_unseen_cards(game: Patience, line: Sequence[Action]) -> bool:
    """Whether this automatic finish wins only because of cards that the player has not seen.

    A finish draws only from a stock with unlimited passes. If that is drawn one card at a time,
    every card can be reached, so its order does not matter.
    """
    if not line or any(step.action == REDEAL for step in game.steps):
        return False
    rules, position = game.rules, game.position
    unseen = hidden_ids(rules, position)
    for action in line[:-1]:
        if not unseen:
            break
        position = rules.apply(position, action)
        shown = unseen - hidden_ids(rules, position)
        if len(shown) > (1 if action == DRAW else 0):
            return True
        unseen -= shown
    return False
