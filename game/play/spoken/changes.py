"""Describes a move by comparing what the player could see before and after it."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Final

from game.engine.actions import REDEAL, Action
from game.engine.card_names import as_object, card_name
from game.engine.cards import Card
from game.engine.piles import STOCK, WASTE, Role
from game.engine.views import CardView
from game.engine.wording import sentences
from game.play.spoken.cards import by_its_ends, counted, faces, listed, named
from game.play.spoken.piles import Sight, pile_name
from game.play.spoken.places import is_started
from game.translation import _, ngettext

_MOST_PILES: Final = 4
_MOST_CARDS: Final = 10
"""Cards are only counted if there are more than this, and they reach over `_MOST_PILES` piles."""

_Arrivals = Mapping[str, Sequence[CardView]]


def move_words(before: Sight, after: Sight, action: Action) -> str:
    """Describe the player's `action`, together with any automatic moves that followed it."""
    this_pass = _("{label}.").format(label=after.pass_words) if after.pass_words else ""
    if action == REDEAL and WASTE not in after.piles:
        return sentences(_("The columns are dealt again."), this_pass)
    arrivals = _arrivals(before, after, action.target or WASTE)
    drawn = "" if action.source else _drawn(before, after, arrivals)
    if action == REDEAL:
        top = _turned_up(faces(arrivals.pop(STOCK, ())[-1:]))
        turned = _("The waste is turned over.")
        return sentences(turned, this_pass, top, drawn, *_moved(after, arrivals))
    moved = *_moved(after, arrivals), _started(before, after, action)
    return sentences(drawn, *moved, *_left(before, after))


def undo_words(before: Sight, after: Sight) -> str:
    # Translators: spoken. A move has been taken back.
    return sentences(_("Undone."), difference_words(before, after, back=True))


def difference_words(before: Sight, after: Sight, *, back: bool = False) -> str:
    """Say which cards went where, after an undo or after several moves at once.

    A card that goes back to the stock or is turned face down is named, since it showed just before.
    A whole row that was dealt is only counted, and the cards that it covered are left out.
    """
    known = {card.id: card for pile in before.piles.values() for card in pile.cards if card.face}
    arrivals = {
        name: [known.get(card.id, card) for card in cards]
        for name, cards in _arrivals(before, after, "").items()
    }
    if _are_too_many(arrivals):
        return sentences(*_moved(after, arrivals))
    moved = {card.id for cards in arrivals.values() for card in cards}
    if whole_row := _lay_in_a_row(before, arrivals.get(STOCK, ())):
        arrivals[STOCK] = [card._replace(face=None) for card in arrivals[STOCK]]
    hidden = [
        known[card.id]
        for name in after.rules.tableau
        for card in after.piles[name].cards
        if not card.face and card.id in known and card.id not in moved
    ]
    # Translators: spoken after an undo. These cards had been turned up by the move.
    down = _("Face down again: {list}.").format(list=listed(named(hidden))) if hidden else ""
    left = _left(before, after, with_uncovered=not whole_row)
    return sentences(*_moved(after, arrivals, back=back), down, *left)


def _lay_in_a_row(sight: Sight, cards: Sequence[CardView]) -> bool:
    """Whether these cards lie on several piles of the tableau."""
    ids = {card.id for card in cards}
    piles = (sight.piles[name].cards for name in sight.rules.tableau)
    return sum(any(card.id in ids for card in pile) for pile in piles) > 1


def _started(before: Sight, after: Sight, action: Action) -> str:
    pile = action.target
    if pile and is_started(after.piles[pile]) and not is_started(before.piles[pile]):
        # Translators: spoken after a move. The card has the rank that its row has to start with.
        return _("That starts the pile correctly.")
    return ""


def _arrivals(before: Sight, after: Sight, first: str) -> dict[str, Sequence[CardView]]:
    """The cards that are new to each pile."""
    arrivals: dict[str, Sequence[CardView]] = {}
    for name in sorted(after.piles, key=lambda name: name != first):
        there = {card.id for card in before.piles[name].cards}
        if new := [card for card in after.piles[name].cards if card.id not in there]:
            arrivals[name] = new
    return arrivals


def _drawn(before: Sight, after: Sight, arrivals: dict[str, Sequence[CardView]]) -> str:
    """Describe the cards that came from the stock, and remove them from `arrivals`."""
    if WASTE in arrivals:
        *under, top = arrivals.pop(WASTE)
        if not top.face:
            return ""
        # Translators: spoken. A card is turned from the stock; {list} names cards that came too.
        words = _("Drew {card}, on top of: {list}.") if under else _("Drew {card}.")
        return words.format(card=as_object(*faces([top])), list=listed(named(under[::-1])))
    stock = {card.id for card in before.piles[STOCK].cards} if STOCK in before.piles else set()
    dealt = [name for name in after.rules.tableau if name in arrivals]
    cards = [card for name in dealt for card in arrivals.pop(name) if card.id in stock]
    # Translators: spoken. The cards that a deal from the stock put on the columns.
    return _("Dealt: {list}.").format(list=listed(named(cards))) if cards else ""


def _are_too_many(arrivals: _Arrivals) -> bool:
    return len(arrivals) > _MOST_PILES and sum(map(len, arrivals.values())) > _MOST_CARDS


def _moved(after: Sight, arrivals: _Arrivals, *, back: bool = False) -> Iterator[str]:
    if _are_too_many(arrivals):
        count = sum(map(len, arrivals.values()))
        yield ngettext("{count} card moved.", "{count} cards moved.", count).format(count=count)
        return
    for name, cards in arrivals.items():
        spec = after.piles[name].spec
        if spec.out_of_play:
            yield _("Discarded: {list}.").format(list=listed(named(cards)))
            continue
        # Translators: spoken, as in "9 of clubs to Column 5." Both names are in their plain
        # form, so use a colon or the like if your language would change them.
        words = _("{cards} back to {pile}.") if back else _("{cards} to {pile}.")
        yield words.format(cards=_what(spec.role, cards), pile=pile_name(after.rules, name))
        if spec.role is Role.WASTE and len(cards) > _MOST_CARDS:
            yield after.pile_words(name)


def _what(role: Role, cards: Sequence[CardView]) -> str:
    """Name the cards that have reached one pile. Those in the stock or the waste are no run."""
    shown, loose = faces(cards), role in (Role.STOCK, Role.WASTE)
    if len(shown) < len(cards) or (loose and len(cards) > _MOST_CARDS):
        return counted(len(cards))
    return listed(map(card_name, shown)) if loose else by_its_ends(shown)


def _left(before: Sight, after: Sight, *, with_uncovered: bool = True) -> Iterator[str]:
    """Describe what the move left behind: cards turned up or uncovered, and emptied piles."""
    turned, freed, bare = [], [], []
    for name, (spec, cards, _mark) in after.piles.items():
        earlier = {card.id: card.face for card in before.piles[name].cards}
        stayed = [card for card in cards if card.id in earlier]
        lost = len(stayed) < len(earlier)
        if new := faces(card for card in stayed if not earlier[card.id]):
            turned += new
        elif spec.role is Role.FOUNDATION:
            continue
        elif cards and stayed == list(cards) and cards[-1].face:
            if lost or (after.is_free(name) and not before.is_free(name)):
                freed += faces(cards[-1:])
        elif lost and not cards and spec.outlined and spec.role is not Role.CELL:
            bare.append(after.pile_words(name))
        elif lost and spec.role is Role.TABLEAU and cards and not cards[-1].face:
            bare.append(_("A face-down card is uncovered."))
    yield _turned_up(turned)
    if freed and with_uncovered:
        # Translators: spoken. The cards that lay on these have gone.
        yield _("Uncovered: {list}.").format(list=listed(map(card_name, freed)))
    yield from bare


def _turned_up(cards: Sequence[Card]) -> str:
    # Translators: spoken. These cards lay face down, and now show.
    return _("Turned up: {list}.").format(list=listed(map(card_name, cards))) if cards else ""
