"""Turns Klondike steps into actions.

It adds what the search leaves out: moves within an orbit, draws, turning cards up, and the *hops*
that move a run from a card to its twin.
"""

from typing import Final, final

from mypy_extensions import i64

from game.engine.actions import Action, move, turn
from game.engine.cards import KING, Card, make_pack
from game.engine.piles import WASTE
from game.engine.position import Position
from game.rulesets.games.klondike import Klondike
from game.solver.kernels.klondike.model import (
    PACK,
    RANK_BITS,
    Deal,
    KlondikeStep,
    at_home,
    bit_of,
    foundation_tops,
    next_up,
    spare_pairs,
    unit,
    with_twins,
)
from game.solver.kernels.klondike.orbit import EVERY_MEMBER, Orbit

# In this file a move is a card's bit: negative if it goes up, positive if it comes down.

_CARDS: Final[dict[int, Card]] = {bit_of(card): card for card in make_pack()}


def actions_for(
    rules: Klondike, position: Position, orbit: Orbit, steps: list[KlondikeStep]
) -> tuple[Action, ...]:
    moves = _card_moves(orbit, steps)
    while _merge_two(orbit.deal, moves):
        pass
    player = _Player(rules, position)
    for place, card in enumerate(moves):
        player.play(card, moves[place + 1 :])
    return tuple(player.line)


def _card_moves(orbit: Orbit, steps: list[KlondikeStep]) -> list[int]:
    deal = orbit.deal
    dealt, tops, heights = deal.dealt, deal.tops, deal.heights
    moves: list[int] = []
    for step in steps:
        if step.heights != heights:
            orbit.explore(dealt, tops, heights, EVERY_MEMBER)
            moves += _way_to(orbit, step.heights)
        moves.append(-step.card if step.up else step.card)
        dealt ^= step.card
        tops = deal.uncovered(tops, step.card)
        heights = step.heights + unit(step.card) if step.up else step.heights
    if dealt == 0:
        # Every column is a run, so the lowest card left has nothing on it.
        left = PACK & ~at_home(heights)
        while left != 0:
            moves.append(-(left & -left))
            left &= left - 1
    return moves


def _way_to(orbit: Orbit, heights: i64) -> list[int]:
    member: i64 = 0
    while orbit.heights[member] != heights:
        member += 1
    way: list[int] = []
    while member != 0:
        parent = orbit.parent[member]
        way.append(at_home(orbit.heights[parent]) - at_home(orbit.heights[member]))
        member = parent
    return way[::-1]


def _merge_two(deal: Deal, moves: list[int]) -> bool:
    """Make two moves of one card into one or none, if the line can do without them."""
    latest: dict[int, int] = {}
    for second, card in enumerate(moves):
        bit = abs(card)
        if bit in latest:
            first = latest[bit]
            head, between, tail = moves[:first], moves[first + 1 : second], moves[second + 1 :]
            if bit & deal.dealt == 0 or card in head:
                merged = [head + between + tail]
            else:
                # A talon card has to leave when it did, or other cards would come in reach.
                merged = [head + [card] + between + tail]
                if bit & deal.talon == 0:
                    merged.append(head + between + [card] + tail)
            for shorter in merged:
                if _is_legal(deal, shorter):
                    moves[:] = shorter
                    return True
        latest[bit] = second
    return False


def _is_legal(deal: Deal, moves: list[int]) -> bool:
    """Whether columns and foundations allow the moves. The talon's order is not looked at."""
    dealt, tops, home = deal.dealt, deal.tops, at_home(deal.heights)
    for signed in moves:
        card: i64 = abs(signed)
        loose = PACK & ~dealt & ~home
        spare = spare_pairs(tops, loose)
        talon = dealt & deal.talon
        if signed < 0:
            legal = next_up(home) & ((tops | loose) & spare | talon)
        else:
            legal = deal.downs(dealt, loose, spare) & (tops | talon | foundation_tops(home))
        if card & legal == 0:
            return False
        if card & dealt != 0:
            dealt ^= card
            tops = deal.uncovered(tops, card)
        home = home | card if signed < 0 else home & ~card
    return True


@final
class _Player:
    """Plays moves on real piles."""

    def __init__(self, rules: Klondike, position: Position) -> None:
        self.rules = rules
        self.position = position
        self.line: list[Action] = []
        for name in rules.tableau:
            self._turn(name)

    def play(self, signed: int, later: list[int]) -> None:
        card = _CARDS[abs(signed)]
        source = self._fetch(card)
        pile = self.position[source]
        size = len(pile) - pile.index(card)
        if signed > 0:
            self._do(move(source, self._column_for(card, later), size))
        else:
            if size > 1:
                self._do(move(source, self._column_for(pile[1 - size], later), size - 1))
            self._do(move(source, self.rules.foundations_taking(self.position, card)[0]))
        self._turn(source)

    def _fetch(self, card: Card) -> str:
        """The pile that holds the card, after drawing to it if it is in the talon."""
        for name in self.rules.tableau + self.rules.foundations:
            if card in self.position[name]:
                return name
        assert self.rules.talon is not None
        while self.position[WASTE][-1:] != (card,):
            self._do(self.rules.talon.moves(self.position)[0])
        return WASTE

    def _column_for(self, card: Card, later: list[int]) -> str:
        """The column to put a card on.

        Between twins it picks the one that goes up last, which saves a hop.
        """
        if card.rank == KING:
            return next(name for name in self.rules.tableau if not self.position[name])
        pair = with_twins(bit_of(card)) << RANK_BITS
        takers: dict[int, str] = {}
        for name in self.rules.tableau:
            for top in self.position[name][-1:]:
                if bit_of(top) & pair != 0:
                    takers[bit_of(top)] = name
        for signed in later:
            if len(takers) > 1:
                takers.pop(-signed, None)
        return next(iter(takers.values()))

    def _turn(self, name: str) -> None:
        pile = self.position[name]
        if pile and pile[-1].down:
            self._do(turn(name))

    def _do(self, action: Action) -> None:
        self.line.append(action)
        self.position = self.rules.apply(self.position, action)
