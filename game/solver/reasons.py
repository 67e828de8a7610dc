"""What a line's first move is for, read off the line itself."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.engine.actions import Action
from game.engine.cards import Card
from game.engine.offers import Spot
from game.engine.piles import Fan, Role
from game.engine.position import Position
from game.engine.ruleset import Ruleset
from game.engine.wording import is_pairing
from game.translation import _


class _Later(NamedTuple):
    """A later move of the line: which card goes onto which, if any."""

    action: Action
    card: Card
    onto: Card | None
    pairs: bool


def has_hidden_cards(rules: Ruleset, position: Position) -> bool:
    return any(card.face is None for pile in rules.view(position) for card in pile.cards)


def purpose(
    rules: Ruleset, position: Position, line: Sequence[Action], briefly: bool = False
) -> str:
    """A sentence, or nothing. It names only cards that the player can see."""
    first = line[0]
    after = rules.apply(position, first)
    seen = {card.id for pile in rules.view(position) for card in pile.cards if card.face}

    def name(card: Card) -> str:
        if card.id not in seen:
            return _("a card not yet seen")
        return _("the {card}").format(card=card.words)

    later = _later_moves(rules, after, line[1:])
    if rules.won(after):
        return _("That wins.")
    if not first.source:
        following = next(later, None)
        if following is None or briefly:
            return ""
        if following.card.id in seen:
            return f"The next card to move is {name(following.card)}."
        return "It leads to a card that can be played."
    if not first.target:
        return ""

    moved = position[first.source][-1]
    was_free = _free_cards(rules, position)
    freed = {
        card.id: card for card in _free_cards(rules, after).values() if card.id not in was_free
    }
    if any(card not in seen for card in freed):
        return _("Uncovers a hidden card.")
    source = rules.piles[first.source]
    emptied = (
        not after[first.source] and source.outlined and source.role in (Role.TABLEAU, Role.CELL)
    )
    for action, card, onto, pairs in later:
        used = onto if onto is not None and onto.id in freed else card
        if briefly and used.id in freed:
            return _("Frees {card}.").format(card=name(used))
        if onto is not None and onto.id in freed:
            return f"Frees {name(onto)}, which {name(card)} needs."
        if card.id in freed:
            fate = f"{'pairs with' if pairs else 'goes on'} {name(onto)}" if onto else "fills a gap"
            fate = "goes to a cell" if action.target in rules.cells else fate
            fate = "goes home" if action.target in rules.foundations else fate
            fate = "is discarded" if _is_discard(rules, action) else fate
            return f"Frees {name(card)}, which {fate}."
        if emptied and action.target == first.source:
            if source.role is Role.CELL:
                return _("Empties a cell for {card}.").format(card=name(card))
            if source.fan is Fan.NONE:
                return _("Empties a place for {card}.").format(card=name(card))
            return _("Empties a column for {card}.").format(card=name(card))
        if onto is not None and onto.id == moved.id and action.target == first.target:
            if _is_discard(rules, first):
                continue
            return _("Makes a place for {card}.").format(card=name(card))
    return ""


def _is_discard(rules: Ruleset, action: Action) -> bool:
    return rules.piles[action.target].out_of_play


def _free_cards(rules: Ruleset, position: Position) -> dict[int, Card]:
    """Top cards that are in play, by id."""
    return {
        pile[-1].id: pile[-1]
        for name, pile in position.piles.items()
        if pile
        and name not in rules.foundations
        and rules.can_lift(position, Spot(name, len(pile) - 1))
    }


def _later_moves(rules: Ruleset, position: Position, line: Sequence[Action]) -> Iterator[_Later]:
    for action in line:
        after = rules.apply(position, action)
        if action.target:
            card, onto = position[action.source][-action.size], position[action.target]
            yield _Later(
                action, card, onto[-1] if onto else None, is_pairing(position, action, after)
            )
        position = after
