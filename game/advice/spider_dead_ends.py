"""Proves quickly that nothing can be gained in games like Spider, once the stock is empty.

A card's host is a card of the next rank up, on which it may lie. Moving cards between hosts makes
millions of positions out of a few real choices. So this searches a relaxed game, which only counts
the free hosts and forgets which one a moved card lies on. Every real move is also a move of the
relaxed game, or changes nothing in it, so a dead end there is a real dead end.
"""

from collections.abc import Generator, Iterator
from typing import Final

from game.engine.cards import ACE, KING, RANKS, SUITS, Card
from game.engine.piles import STOCK
from game.engine.position import Position
from game.engine.ruleset import Ruleset
from game.rulesets.described import description_of
from game.rulesets.description import Build, Gaps, Goal, Together
from game.rulesets.games.spider import Spider

_MOST_STATES: Final = 5_000

_Cards = int
"""A set of face-up cards, with a bit for each."""


def plays_like_spider(rules: Ruleset, position: Position) -> bool:
    if position.piles.get(STOCK):
        return False
    if (described := description_of(rules)) is None:
        return type(rules) is Spider
    return (
        (described.build, described.together) == (Build.ANY_SUIT, Together.RUN_IN_SUIT)
        and (described.gaps, described.goal) == (Gaps.ANY_CARD, Goal.SUITS_LEAVE)
        and rules.piles.keys() <= {STOCK, *rules.tableau, *rules.foundations}
    )


def is_dead_end(rules: Ruleset, position: Position) -> Generator[None, None, bool]:
    """True if no play turns a card or finishes a suit. False proves nothing.

    It yields before each state that it looks at, and reads no face-down card.
    """
    game = _RelaxedGame(rules, position)
    # States that differ only in which cards have left a host are merged. That can only allow more
    # moves, so the proof still holds.
    states = {(0, game.on_floor): game.on_floor}
    waiting = dict.fromkeys(states)
    for _ in range(_MOST_STATES):
        if not waiting:
            return True
        yield
        state, _ = waiting.popitem()
        moved, movable, finishes = game.loosened(states[state], state[1])
        if finishes:
            return False
        states[state] = moved
        for card, floor in game.moves(moved, state[1], movable):
            if card & game.on_hidden:
                return False
            after = (moved | card) & game.out_of_order, floor
            if after not in states or (moved | card) & ~states[after]:
                states[after] = states.get(after, 0) | moved | card
                waiting[after] = None
    return False


class _RelaxedGame:
    """The relaxed game. A state is two sets of cards, `moved` and `floor`.

    `floor` has the cards at the bottom of a column, which all count as moved. Any other moved card
    lies on some host: a card of the next rank up that is no longer under its original cover.
    """

    def __init__(self, rules: Ruleset, position: Position) -> None:
        self.on_floor = self.on_hidden = self.out_of_order = 0
        self._floor_places = 0
        self._of_rank = [0] * (KING + 2)
        self._of_suit = [0] * len(SUITS)
        self._cards: dict[_Cards, Card] = {}
        self._covered = 0
        """The cards that start with another on top. The covering card has the next higher bit."""
        for name in rules.tableau:
            column = position[name]
            self._floor_places += not (column and column[0].down)
            for place, card in enumerate(column):
                if not card.down:
                    self._add(card, column[place - 1] if place else None)

    def _add(self, card: Card, under: Card | None) -> None:
        bit = 1 << len(self._cards)
        self._cards[bit] = card
        self._of_rank[card.rank] |= bit
        self._of_suit[card.suit] |= bit
        if under is None:
            self.on_floor |= bit
        elif under.down:
            self.on_hidden |= bit
        else:
            self._covered |= bit >> 1
        if under is not None and (under.down or under.rank != card.rank + 1):
            self.out_of_order |= bit

    def loosened(self, moved: _Cards, floor: _Cards) -> tuple[_Cards, _Cards, bool]:
        """Add to `moved` every card that could go from one host to another.

        Returns the new `moved`, the cards that could be lifted, and whether a suit could be
        finished.
        """
        movable = runs = whole = 0
        for rank in RANKS:
            hosts = self._uncovered(rank, moved)
            bare = hosts if self._has_free_host(rank - 1, moved, floor) else 0
            runs = bare | self._carriers(runs, rank, moved, floor)
            whole = hosts if rank == ACE else self._carriers(whole, rank, moved, floor)
            movable |= runs
            if self._has_free_host(rank, moved, floor):
                moved |= runs & ~self.out_of_order
        return moved, movable, bool(whole)

    def moves(
        self, moved: _Cards, floor: _Cards, movable: _Cards
    ) -> Iterator[tuple[_Cards, _Cards]]:
        """Each card that can move other than from host to host, and the floor afterwards."""
        has_gap = floor.bit_count() < self._floor_places
        hostless = floor | self.out_of_order & ~moved
        for bit in self._cards if has_gap else ():
            if bit & movable & ~floor:
                yield bit, floor | bit
        # Moves to a host are likelier to gain something. They come last because the search takes
        # the newest state first.
        for bit, card in self._cards.items():
            if bit & movable & hostless and self._has_free_host(card.rank, moved, floor):
                yield bit, floor & ~bit

    def _uncovered(self, rank: int, moved: _Cards) -> _Cards:
        return self._of_rank[rank] & (~self._covered | moved >> 1)

    def _has_free_host(self, rank: int, moved: _Cards, floor: _Cards) -> bool:
        guests = self._of_rank[rank] & moved & ~floor
        return self._uncovered(rank + 1, moved).bit_count() > guests.bit_count()

    def _carriers(self, runs: _Cards, rank: int, moved: _Cards, floor: _Cards) -> _Cards:
        """Cards of this rank on which one of `runs`, of the rank below, could lie in suit."""
        found = 0
        for suit in self._of_suit:
            found |= suit & self._of_rank[rank] & self._covered & (runs & suit & ~moved) >> 1
            if runs & suit & moved & ~floor:
                found |= suit & self._uncovered(rank, moved)
        return found
