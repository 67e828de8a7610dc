"""Deals in Solvitaire's JSON, where every pile lists its bottom card first."""

import re
from itertools import pairwise
from typing import Any, Final

import msgspec

from game.engine.cards import RANK_LETTERS, Card, parse_card
from game.engine.errors import UnreadableError
from game.engine.options import refuse_stray_options
from game.engine.piles import STOCK
from game.engine.ruleset import Ruleset
from game.formats.boards.piles import (
    base_rank,
    foundation_under,
    has_heap,
    in_places,
    is_cleared,
    reserve_piles,
)
from game.formats.boards.reading import check_runs, with_cards_gone
from game.formats.named_games import GameNeededError, agreed, with_pack_for
from game.formats.positions import (
    CardList,
    PileList,
    Setup,
    Written,
    deals_face_down,
    is_unseen,
    setup_of,
)
from game.formats.text import converted, with_plain_keys
from game.rulesets.building import BuildingGame
from game.rulesets.codes import Code
from game.rulesets.games.freecell import FreeCell
from game.rulesets.registry import ruleset
from game.translation import _

_TABLEAU: Final = "tableau piles"
_RANK_NUMBER: Final = re.compile(r"^1[1-3]?(?=\D$)")


class _Deal(msgspec.Struct):
    tableau: PileList = msgspec.field(name=_TABLEAU)
    stock: CardList = []
    waste: CardList = []
    cells: CardList = []
    foundations: CardList = []
    hole: str = ""
    reserve: CardList = []
    game: str = ""
    options: dict[str, Any] | None = None
    """`game` and `options` are not Solvitaire's keys, but we honour them if someone adds them."""
    sequences: list[object] = []
    accordion: list[object] = []


def is_solvitaire(data: object) -> bool:
    plain = with_plain_keys(data)
    return isinstance(plain, dict) and _TABLEAU in plain


def solvitaire_setup(data: object, game: Code | None = None) -> Setup:
    deal = converted(data, _Deal, "Solvitaire deal")
    if deal.sequences or deal.accordion:
        raise UnreadableError(_("no game here has Solvitaire's sequences or accordion"))
    if deal.game or deal.options:
        name = deal.game or (game or _freecell(deal)).rules.id
        game = agreed(Code(ruleset(name, deal.options), None, bool(deal.options)), game)
    game = game or _freecell(deal)
    written = [
        _card(text) for pile in (*deal.tableau, deal.stock, deal.foundations) for text in pile
    ]
    rules = with_pack_for(game, written)
    refuse_stray_options(rules.known_options, data)
    hides = deals_face_down(rules) or _marks_face_down(deal.tableau)
    tableau: list[Written] = [[_card(text, hides) for text in pile] for pile in deal.tableau]
    if _is_unmarked_deal(rules, deal):
        start = rules.deal(1)
        tableau = [
            [
                card and (card.face_down() if dealt.down else card.face_up())
                for card, dealt in zip(pile, start[name], strict=True)
            ]
            for pile, name in zip(tableau, rules.tableau, strict=True)
        ]
    stock, waste = _cards(deal.stock[::-1]), _cards(deal.waste)
    home = _cards([*deal.foundations, deal.hole])
    in_play = [card for pile in (*tableau, stock) for card in pile]
    foundations: list[Written] = []
    reserve = reserve_piles(rules, [_cards([text]) for text in deal.reserve])
    cells = [_cards([text]) for text in deal.cells]
    if not is_cleared(rules):
        if deal.hole:
            raise UnreadableError(_("{game} has no hole").format(game=rules.id))
        others = [*in_play, *waste, *(card for pile in (*reserve, *cells) for card in pile)]
        foundations = [home] if has_heap(rules) else _foundations(rules, home, others)
    elif rules.foundations:
        foundations = [with_cards_gone(rules, home, [*in_play, *waste])]
    else:
        waste = with_cards_gone(rules, [*waste, *home], in_play)
    return check_runs(
        setup_of(
            rules,
            tableau=tableau,
            cells=cells,
            foundations=foundations,
            stock=stock,
            waste=waste,
            reserve=reserve,
        )
    )


def _freecell(deal: _Deal) -> Code:
    rules = FreeCell()
    if deal.stock or deal.waste or deal.hole:
        raise GameNeededError(_("the deal has a stock, a waste or a hole, and FreeCell has none"))
    if deal.reserve:
        raise GameNeededError(_("the deal has a reserve, and FreeCell has none"))
    if len(deal.tableau) != len(rules.tableau):
        raise GameNeededError(
            _("the deal has {count} columns, and FreeCell has {limit}").format(
                count=len(deal.tableau), limit=len(rules.tableau)
            )
        )
    if len(deal.cells) not in (0, len(rules.cells)):
        raise GameNeededError(
            _("the deal has {count} free cells, and FreeCell has {limit}").format(
                count=len(deal.cells), limit=len(rules.cells)
            )
        )
    return Code(rules)


def _is_unmarked_deal(rules: Ruleset, deal: _Deal) -> bool:
    """Whether this is a fresh deal that does not mark its face-down cards.

    Solvitaire writes its own deals in one letter case, and leaves the facing to the rules.
    """
    start = rules.deal(1)
    cases = {text.strip()[-1:].islower() for pile in deal.tableau for text in pile}
    sizes = [len(start[name]) for name in rules.tableau], len(start.piles.get(STOCK, ()))
    if not deals_face_down(rules) or len(cases) > 1:
        return False
    if (list(map(len, deal.tableau)), len(deal.stock)) != sizes:
        return False
    # If every column is one run, play built them, even though their sizes match the deal's.
    pairs = (pair for pile in deal.tableau for pair in pairwise(_cards(pile)))
    return not isinstance(rules, BuildingGame) or not all(
        under and card and rules.builds(card, under) for under, card in pairs
    )


def _marks_face_down(tableau: list[list[str]]) -> bool:
    """Whether the columns use lower case, under upper case, to mark face-down cards.

    In a game that is dealt face up, this shows that the deal belongs to another game.
    """
    lower = [[text[-1:].islower() for text in pile] for pile in tableau]
    mixed = any(map(any, lower)) and not all(map(all, lower))
    return mixed and all(pile == sorted(pile, reverse=True) for pile in lower)


def _cards(texts: list[str]) -> Written:
    return [_card(text) for text in texts if text]


def _card(text: str, may_be_down: bool = False) -> Card | None:
    """A suit in lower case is face down, and a rank may be a number from 1 to 13."""
    if is_unseen(text):
        return None
    text = text.strip()
    card = parse_card(_RANK_NUMBER.sub(lambda found: RANK_LETTERS[int(found[0]) - 1], text))
    return card.face_down() if may_be_down and text[-1].islower() else card


def _foundations(rules: Ruleset, cards: Written, others: Written) -> list[Written]:
    """Split Solvitaire's single list of foundation cards into piles.

    A card whose predecessor is not listed stands for its whole suit up to that card.
    """
    if None in cards:
        raise UnreadableError(_("a card on a foundation cannot be hidden"))
    seen = [card for card in cards if card]
    base = base_rank(rules, list({card.suit: card for card in seen}.values()), others)
    piles: list[list[Card]] = []
    for card in seen:
        whole = foundation_under(rules, card, base)
        if whole[:-1] in piles:
            piles[piles.index(whole[:-1])] = whole
        else:
            piles.append(whole)
    return in_places(rules, list(piles))
