"""What the table prints on and beside a pile's place, in words.

The marks come from the view and the captions from the piles' specs, just as the drawn ones do.
"""

from typing import Final

from game.engine.card_names import rank_mark, rank_name
from game.engine.cards import RANKS, parse_card
from game.engine.piles import WASTE, PileSpec
from game.engine.ruleset import Ruleset
from game.engine.views import CAN_REDEAL, CLOSED, SPENT, PileView
from game.play.spoken.cards import listed
from game.translation import N_, _, pgettext

RANK_MARKS: Final = tuple(map(rank_mark, RANKS))
_TAKES: Final = {
    # Translators: spoken, in this phrase and those like it. Only that rank can go on an empty pile.
    "A": N_("empty, takes an ace"),
    "8": N_("empty, takes an 8"),
    "J": N_("empty, takes a jack"),
    "Q": N_("empty, takes a queen"),
    "K": N_("empty, takes a king"),
}


def empty() -> str:
    return pgettext("spoken, of a pile or a place", "empty")


def empty_place(rules: Ruleset, mark: str) -> str:
    """Describe an empty pile by the mark that it shows."""
    if mark == CAN_REDEAL and WASTE in rules.piles:
        # Translators: spoken. The stock has no cards, but pressing it begins another pass.
        return _("empty, you can turn the waste over")
    if mark == CAN_REDEAL:
        # Translators: spoken, after the name of the place to press for that.
        return _("you can deal the columns again")
    if mark == SPENT:
        # Translators: spoken, as in "Stock: used up." Nothing more can be drawn or dealt.
        return _("used up")
    if mark == CLOSED:
        # Translators: spoken. A column that has no cards, and on which none may be put.
        return _("closed, takes no cards")
    if mark in _TAKES:
        return _(_TAKES[mark])
    if mark in RANK_MARKS:
        # Translators: spoken. {rank} is a number from 2 to 10.
        return _("empty, takes a {rank}").format(rank=mark)
    if mark.isdecimal():
        # Translators: spoken, of Pyramid's discard pile. {total} is 13.
        return _("empty, takes cards that add up to {total}").format(total=mark)
    # Translators: spoken. {mark} is whatever an add-on's game prints on an empty pile.
    return _("empty, marked {mark}").format(mark=mark) if mark else empty()


def row_ranks(spec: PileSpec) -> str:
    """The ranks that are printed beside the pile's row, or "" if there are none."""
    return listed(map(rank_name, spec.ranks.split()))


def row_caption(spec: PileSpec) -> str:
    # Translators: spoken. {list} is the ranks of each pile in the row, as in "2, 5, 8, jack".
    return _("In this row, build {list}.").format(list=row_ranks(spec)) if spec.ranks else ""


def is_started(pile: PileView) -> bool:
    """Whether the pile starts with the first of its row's ranks."""
    face = pile.cards[0].face if pile.cards else None
    return bool(face and [rank_mark(parse_card(face).rank)] == pile.spec.ranks.split()[:1])


def start_words(pile: PileView) -> str:
    """Whether a pile is started correctly. It is "" outside a row that has ranks."""
    if not (pile.spec.ranks and pile.cards[0].face):
        return ""
    if is_started(pile):
        # Translators: spoken after a pile's cards. It starts with the rank that its row needs.
        return _("started correctly")
    # Translators: spoken after a card. A pile in that row has to start with another rank.
    return _("out of place")
