"""The moves that can be made, in words."""

from collections.abc import Iterable, Sequence
from typing import Final

from game.engine.offers import Offer, Spot
from game.engine.piles import Role
from game.engine.wording import action_sentence, is_pairing, sentences
from game.play.spoken.cards import by_its_ends, faces, listed
from game.play.spoken.piles import Sight, pile_name
from game.translation import _, ngettext

_MOST_TO_A_SPACE: Final = 3
"""If more cards than this can go to an empty place, they are only counted."""


def route_words(sight: Sight, offer: Offer, *, with_target: bool = True) -> str:
    """Name the piles that a hint or a lesson highlights."""
    source = pile_name(sight.rules, offer.source.pile)
    if not (offer.target and with_target):
        # Translators: spoken after a hint. {pile} is a name in its plain form, such as "Column 3",
        # so use a colon if your language would change it.
        return _("Go to {pile}.").format(pile=source) if offer.actions[0].source else ""
    # Translators: spoken after a hint. Both are names of piles in their plain form, such as
    # "Column 3", so use colons if your language would change them.
    words = _("From {source} to {target}.")
    return words.format(source=source, target=pile_name(sight.rules, offer.target))


def picked_up_words(sight: Sight, spot: Spot, offers: Iterable[Offer]) -> str:
    cards = faces(sight.piles[spot.pile].cards[spot.depth :])
    targets = [pile_name(sight.rules, o.target or "") for o in _distinct(sight, offers)]
    # Translators: spoken. "It" is the card or run that was just picked up. {list} names piles in
    # their plain form, such as "Column 3".
    where = _("It can go to: {list}.") if targets else _("It has nowhere to go.")
    return sentences(
        # Translators: spoken. A card or a run, in its plain form, is now in the player's hand.
        _("Picked up: {cards}.").format(cards=by_its_ends(cards)) if cards else "",
        where.format(list=listed(targets)),
    )


def available_words(sight: Sight, offers: Iterable[Offer]) -> str:
    """List the moves: to foundations, onto cards, into spaces, from foundations, then the stock."""
    rules, distinct = sight.rules, _distinct(sight, offers)

    def is_space(offer: Offer) -> bool:
        return bool(offer.target and not offer.home and not sight.piles[offer.target].cards)

    def order(offer: Offer) -> tuple[bool, ...]:
        down = offer.source.pile in rules.foundations
        return not offer.actions[0].source, down, is_space(offer), not offer.home

    said = []
    for offer in sorted(distinct, key=order):
        rivals = sum(other.target == offer.target for other in distinct)
        if offer.target and is_space(offer) and rivals > _MOST_TO_A_SPACE:
            # Translators: spoken. The player can choose among these cards. {pile} is the plain
            # name of an empty pile, so use a colon if your language would change it.
            words = ngettext(
                "{count} card can go to {pile}.",
                "Any one of {count} cards can go to {pile}.",
                rivals,
            )
            said.append(words.format(count=rivals, pile=pile_name(rules, offer.target)))
        else:
            said.append(_one_move(sight, offer))
    return sentences(*dict.fromkeys(said)) or _("No moves left.")


def _one_move(sight: Sight, offer: Offer) -> str:
    rules, action = sight.rules, offer.actions[0]
    cards = faces(sight.piles[offer.source.pile].cards[offer.source.depth :])
    if not (offer.target and cards) or _pairs(sight, offer):
        return sentences(action_sentence(rules, sight.position, action), route_words(sight, offer))
    # Translators: spoken. A move that could be made. The card or run and both piles are named in
    # their plain form, so use colons if your language would change them.
    return _("{cards}, from {source} to {target}.").format(
        cards=by_its_ends(cards),
        source=pile_name(rules, offer.source.pile),
        target=pile_name(rules, offer.target),
    )


def _pairs(sight: Sight, offer: Offer) -> bool:
    action, position = offer.actions[0], sight.position
    return bool(action.target) and is_pairing(position, action, sight.rules.apply(position, action))


def _distinct(sight: Sight, offers: Iterable[Offer]) -> Sequence[Offer]:
    """The offers without duplicates: moves to equivalent spaces, and pairs in the other order."""
    found: dict[object, Offer] = {}
    for offer in offers:
        key: object = offer
        if offer.target and _pairs(sight, offer):
            key = frozenset((offer.source.pile, offer.target))
        elif offer.target and not (target := sight.piles[offer.target]).cards:
            mark = target.mark if target.spec.role is Role.TABLEAU else ""
            key = offer.source, target.spec.role, mark
        found.setdefault(key, offer)
    return list(found.values())
