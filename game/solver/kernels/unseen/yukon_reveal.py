"""Yukon's best way to a face-down card, by a best-first search among the cards in view.

The search continues after it turns a card, but treats that card as unknown: it cannot move, and
nothing can be built on it. A card's *hosts* are the two that it may be put on, and its *guests* the
two that may be put on it. It is *loose* on a host, and otherwise *stuck*.
"""

from __future__ import annotations

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from game.engine.actions import Action, move
from game.engine.cards import DOWN_BIT, KING, RANK_MASK
from game.engine.position import Position
from game.rulesets.games.yukon import Yukon
from game.solver.budget import Budget
from game.solver.kernels.columns.game import ACES, OTHER_COLOUR, SAME_COLOUR
from game.solver.kernels.columns.nodes import FACES, SUIT_LANE, mix
from game.solver.kernels.columns.yukon_masks import KINGS, PACK, either, other_colour, twins
from game.solver.kernels.common.frontier import Frontier
from game.solver.kernels.common.masks import size

# A place is a card's face, the floor of a column, or home.
FLOOR: Final = FACES
COLUMNS: Final = 7
HOME: Final = FLOOR + COLUMNS
PLACE_BITS: Final = 7
PLACE_MASK: Final = (1 << PLACE_BITS) - 1
# A move packs its card, source and target.
MOVE_BITS: Final = 3 * PLACE_BITS
MIDDLE_RANK: Final = 7
# The node limit for as long as no card to turn has been found.
MOST_NODES: Final = 2000

# Costs, tuned by self-play. For a column:
HIDES: Final = 28
PER_HIDDEN: Final = 40
PER_HIDDEN_SQUARED: Final = 16
PER_TOP_RANK: Final = -2
# For a card:
AT_HOME: Final = -32
STUCK: Final = -8
STUCK_ON_FLOOR: Final = -13
KING_ON_CARD: Final = 10
KING_PER_HIDDEN: Final = 7
OVER_LOWER_IN_SUIT: Final = 15
COVERS_NEXT_HOME: Final = 6
# For a stuck card. A host is lost if it lies beneath the card, or is home.
ONE_HOST_LOST: Final = 12
BOTH_HOSTS_LOST: Final = 61
PER_UNSEEN_HOST: Final = -15
TWIN_IS_LOOSE: Final = 18
LAST_HOST_TAKEN: Final = 8
TWIN_IS_LOOSE_PER_HIDDEN: Final = 7
HOST_ON_TOP: Final = -20
HOST_UNDER_STUCK: Final = -5
# For an unseen card:
UNSEEN_HOST_ON_TOP: Final = -5
UNSEEN_HOST_UNDER_STUCK: Final = -10
# For each move: `STEP` orders the search, and `BLIND_STEP` counts against a line for each move
# before it turns its first card.
STEP: Final = 7
BLIND_STEP: Final = 3
# A line's score is a weighted mean: `FIRST_SHARE` parts in `SHARES` for the position where it turns
# its first card, and the rest for the position where it ends.
FIRST_SHARE: Final = 3
SHARES: Final = 8


def _bit(card: i64) -> i64:
    one: i64 = 1
    return one << card


def _guests(cards: i64) -> i64:
    return either(other_colour(cards) >> 1) & PACK


def _hosts(cards: i64) -> i64:
    return either(other_colour(cards) << 1) & PACK


def _link(card: i64, under: i64) -> i64:
    """The hash of one card lying on one place. All columns' floors hash alike, by symmetry."""
    if FLOOR < under < HOME:
        under = FLOOR
    return mix(mix(card << PLACE_BITS | under))


@final
class Table:
    """A position, and the path to it."""

    def __init__(self, over: vec[i64], parent: Table | None) -> None:
        self.over = over
        """The card on each face and floor, or 0."""
        self.parent = parent
        self.card: i64 = 0
        self.target: i64 = 0
        self.home: i64 = 0
        self.down: i64 = 0
        self.key: i64 = 1
        self.depth: i64 = 0
        self.cost: i64 = 0
        self.turning: Table | None = None
        """The earlier node at which the path first turned a card, if there is one."""
        if parent is not None:
            self.home, self.down, self.key = parent.home, parent.down, parent.key
            self.depth = parent.depth + 1

    def shift(self, card: i64, source: i64, target: i64) -> None:
        self.over[source] = 0
        self.over[target] = card
        self.key += _link(card, target) - _link(card, source)
        if source == HOME or target == HOME:
            self.home ^= _bit(card)
        if source < FLOOR:
            self.down &= ~_bit(source)

    def next_home(self) -> i64:
        return (self.home << 1 | ACES) & ~self.home & PACK


def _cost(table: Table, unseen: i64) -> i64:
    over, home, next_home = table.over, table.home, table.next_home()
    cost = AT_HOME * size(home)
    loose: i64 = 0
    stuck: i64 = 0
    host_lost: i64 = 0
    under_stuck: i64 = 0
    tops: i64 = 0
    for floor in range(i64(FLOOR), HOME):
        under, card = floor, over[floor]
        hidden: i64 = 0
        while table.down & _bit(card) != 0:
            under, card = card, over[card]
            hidden += 1
        if hidden:
            cost += HIDES + hidden * (PER_HIDDEN + PER_HIDDEN_SQUARED * hidden)
        if card == 0 or unseen & _bit(card) != 0:
            continue
        if hidden and card & RANK_MASK != KING and _twin_is_loose(table, card, unseen):
            cost += TWIN_IS_LOOSE_PER_HIDDEN * hidden
        beneath: i64 = 0
        under_bit: i64 = 0
        while card != 0:
            bit = _bit(card)
            hosts = _hosts(bit)
            if hosts & under_bit != 0:
                loose |= bit
            elif hosts == 0:
                if under != floor:
                    cost += KING_ON_CARD + KING_PER_HIDDEN * hidden
                    under_stuck |= under_bit
            else:
                stuck |= bit
                under_stuck |= under_bit
                cost += STUCK + (STUCK_ON_FLOOR if under == floor else 0)
                cost += PER_UNSEEN_HOST * size(hosts & unseen)
                if lost := hosts & (beneath | home):
                    host_lost |= bit
                    cost += BOTH_HOSTS_LOST if lost == hosts else ONE_HOST_LOST
            if beneath & bit - _bit(card & ~RANK_MASK) != 0:
                cost += OVER_LOWER_IN_SUIT
            if under_bit & next_home != 0:
                cost += COVERS_NEXT_HOME
            beneath |= bit
            under, under_bit, card = card, bit, over[card]
        tops |= under_bit
        cost += PER_TOP_RANK * ((under & RANK_MASK) - MIDDLE_RANK)

    rivalled = twins(loose) & stuck
    cost += TWIN_IS_LOOSE * size(rivalled) + LAST_HOST_TAKEN * size(rivalled & host_lost)
    now, later = _guests(tops), _guests(under_stuck)
    cost += HOST_ON_TOP * size(now & stuck) + UNSEEN_HOST_ON_TOP * size(now & unseen)
    cost += HOST_UNDER_STUCK * size(later & stuck)
    return cost + UNSEEN_HOST_UNDER_STUCK * size(later & unseen)


def _twin_is_loose(table: Table, card: i64, unseen: i64) -> bool:
    host, twin = card + 1 ^ OTHER_COLOUR, card ^ SAME_COLOUR
    if table.over[host] != twin:
        host ^= SAME_COLOUR
    return table.over[host] == twin and unseen & _bit(host) == 0


@final
class YukonReveal:
    def __init__(self, start: Table, nodes: i64, budget: Budget) -> None:
        self._nodes = nodes
        self._unseen = start.down
        self._frontier = Frontier(MOST_NODES, budget)
        self._tables = vec[Table]([start])
        self._under = vec[i64]([0] * FACES)
        self._column = vec[i64]([0] * FACES)
        self._tops = vec[i64]([0] * COLUMNS)

    def best_turning(self) -> Table | None:
        """The node at which the best line turns its first card."""
        frontier = self._frontier
        frontier.is_new(self._tables[0].key)
        best: Table | None = None
        lowest: i64 = 0
        while frontier.meter.count() and frontier.meter.nodes <= (
            i64(MOST_NODES) if best is None else self._nodes
        ):
            self._expand(len(self._tables) - 1)
            entry = frontier.pop()
            if entry < 0:
                break
            table = self._reached(entry)
            if table.down != self._unseen:
                first = table.turning or table
                score = (SHARES - FIRST_SHARE) * table.cost + FIRST_SHARE * first.cost
                score += SHARES * BLIND_STEP * first.depth
                if best is None or score < lowest:
                    best, lowest = first, score
        return best

    def _reached(self, entry: i64) -> Table:
        parent = self._tables[entry >> MOVE_BITS]
        table = Table(parent.over[:], parent)
        table.card, table.target = entry >> 2 * PLACE_BITS & PLACE_MASK, entry & PLACE_MASK
        table.shift(table.card, entry >> PLACE_BITS & PLACE_MASK, table.target)
        table.cost = _cost(table, self._unseen)
        if parent.down != self._unseen:
            table.turning = parent.turning or parent
        self._tables = append(self._tables, table)
        return table

    def _expand(self, number: i64) -> None:
        table, under, tops = self._tables[number], self._under, self._tops
        for column in range(i64(COLUMNS)):
            top = FLOOR + column
            while card := table.over[top]:
                under[card], self._column[card], top = top, column, card
            tops[column] = top
        home, next_home = table.home, table.next_home() & ~self._unseen
        for top in tops:
            ready = top < FLOOR and next_home & _bit(top) != 0
            if ready and _guests(_bit(top)) & ~home & ~ACES == 0:
                # Nothing will ever need to be put on it.
                self._offer(number, top, under[top], HOME)
                return
        movable = ~self._unseen & ~(home & (home >> 1 | ACES | ACES << 1))
        kings: i64 = KINGS
        for column in range(i64(COLUMNS)):
            top = tops[column]
            if top >= FLOOR:
                guests, kings = kings, 0
            elif self._unseen & _bit(top) != 0:
                continue
            else:
                guests = _guests(_bit(top))
                if next_home & _bit(top) != 0:
                    self._offer(number, top, under[top], HOME)
            rank = i64(KING) if top >= FLOOR else (top & RANK_MASK) - 1
            for card in range(rank, i64(FACES), SUIT_LANE):
                if guests & movable & _bit(card) == 0:
                    continue
                if home & _bit(card) != 0:
                    self._offer(number, card, HOME, top)
                elif self._column[card] != column and (top < FLOOR or under[card] < FLOOR):
                    self._offer(number, card, under[card], top)

    def _offer(self, number: i64, card: i64, source: i64, target: i64) -> None:
        table = self._tables[number]
        down = table.down
        table.shift(card, source, target)
        if self._frontier.is_new(table.key):
            entry = ((number << PLACE_BITS | card) << PLACE_BITS | source) << PLACE_BITS | target
            self._frontier.add(_cost(table, self._unseen) + STEP * table.depth, entry)
        table.shift(card, target, source)
        table.down = down


def best_line(rules: Yukon, position: Position, nodes: i64, budget: Budget) -> list[Action]:
    """A line that ends by turning a card, or none. No face-down card's face is used."""
    table = YukonReveal(_table_of(rules, position), nodes, budget).best_turning()
    way: list[Table] = []
    while table is not None and table.parent is not None:
        way.append(table)
        table = table.parent
    line: list[Action] = []
    for step in reversed(way):
        line.append(_action(rules, position, step.card, step.target))
        position = rules.apply(position, line[-1])
    return line


def _table_of(rules: Yukon, position: Position) -> Table:
    table = Table(vec[i64]([0] * (HOME + 1)), None)
    for column, name in enumerate(rules.tableau):
        under: i64 = FLOOR + column
        for card in position[name]:
            face: i64 = card & ~DOWN_BIT
            table.over[under] = face
            under = face
            if card.down:
                table.down |= _bit(face)
    for name in rules.foundations:
        for card in position[name]:
            table.home |= _bit(int(card))
    return table


def _action(rules: Yukon, position: Position, card: int, place: int) -> Action:
    piles = position.piles
    source = next(name for name in piles if card in piles[name])
    if place == HOME:
        target = rules.foundations_taking(position, piles[source][-1])[0]
    elif place >= FLOOR:
        target = rules.tableau[place - FLOOR]
    else:
        target = next(name for name in piles if place in piles[name])
    return move(source, target, len(piles[source]) - piles[source].index(card))
