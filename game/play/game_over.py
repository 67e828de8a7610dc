"""Whether anything is left to gain, judged from the cards that the player has seen."""

from collections import OrderedDict
from collections.abc import Generator, Iterable, Iterator
from heapq import heappop, heappush
from itertools import count
from typing import Final
from weakref import WeakKeyDictionary

from game.engine.cards import KING, SPADES, Card, make_card
from game.engine.in_view import CardIds, shown
from game.engine.patience import Patience
from game.engine.position import Position
from game.engine.ruleset import Ruleset
from game.play.cards_seen import CardsSeen

MOST_POSITIONS: Final = 200_000
"""A search that looks at more than this, repeats included, is too large to tell."""

_Cleared = tuple[int, int]
_DeadEnd = dict[tuple[CardIds, _Cleared], set[bytes]]
_dead_ends: Final[WeakKeyDictionary[Patience, _DeadEnd]] = WeakKeyDictionary()
"""The keys within reach when a game was last found over, by what was then seen and cleared."""


def cards_cleared(game: Patience) -> tuple[int, int]:
    """How many cards are cleared, and how many a win clears."""
    rules, start = game.rules, game.start
    if placed := rules.cards_placed(game.position):
        return placed
    if _won_by_emptying_tableau(rules, start):
        dealt = _count(start, rules.tableau)
        return dealt - _count(game.position, rules.tableau), dealt
    return _count(game.position, rules.foundations), _count(start, rules.piles)


class GameOverJudge:
    """Judges the game as it stands now, a little at a time. Make a new one after each change."""

    def __init__(self, game: Patience, most_positions: int = MOST_POSITIONS) -> None:
        self.too_large = False
        """Whether it said "not over" only because it gave up."""
        self._rules, self._position = game.rules, game.position
        self._most_positions = most_positions
        self._empties_tableau = _won_by_emptying_tableau(game.rules, game.start)
        self._search = self._judge(CardsSeen(game), _dead_ends.setdefault(game, {}))
        self._verdict: bool | None = None

    def think(self, effort: int) -> bool | None:
        """Look at up to `effort` positions. True is over, and None is "call again"."""
        if self._verdict is None:
            try:
                for _ in range(effort):
                    next(self._search)
            except StopIteration as finished:
                self._verdict = finished.value
        return self._verdict

    def _judge(self, history: CardsSeen, dead_end: _DeadEnd) -> Generator[None, None, bool]:
        """Yields before each position that it looks at."""
        rules = self._rules
        if rules.won(self._position):
            return False
        seen = yield from history.read()
        start = _without_unseen_faces(self._position, seen)
        cleared, key = self._cleared(start), rules.key(start)
        if key in dead_end.get((seen, cleared), ()):
            return True

        keys, frontier, looked_at = {key}, _Frontier(rules, start), 0
        for position in frontier:
            # The stock comes first, as the likeliest to show a card.
            for action in sorted(rules.search_moves(position), key=lambda a: bool(a.source)):
                if (looked_at := looked_at + 1) > self._most_positions:
                    self.too_large = True
                    return False
                yield
                after = rules.apply(position, action)
                home, gone = self._cleared(after)
                if home > cleared[0] or gone > cleared[1] or rules.won(after):
                    return False
                if (key := rules.key(after)) not in keys:
                    if not shown(rules, after, position) <= seen:
                        return False
                    keys.add(key)
                    frontier.add(after)
        dead_end.clear()
        dead_end[seen, cleared] = keys
        return True

    def _cleared(self, position: Position) -> _Cleared:
        """Two measures, since a discard from the waste is a gain that leaves the tableau alone."""
        if placed := self._rules.cards_placed(position):
            return placed[0], 0
        left = _count(position, self._rules.tableau) if self._empties_tableau else 0
        return _count(position, self._rules.foundations), -left


class _Frontier:
    """Positions still to be searched. Their order decides only how soon a gain is met.

    It gives the most promising and the oldest in turn, as a near gain may look like a setback.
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
        # Ranked only now, since most searches end among the first position's moves.
        for number in self._unranked:
            if number in self._waiting:
                heappush(self._ranked, (-self._rules.progress(self._waiting[number]), -number))
        self._unranked.clear()
        while (number := -heappop(self._ranked)[1]) not in self._waiting:
            pass
        return self._waiting.pop(number)


def _without_unseen_faces(position: Position, seen: CardIds) -> Position:
    """Every unseen card is given one face, so that not even the time taken depends on them."""

    def masked(card: Card) -> Card:
        return card if card.id in seen else make_card(KING, SPADES, card.down, card.id)

    return position.with_piles({n: tuple(map(masked, pile)) for n, pile in position.piles.items()})


def _won_by_emptying_tableau(rules: Ruleset, start: Position) -> bool:
    return rules.won(start.with_piles(dict.fromkeys(rules.tableau, ())))


def _count(position: Position, names: Iterable[str]) -> int:
    return sum(map(len, map(position.piles.__getitem__, names)))
