"""The instruction that the learner gets when a lesson stops for their move."""

from typing import NamedTuple

from game.engine.actions import DRAW, REDEAL, Action
from game.engine.card_names import as_object
from game.engine.offers import Offer, Spot
from game.engine.piles import STOCK, WASTE, Role
from game.engine.position import Position
from game.engine.ruleset import Ruleset
from game.engine.wording import is_pairing, sentences
from game.translation import _, ngettext


class Controls(NamedTuple):
    """How the learner plays, which decides what they are told to press."""

    keys: bool = False
    one_tap: bool = True
    """Whether a tap plays the card that a lesson asks for, rather than picking it up."""
    by_ear: bool = False
    """Whether the moves are spoken. The lesson then plays one at a time, so that each is heard."""
    knows_keys: bool = False
    """Whether an earlier step has said how to make such a move with the keys."""


def offer_of(rules: Ruleset, position: Position, action: Action) -> Offer:
    """The offer to highlight for `action`.

    If a tap on the stock's top card would pick it up, a draw highlights the card under it.
    """
    offer = rules.offer(position, action)
    if action == DRAW and offer.source.depth > 0 and rules.can_lift(position, offer.source):
        return offer._replace(source=Spot(offer.source.pile, offer.source.depth - 1))
    return offer


def instruction(rules: Ruleset, position: Position, offer: Offer, controls: Controls) -> str:
    """Say which move to make and how, naming only cards that the learner can see."""
    action = offer.actions[0]
    if action == REDEAL:
        return _redeal(rules, controls)
    if not action.source:
        return _draw(rules, position, offer, controls)
    if not action.target:
        return sentences(_("Turn up the highlighted card."), _one_press(controls))
    onto = position[action.target]
    pairs = is_pairing(position, action, rules.apply(position, action))
    # Translators: in this instruction and those like it, {card} and {onto} are names of cards.
    what = _("Pair {card} with {onto}.") if pairs else _move(rules, position, offer)
    what = what.format(
        card=as_object(position[action.source][-action.size]),
        onto=as_object(onto[-1]) if onto else "",
    )
    return sentences(what, _how(offer, controls, pairs=pairs))


def _move(rules: Ruleset, position: Position, offer: Offer) -> str:
    action = offer.actions[0]
    spec, onto = rules.piles[action.target], position[action.target]
    if spec.out_of_play:
        if offer.at_a_tap:
            return _("Discard {card}.")
        return _("Discard {card} onto the highlighted pile.")
    if spec.role is Role.FOUNDATION:
        if onto:
            return _("Move {card} to the foundation, onto {onto}.")
        return _("Move {card} to an empty foundation.")
    if spec.role is Role.CELL:
        return _("Move {card} to a free cell.")
    if onto and action.size > 1:
        return _("Move {card}, with everything on it, onto {onto}.")
    if onto:
        return _("Move {card} onto {onto}.")
    if spec.role is not Role.TABLEAU or not rules.has_columns:
        return _("Move {card} to the highlighted space.")
    if action.size > 1:
        return _("Move {card}, with everything on it, to the empty column.")
    return _("Move {card} to the empty column.")


def _how(offer: Offer, controls: Controls, *, pairs: bool) -> str:
    if offer.at_a_tap:
        return _one_press(controls)
    if controls.keys and controls.knows_keys:
        return ""
    if controls.keys and pairs:
        return _("Use the arrow keys, and press Enter on each card.")
    if controls.keys:
        return _("Use the arrow keys, and press Enter to pick it up and to put it down.")
    # A tap on the stock's top card only ever picks it up.
    one_tap = controls.one_tap and offer.source.pile != STOCK
    if pairs and one_tap:
        return _("Tap the first card, or drag it onto the second.")
    if pairs:
        return _("Tap the first card and then the second.")
    if one_tap:
        # Translators: "it" is the card that the sentence before names.
        return _("Tap it, or drag it there.")
    return _("Tap it and then where it goes, or drag it there.")


def _one_press(controls: Controls) -> str:
    if controls.keys and controls.knows_keys:
        return ""
    # Translators: "it" is the card that the sentence before names.
    return _("Use the arrow keys, and press Enter on it.") if controls.keys else _("Just tap it.")


def _redeal(rules: Ruleset, controls: Controls) -> str:
    if WASTE in rules.piles:
        if controls.keys:
            return _("Press D to turn the waste over and use it again.")
        return _("Tap the empty stock to turn the waste over and use it again.")
    if controls.keys:
        return _("Press D to deal the cards again.")
    return _("Tap the highlighted space to deal the cards again.")


def _draw(rules: Ruleset, position: Position, offer: Offer, controls: Controls) -> str:
    after = rules.apply(position, offer.actions[0])
    cards = len(position[STOCK]) - len(after[STOCK])
    if any(position[name] != after[name] for name in rules.tableau):
        by_key = ngettext(
            "Press D to deal {cards} more card.", "Press D to deal {cards} more cards.", cards
        )
        by_tap = ngettext(
            "Tap the stock to deal {cards} more card.",
            "Tap the stock to deal {cards} more cards.",
            cards,
        )
    else:
        by_key = ngettext(
            "Press D to draw {cards} card from the stock onto the waste.",
            "Press D to draw {cards} cards from the stock onto the waste.",
            cards,
        )
        by_tap = ngettext(
            "Tap the stock to draw {cards} card onto the waste.",
            "Tap the stock to draw {cards} cards onto the waste.",
            cards,
        )
        if offer.source.depth < len(position[STOCK]) - 1:
            by_tap = _("Tap the stock's face-down cards to move its top card to the waste.")
    return (by_key if controls.keys else by_tap).format(cards=cards)
