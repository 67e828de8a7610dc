"""Why a position is lost, where a short statement about a few cards can be proved."""

from collections.abc import Callable, Iterator, Mapping
from itertools import combinations, pairwise
from typing import Final, NamedTuple

from game.engine.card_names import as_object, as_subject
from game.engine.cards import KING, Card
from game.engine.piles import STOCK, WASTE
from game.engine.position import Position
from game.engine.ruleset import Ruleset
from game.rulesets.building import BuildingGame, down_in_suit
from game.rulesets.clearing import ClearingGame, UpOrDownGame
from game.rulesets.games.klondike import Klondike
from game.rulesets.games.pyramid import Pyramid
from game.rulesets.games.yukon import Yukon
from game.solver.known_games import known_of
from game.translation import N_, _

_MOST_POSITIONS: Final = 2_000
"""The limit for `card_out_of_reach`, counting repeats. It is small because the window waits."""

_NO_NEIGHBOUR: Final = (
    N_("Nothing is left for {card} to go on."),
    N_("Too few cards are left to put the highlighted cards on."),
)
_NO_PARTNER: Final = (
    N_("Every card that could still pair with {card} either covers it or is covered by it."),
    N_("Too few cards are within reach to pair with the highlighted cards."),
)
_PLACES_UNDER_IT: Final = N_("Every card that {subject} could go on is buried under it.")
_PLACES_BURIED: Final = N_("Every card that {subject} could go on is buried for good.")
_OUT_OF_REACH: Final = N_("The foundation needs {card}, and you can never get to it.")


class Cause(NamedTuple):
    message: str
    cards: tuple[Card, ...]
    """The cards to highlight. The message names the first."""

    @property
    def words(self) -> str:
        return _(self.message).format(
            subject=as_subject(self.cards[0]), card=as_object(self.cards[0])
        )


def evident_cause(rules: Ruleset, position: Position) -> Cause | None:
    """A cause that proves the loss without a search, if there is one."""
    if not known_of(rules).has_evident_losses:
        return None
    if isinstance(rules, UpOrDownGame):
        return _too_few_neighbours(rules, position)
    if isinstance(rules, Pyramid):
        return _too_few_partners(rules, position)
    if isinstance(rules, Klondike | Yukon) and rules.only_kings_fill_gaps:
        return _deadlock(rules, position)
    return None


def card_out_of_reach(rules: Ruleset, start: Position) -> Cause | None:
    """Find the lowest card that must go home, but is uncovered in no reachable position."""
    if not isinstance(rules, BuildingGame):
        return None
    open_piles = [name for name in rules.piles if name != STOCK and name not in rules.foundations]
    cards = [card for name in rules.piles if name not in rules.foundations for card in start[name]]
    needed = {card.face_up() for card in cards}
    if not any(rules.foundations_taking(start, card) for card in needed):
        return None  # Its cards do not go home one by one.
    keys, waiting, looked_at = {rules.key(start)}, [start], 0
    while waiting:
        position = waiting.pop()
        needed -= {card.face_up() for name in open_piles for card in position[name][-1:]}
        if not needed or rules.won(position) or looked_at > _MOST_POSITIONS:
            return None
        for action in rules.search_moves(position):
            looked_at += 1
            after = rules.apply(position, action)
            if (key := rules.key(after)) not in keys:
                keys.add(key)
                waiting.append(after)
    return Cause(_OUT_OF_REACH, (min(needed, key=lambda card: (card.rank, card.suit)),))


def _too_few_neighbours(rules: UpOrDownGame, position: Position) -> Cause | None:
    """Find tableau cards that have too few cards left to be played on.

    Each needs a different card, of a neighbouring rank, to be on the waste just before it.
    """
    under = _cards_under(rules, position)
    covered = set[Card]().union(*under.values())

    def places(card: Card) -> set[Card]:
        now = () if card in covered else position[WASTE][-1:]
        others = {*under, *position[STOCK], *now} - under[card]
        return {other for other in others if rules.neighbours(card.rank, other.rank)}

    short = _short_of(list(under), places)
    return Cause(_NO_NEIGHBOUR[len(short) > 1], short) if short else None


def _too_few_partners(rules: Pyramid, position: Position) -> Cause | None:
    """Find cards with too few partners. A card cannot pair with one that lies under or over it."""
    under = _cards_under(rules, position)
    left = [*under, *position[STOCK], *position[WASTE]]
    touching = {
        frozenset(position[name] + position[other])
        for name, over in rules.covered_by.items()
        for other in over
        if rules.options.get("relaxed")
    }

    def fitting(card: Card) -> list[Card]:
        return [other for other in left if card.rank + other.rank == KING]

    def partners(card: Card) -> set[Card]:
        return {
            other
            for other in fitting(card)
            if {card, other} in touching
            or (other not in under[card] and card not in under.get(other, ()))
        }

    short = _short_of([card for card in under if card.rank != KING], partners)
    if len(short) == 1 and fitting(short[0]):
        return Cause(_NO_PARTNER[0], (*short, *fitting(short[0])))
    return Cause(_NO_PARTNER[1], short) if len(short) > 1 else None


def _cards_under(rules: ClearingGame, position: Position) -> dict[Card, set[Card]]:
    """For each card of the tableau, those that cannot be played before it."""

    def beneath(pile: str) -> Iterator[Card]:
        for name, over in rules.covered_by.items():
            if pile in over:
                yield from position[name]
                yield from beneath(name)

    return {
        card: {*position[name][:depth], *beneath(name)}
        for name in rules.tableau
        for depth, card in enumerate(position[name])
    }


def _short_of(cards: list[Card], uses: Callable[[Card], set[Card]]) -> tuple[Card, ...]:
    """The smallest group of one rank that has fewer usable cards than members, or else ().

    `uses` gives the cards that a card could use, and each of those can serve only once.
    """
    usable = {card: uses(card) for card in cards}
    ranks = [[c for c in cards if c.rank == rank] for rank in sorted({c.rank for c in cards})]
    for size in range(1, max(map(len, ranks), default=0) + 1):
        for group in (group for alike in ranks for group in combinations(alike, size)):
            if len(set[Card]().union(*(usable[card] for card in group))) < size:
                return group
    return ()


def _deadlock(rules: BuildingGame, position: Position) -> Cause | None:
    """Find a card that can be uncovered but can never move, not even to a foundation."""
    columns = [position[name] for name in rules.tableau]
    cover = {under: card for column in columns for under, card in pairwise(column)}
    movers = _movers(rules, position, cover)
    buried = {card for card, over in cover.items() if over not in movers}
    cards = [card for pile in position.piles.values() for card in pile]
    found = []
    for column in columns:
        for depth, card in enumerate(column):
            places = [other for other in cards if rules.builds(card, other)]
            beneath = column[:depth]
            # A card that already lies on a card it builds on is not stuck: it need not move.
            placed = any(under in places and not under.down for under in beneath[-1:])
            if card in movers or card in buried or placed or not buried.issuperset(places):
                continue
            under_it = set(places) <= set(beneath)
            blocks = any(under.suit == card.suit and under.rank < card.rank for under in beneath)
            message = _PLACES_UNDER_IT if under_it else _PLACES_BURIED
            found.append((not blocks, not under_it, Cause(message, (card, *places))))
    return min(found)[2] if found else None


def _movers(rules: BuildingGame, position: Position, cover: Mapping[Card, Card]) -> set[Card]:
    """The cards that might ever move, if moves never conflicted and gaps never ran out."""
    cards = [card for pile in position.piles.values() for card in pile]
    home = {card for name in rules.foundations for card in position[name]}
    movers = set(cards) - {card for name in rules.tableau for card in position[name]}
    places = {card: [other for other in cards if rules.builds(card, other)] for card in cards}
    lower = {card: [other for other in cards if down_in_suit(other, card)] for card in cards}

    def can_be_bare(card: Card) -> bool:
        return card not in cover or cover[card] in movers

    def can_lift(card: Card) -> bool:
        if can_be_bare(card):
            return True
        return not card.down and rules.carries(cover[card], card) and can_lift(cover[card])

    while True:
        before = len(movers) + len(home)
        home |= {card for card in cards if can_be_bare(card) and home.issuperset(lower[card])}
        movers |= home | {
            card
            for card in cards
            if can_lift(card) and (card.rank == KING or any(map(can_be_bare, places[card])))
        }
        if len(movers) + len(home) == before:
            return movers
