"""The instruction that the player gets when a lesson stops for their move."""

from game.engine.actions import DRAW, REDEAL, Action
from game.engine.card_names import as_object
from game.engine.offers import Offer, Spot
from game.engine.piles import STOCK, WASTE, Fan, Role
from game.engine.position import Position
from game.engine.ruleset import Ruleset
from game.translation import _, ngettext


def offer_of(rules: Ruleset, position: Position, action: Action) -> Offer:
    """The offer to highlight for `action`.

    If a tap on the stock's top card would pick it up, a draw highlights the card under it.
    """
    offer = rules.offer(position, action)
    if action == DRAW and offer.source.depth > 0 and rules.can_lift(position, offer.source):
        return offer._replace(source=Spot(offer.source.pile, offer.source.depth - 1))
    return offer


def instruction(rules: Ruleset, position: Position, offer: Offer) -> str:
    """Say how to make the move, naming only cards that the player can see."""
    action = offer.actions[0]
    if not action.source:
        return _for_the_stock(rules, position, offer)
    if not action.target:
        return _("Tap the face-down card to turn it up.")
    onto = position[action.target]
    return _for_a_card(rules, position, offer).format(
        card=as_object(position[action.source][-action.size]),
        onto=as_object(onto[-1]) if onto else "",
    )


def _for_a_card(rules: Ruleset, position: Position, offer: Offer) -> str:
    action = offer.actions[0]
    spec, onto = rules.piles[action.target], position[action.target]
    if spec.out_of_play:
        if offer.at_a_tap:
            return _("Tap {card} to discard it.")
        return _("Drag {card} to the discards.")
    if spec.role is Role.FOUNDATION:
        if onto:
            return _("Drag {card} home, onto {onto}.")
        return _("Drag {card} home, to an empty foundation.")
    if spec.role is Role.CELL:
        return _("Drag {card} to a free cell.")
    if action.size > 1:
        if onto:
            return _("Drag {card}, with all that lies on it, onto {onto}.")
        return _("Drag {card}, with all that lies on it, to the empty column.")
    if not onto and spec.fan is Fan.NONE:
        return _("Drag {card} to the empty place.")
    if not onto:
        return _("Drag {card} to the empty column.")
    if offer.at_a_tap:
        return _("Tap {card} to play it on {onto}.")
    return _("Drag {card} onto {onto}.")


def _for_the_stock(rules: Ruleset, position: Position, offer: Offer) -> str:
    action = offer.actions[0]
    if action == REDEAL:
        if WASTE in rules.piles:
            return _("Tap the empty stock to turn the waste over and use it again.")
        return _("Tap the ringed place to deal the cards again.")
    after = rules.apply(position, action)
    cards = len(position[STOCK]) - len(after[STOCK])
    columns = sum(position[name] != after[name] for name in rules.tableau)
    if cards == columns == len(rules.tableau):
        return _("Tap the stock to deal one card onto every column.")
    if columns:
        return ngettext(
            "Tap the stock to deal {cards} more card.",
            "Tap the stock to deal {cards} more cards.",
            cards,
        ).format(cards=cards)
    if offer.source.depth < len(position[STOCK]) - 1:
        return _("Tap the stock's face-down cards to move its top card to the waste.")
    if cards == 1:
        return _("Tap the stock to turn a new card onto the waste pile.")
    return ngettext(
        "Tap the stock to turn {cards} card onto the waste pile.",
        "Tap the stock to turn {cards} cards onto the waste pile.",
        cards,
    ).format(cards=cards)
