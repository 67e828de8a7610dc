"""Whether anything is left to gain in a position, judged from the cards that have been seen."""

from collections import OrderedDict
from collections.abc import Generator, Iterable, Iterator
from heapq import heappop, heappush
from itertools import count
from typing import Final

from game.advice.spider_dead_ends import is_dead_end, plays_like_spider
from game.engine.cards import KING, SPADES, Card, make_card
from game.engine.in_view import CardIds, shown
from game.engine.position import Position
from game.engine.ruleset import Ruleset
from game.solver.budget import Budget

MOST_POSITIONS: Final = 200_000
"""The search gives up after this many positions, counting repeats."""


def is_over(rules: Ruleset, position: Position, seen: CardIds, budget: Budget) -> bool:
    """Whether the game is proved over within the budget. Each position looked at costs one node."""
    search = judging(rules, position, seen)
    try:
        while budget.spend(1):
            next(search)
    except StopIteration as finished:
        return bool(finished.value)
    return False


def judging(rules: Ruleset, position: Position, seen: CardIds) -> Generator[None, None, bool]:
    """Yields before each position that it looks at, and returns whether the game is over."""
    if rules.won(position):
        return False
    start = without_unseen_faces(position, seen)
    if plays_like_spider(rules, start) and (yield from is_dead_end(rules, start)):
        return True
    empties_tableau = won_by_emptying_tableau(rules, start)
    cleared = _cleared(rules, start, empties_tableau)
    keys, frontier = {rules.key(start)}, _Frontier(rules, start)
    for before in frontier:
        # The stock comes first, as the likeliest to show a card.
        for action in sorted(rules.search_moves(before), key=lambda a: bool(a.source)):
            yield
            after = rules.apply(before, action)
            home, gone = _cleared(rules, after, empties_tableau)
            if home > cleared[0] or gone > cleared[1] or rules.won(after):
                return False
            if (key := rules.key(after)) not in keys:
                if not shown(rules, after, before) <= seen:
                    return False
                keys.add(key)
                frontier.add(after)
    return True


def _cleared(rules: Ruleset, position: Position, empties_tableau: bool) -> tuple[int, int]:
    """Two measures of progress: the cards gone home, and minus the cards left in the tableau.

    Both are needed, since discarding from the waste is progress that leaves the tableau unchanged.
    """
    if placed := rules.cards_placed(position):
        return placed[0], 0
    left = cards_in(position, rules.tableau) if empties_tableau else 0
    return cards_in(position, rules.foundations), -left


class _Frontier:
    """The positions still to be searched. Their order affects only how soon progress is found.

    It alternates between the oldest and the most promising, since progress that is only a few moves
    away may begin with a move that looks bad.
    """

    def __init__(self, rules: Ruleset, start: Position) -> None:
        self._rules = rules
        self._numbers = count(1)
        self._waiting = OrderedDict({0: start})
        self._unranked: list[int] = []
        self._ranked: list[tuple[int, int]] = []

    def add(self, position: Position) -> None:
        number = next(self._numbers)
        self._waiting[number] = position
        self._unranked.append(number)

    def __iter__(self) -> Iterator[Position]:
        while self._waiting:
            yield self._waiting.popitem(last=False)[1]
            if self._waiting:
                yield self._take_best()

    def _take_best(self) -> Position:
        # Ranking is put off until here, since most searches end among the first position's moves.
        for number in self._unranked:
            if number in self._waiting:
                heappush(self._ranked, (-self._rules.progress(self._waiting[number]), -number))
        self._unranked.clear()
        while (number := -heappop(self._ranked)[1]) not in self._waiting:
            pass
        return self._waiting.pop(number)


def without_unseen_faces(position: Position, seen: CardIds) -> Position:
    """Give every unseen card the same face, so that not even a search's time can reveal them."""

    def masked(card: Card) -> Card:
        return card if card.id in seen else make_card(KING, SPADES, card.down, card.id)

    return position.with_piles({n: tuple(map(masked, pile)) for n, pile in position.piles.items()})


def won_by_emptying_tableau(rules: Ruleset, start: Position) -> bool:
    return rules.won(start.with_piles(dict.fromkeys(rules.tableau, ())))


def cards_in(position: Position, names: Iterable[str]) -> int:
    return sum(map(len, map(position.piles.__getitem__, names)))
