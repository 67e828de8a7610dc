"""Where a card may sensibly go, and so whether a tap can play it without asking.

Nothing here looks at the face of a hidden card.
"""

from collections.abc import Hashable, Sequence

from game.engine.offers import Offer
from game.engine.piles import Role
from game.engine.position import Position
from game.engine.ruleset import Ruleset
from game.rulesets.building import BuildingGame, never


def sensible_places(rules: Ruleset, position: Position, moves: Sequence[Offer]) -> list[Offer]:
    """One of a card's `moves` for each place that is worth a thought.

    A card that is safe at home has only that place. A cell counts only if there is no other.
    """
    if safe := [o for o in moves if o.home and rules.is_safe_at_home(position, o.actions[0])]:
        return safe[:1]
    places: dict[Hashable, Offer] = {}
    for offer in moves:
        if not _changes_nothing(rules, position, offer):
            places.setdefault(_likeness(rules, position, offer.target or ""), offer)
    distinct = list(places.values())
    return [offer for offer in distinct if not parks(rules, offer)] or distinct


def builds_foundations(rules: Ruleset) -> bool:
    """Whether the player moves cards to foundations. Discards and finished runs do not count."""
    if isinstance(rules, BuildingGame) and rules.goes_home is never:
        return False
    return any(not rules.piles[name].out_of_play for name in rules.foundations)


def parks(rules: Ruleset, offer: Offer) -> bool:
    return offer.target in rules.cells


def _likeness(rules: Ruleset, position: Position, pile: str) -> Hashable:
    """A value that two piles share if the player has no reason to prefer either."""
    spec, cards = rules.piles[pile], position[pile]
    if spec.role in (Role.STOCK, Role.WASTE) or any(card.down for card in cards):
        return pile
    return spec.role, spec.mark, bytes(cards)


def _changes_nothing(rules: Ruleset, position: Position, offer: Offer) -> bool:
    """Whether it only shifts a whole pile to an empty place of the same kind."""
    source, target = rules.piles[offer.source.pile], rules.piles[offer.target or ""]
    alike = (source.role, source.mark) == (target.role, target.mark)
    return alike and offer.source.depth == 0 and not position[target.name]
