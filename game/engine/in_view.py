"""Which cards of a position show their faces."""

from game.engine.position import Position
from game.engine.ruleset import Ruleset
from game.engine.views import seen_cards

CardIds = frozenset[int]


def shown(rules: Ruleset, position: Position, before: Position | None = None) -> CardIds:
    """The ids of the cards whose faces show. Those that also showed in `before` may be left out."""
    if before is None or type(rules).view is not Ruleset.view:
        piles = [pile.cards for pile in rules.view(position)]
    else:
        # In the default view no pile depends on another, so only the changed piles need a look.
        piles = [
            seen_cards(rules.piles[name], cards)
            for name, cards in position.piles.items()
            if cards is not before.piles[name]
        ]
    return frozenset([card.id for cards in piles for card in cards if card.face])
