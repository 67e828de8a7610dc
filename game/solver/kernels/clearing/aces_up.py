"""Aces Up's kernel: a depth-first search by rows, which remembers only the cards that it read."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from game.engine.actions import DRAW, Action, move
from game.engine.cards import ACE, RANK_MASK, SUIT_SHIFT
from game.engine.piles import STOCK
from game.engine.position import Position
from game.engine.ruleset import Ruleset
from game.solver.budget import Budget
from game.solver.kernels.clearing.aces_up_piles import (
    CARD_MASK,
    FLOOR,
    MOST_NODES,
    PILES,
    RAISED,
    SPOT_BITS,
    Failures,
    Piles,
    top_of,
    with_top,
)
from game.solver.kernels.common.meter import Meter
from game.solver.kernels.described.aces_up import column_game
from game.solver.outcome import Outcome, Verdict

__all__ = ["column_game", "hunt_nodes", "solve"]

HUNT_NODES: Final = 20_000
BATCH: Final = 512

# The styles of play, from the most natural. Only a failure in the last proves a loss.
PLAIN: Final = 0
"""Every beaten card goes before a deal, and a pile's only card never moves to another gap."""
HASTY: Final = 1
"""Every beaten card goes before a deal."""
FREE: Final = 2

# A move is its source times TARGETS, plus its target: a pile, or else DISCARD.
TARGETS: Final = 8
DISCARD: Final = PILES
DEAL: Final = PILES * TARGETS
# A *step* is a table, the move that led to it, and the number of the step before, in one word.
TABLE_BITS: Final = PILES * SPOT_BITS
TABLE_MASK: Final = (1 << TABLE_BITS) - 1
MOVE_BITS: Final = 5
NUMBER_BITS: Final = 24
NUMBER_MASK: Final = (1 << NUMBER_BITS) - 1


def _strength(card: i64) -> i64:
    return RANK_MASK if card & RANK_MASK == ACE else card & RANK_MASK


def _is_beaten(table: i64, pile: i64) -> bool:
    card = top_of(table, pile) & CARD_MASK
    if card == FLOOR:
        return False
    for other in range(i64(PILES)):
        rival = top_of(table, other) & CARD_MASK
        if (rival ^ card) >> SUIT_SHIFT == 0 and _strength(rival) > _strength(card):
            return True
    return False


@final
class Row:
    """The tables that can be reached between two deals, each by the fewest moves."""

    def __init__(self) -> None:
        self.steps = vec[i64]([0])
        self.count: i64 = 0
        self.chosen: i64 = 0
        """The step from which the search has gone on."""
        self.lowest = vec[i64]([0] * PILES)
        """For each pile, the lowest height that this row and the later ones have read."""
        self._met: set[int] = set()

    def begin(self, table: i64, piles: Piles) -> None:
        self.steps[0] = table
        if self.count > 1:
            self._met.clear()
        self.count = 1
        for pile in range(i64(PILES)):
            self.lowest[pile] = piles.height[top_of(table, pile)]

    def reach(self, table: i64, before: i64, source: i64, target: i64) -> None:
        if table in self._met or table == self.steps[0]:
            return
        self._met.add(table)
        if self.count == len(self.steps):
            self.steps = append(self.steps, 0)
        played = source * TARGETS + target
        self.steps[self.count] = (before << MOVE_BITS | played) << TABLE_BITS | table
        self.count += 1

    def read(self, pile: i64, height: i64) -> None:
        self.lowest[pile] = min(self.lowest[pile], height)

    def moves(self) -> list[int]:
        """The moves that lead to the chosen step."""
        moves: list[int] = []
        number = self.chosen
        while number != 0:
            link = self.steps[number] >> TABLE_BITS
            moves.append(link & (1 << MOVE_BITS) - 1)
            number = link >> MOVE_BITS
        return moves[::-1]


@final
class Search:
    """A search in one style. Whatever decides which moves it tries must be marked as read."""

    def __init__(
        self, columns: list[bytes], stock: bytes, style: i64, meter: Meter, capacity: i64
    ) -> None:
        self.line: list[int] = []
        """The moves to the win, or else to the fewest cards that were left at the end."""
        self._fewest: i64 = RAISED
        self._style = style
        self._meter = meter
        self._stock = vec[i64](list(stock[::-1]))
        self._last: i64 = len(stock) // PILES
        self._rows = [Row() for _ in range(self._last + 1)]
        self._piles = Piles()
        self._failures = Failures(self._piles, self._last, capacity)
        self._refuted = False
        self._start: i64 = 0
        for pile, column in enumerate(columns):
            spot: i64 = FLOOR
            for card in column:
                spot = self._piles.put(card, spot)
            self._start = with_top(self._start, pile, spot)

    def verdict(self) -> Verdict:
        if self._wins(0, self._start):
            return Verdict.WIN
        return Verdict.UNKNOWN if self._stopped() else Verdict.LOSS

    def _stopped(self) -> bool:
        return self._meter.refused or self._failures.full

    def _wins(self, dealt: i64, start: i64) -> bool:
        row, failures = self._rows[dealt], self._failures
        row.begin(start, self._piles)
        for end in self._ends(row, dealt == self._last):
            row.chosen = end & NUMBER_MASK
            table = row.steps[row.chosen] & TABLE_MASK
            if dealt == self._last:
                if self._is_won(row, table):
                    return True
                continue
            if not failures.refute(dealt, table):
                if self._wins(dealt + 1, self._deal(dealt, table)):
                    return True
                if self._refuted or self._stopped():
                    return False
                self._remember(dealt, table)
            for pile in range(i64(PILES)):
                row.read(pile, failures.lowest[pile])
            if self._refuted or not self._meter.poll():
                return False
        return False

    def _ends(self, row: Row, last: bool) -> list[int]:
        """List the row's tables, and return the steps at which it may end, the emptiest first."""
        ends: list[int] = []
        number: i64 = 0
        while number < row.count and self._meter.count():
            table = row.steps[number] & TABLE_MASK
            beaten = forced = False
            for pile in range(i64(PILES)):
                if not forced and _is_beaten(table, pile):
                    row.reach(self._lifted(row, table, pile), number, pile, DISCARD)
                    # Sound: a beaten card is worth keeping only to beat a lower one. A two cannot,
                    # and after the last deal the card that beats it stays on top to do that.
                    beaten, forced = True, last or top_of(table, pile) & RANK_MASK == ACE + 1
            if not forced:
                self._fill_gaps(row, number, self._style != PLAIN and not last)
                if self._style == FREE or not beaten:
                    ends.append(self._cost(table) << NUMBER_BITS | number)
            number += 1
        if len(ends) > 1:
            ends.sort()
        return ends

    def _fill_gaps(self, row: Row, number: i64, moves_lone_cards: bool) -> None:
        table = row.steps[number] & TABLE_MASK
        for gap in range(i64(PILES)):
            if top_of(table, gap) != FLOOR:
                continue
            for pile in range(i64(PILES)):
                spot = top_of(table, pile)
                if spot != FLOOR:
                    # This is done even for a lone card that stays, as its floor has been read.
                    lifted = self._lifted(row, table, pile)
                    if moves_lone_cards or spot >= RAISED:
                        row.reach(with_top(lifted, gap, spot & CARD_MASK), number, pile, gap)

    def _lifted(self, row: Row, table: i64, pile: i64) -> i64:
        under = self._piles.under[top_of(table, pile)]
        row.read(pile, self._piles.height[under])
        return with_top(table, pile, under)

    def _cards(self, table: i64) -> i64:
        cards: i64 = 0
        for pile in range(i64(PILES)):
            cards += self._piles.height[top_of(table, pile)]
        return cards

    def _cost(self, table: i64) -> i64:
        """Fewer cards are better, and then fewer aces that still need a gap."""
        cost = self._cards(table) * (PILES + 1)
        for pile in range(i64(PILES)):
            cost += self._piles.raised_aces[top_of(table, pile)]
        return cost

    def _deal(self, dealt: i64, table: i64) -> i64:
        for pile in range(i64(PILES)):
            spot = self._piles.put(self._stock[dealt * PILES + pile], top_of(table, pile))
            table = with_top(table, pile, spot)
        return table

    def _is_won(self, row: Row, table: i64) -> bool:
        """Whether each ace lies alone. Once only aces are left, they can always be spread out."""
        cards = self._cards(table)
        if cards < self._fewest or cards == PILES:
            self._keep_line(cards)
        for pile in range(i64(PILES)):
            if top_of(table, pile) & RANK_MASK != ACE:
                return False
        # Four aces on top win or lose by what lies beneath them, so that counts as read.
        for pile in range(i64(PILES)):
            self._lifted(row, table, pile)
        return cards == PILES

    def _keep_line(self, cards: i64) -> None:
        self._fewest = cards
        self.line = [played for row in self._rows for played in [DEAL, *row.moves()]][1:]

    def _remember(self, dealt: i64, table: i64) -> None:
        """Store the failure of the deal from this table."""
        # Sound: the search would go the same way from any table that has the cards which it read.
        # If it read none, it fails from every table.
        self._refuted = True
        for pile in range(i64(PILES)):
            lowest = self._failures.lowest[pile] = self._rows[dealt + 1].lowest[pile]
            if lowest <= self._piles.height[top_of(table, pile)]:
                self._refuted = False
        self._failures.add(dealt, table)


def _actions(rules: Ruleset, position: Position, line: list[int]) -> tuple[Action, ...]:
    names = (*rules.tableau, *rules.foundations)
    actions: list[Action] = []
    for played in line:
        if rules.won(position):
            break
        source, target = divmod(played, TARGETS)
        actions.append(DRAW if played == DEAL else move(names[source], names[target]))
        position = rules.apply(position, actions[-1])
    return tuple(actions)


def solve(
    rules: Ruleset, position: Position, budget: Budget, capacity: int = MOST_NODES
) -> Outcome | None:
    """Try each style in turn, so that a line is no stranger than its win needs.

    A player who cannot see the stock has no reason to keep a beaten card, or to move a pile's only
    card to a gap, which just changes where the next row lands.
    """
    columns, stock = [bytes(position[name]) for name in rules.tableau], bytes(position[STOCK])
    cards = b"".join(columns) + stock
    if len(stock) % PILES or len(set(cards)) < len(cards) or max(cards, default=0) >= RAISED:
        return None
    meter = Meter(budget, BATCH)
    verdict = Verdict.LOSS
    line: list[int] = []
    for style in (PLAIN, HASTY, FREE):
        if verdict is Verdict.LOSS:
            search = Search(columns, stock, style, meter, capacity)
            verdict = search.verdict()
            if style == PLAIN or verdict is Verdict.WIN:
                line = search.line
    meter.pay()
    return Outcome(verdict, _actions(rules, position, line))


def hunt_nodes(rules: Ruleset) -> int:
    return HUNT_NODES
