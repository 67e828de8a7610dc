"""Fills in what a board leaves out about its foundations and its reserve."""

from collections.abc import Sequence

from game.engine.cards import ACE, KING, Card, make_card
from game.engine.errors import UnreadableError
from game.engine.piles import Role
from game.engine.ruleset import Ruleset
from game.formats.positions import Written
from game.rulesets.clearing import ClearingGame
from game.rulesets.described import DescribedRules
from game.rulesets.games.aces_up import AcesUp
from game.rulesets.games.black_hole import BlackHole
from game.rulesets.games.mod3 import Mod3
from game.translation import _


def is_cleared(rules: Ruleset) -> bool:
    """Whether the cards that a board leaves out count as played."""
    return isinstance(rules, ClearingGame | BlackHole)


def has_heap(rules: Ruleset) -> bool:
    """Whether removed cards go to one pile in no fixed order, so its top implies no other card."""
    return is_cleared(rules) or isinstance(rules, AcesUp | Mod3)


def has_dealt_base(rules: Ruleset) -> bool:
    return isinstance(rules, DescribedRules) and rules.description.base_is_dealt


def starts_of(rules: Ruleset) -> Sequence[Card]:
    return rules.description.starts if isinstance(rules, DescribedRules) else ()


def foundation_under(rules: Ruleset, top: Card, base: int = ACE) -> list[Card]:
    pile, starts = [top.face_up()], starts_of(rules)
    while not (pile[0] in starts if starts else pile[0].rank == base):
        pile.insert(0, make_card((pile[0].rank - 2) % KING + 1, top.suit))
    return pile


def in_places(rules: Ruleset, foundations: list[Written]) -> list[Written]:
    """Put the foundations in the game's order, if the deal gives each one its starting card."""
    starts = starts_of(rules)
    if not starts:
        return foundations
    places: dict[Card | None, int] = {card: place for place, card in enumerate(starts)}
    return sorted(filter(None, foundations), key=lambda pile: places.get(pile[0], 0))


def base_rank(rules: Ruleset, tops: Sequence[Card], others: Written) -> int:
    """The rank that the foundations start from, given every card that is not on them."""
    if not (has_dealt_base(rules) and tops):
        return ACE
    if None in others:
        raise UnreadableError(
            _("{game} with hidden cards needs its starting rank, as in 'Base: 8'").format(
                game=rules.id
            )
        )
    home, elsewhere = len(rules.pack()) - len(others), set(others)

    def misfit(base: int) -> tuple[int, int]:
        cards = [card for top in tops for card in foundation_under(rules, top, base)]
        return sum(card in elsewhere for card in cards), abs(home - len(cards))

    return min(range(ACE, KING + 1), key=misfit)


def reserve_piles(rules: Ruleset, places: Sequence[Written]) -> list[Written]:
    """Make the listed cards one reserve pile, or a pile each if the game has several reserves."""
    if len(rules.named(Role.RESERVE)) > 1:
        return list(places)
    return [[card for place in places for card in place]]
