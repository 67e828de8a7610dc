"""Which cards of a position show their faces."""

from game.engine.position import Position
from game.engine.ruleset import Ruleset
from game.engine.views import seen_cards

CardIds = frozenset[int]


def shown(rules: Ruleset, position: Position, before: Position | None = None) -> CardIds:
    """The cards whose faces show. Any that showed `before` too may be left out."""
    if before is None or type(rules).view is not Ruleset.view:
        piles = [pile.cards for pile in rules.view(position)]
    else:
        # The usual view shows each pile by itself, and most piles are as they were.
        piles = [
            seen_cards(rules.piles[name], cards)
            for name, cards in position.piles.items()
            if cards is not before.piles[name]
        ]
    return frozenset([card.id for cards in piles for card in cards if card.face])
