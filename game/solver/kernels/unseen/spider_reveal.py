"""Spider's best way to a new card, by a best-first search among the cards in view.

The search continues after it turns a card, but treats that card as unknown: it cannot move, and
nothing can be built on it. So a line that fills a gap to turn a card gets credit if it can empty
that gap again.
"""

from __future__ import annotations

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from game.engine.actions import DRAW, Action, move
from game.engine.cards import ACE, KING, RANK_MASK, Pile
from game.engine.piles import STOCK
from game.engine.position import Position
from game.rulesets.building import hidden_count
from game.rulesets.games.spider import Spider
from game.solver.budget import Budget
from game.solver.kernels.columns.game import NEVER
from game.solver.kernels.columns.nodes import (
    MOVE_BITS,
    MOVE_MASK,
    pack_move,
    size_of,
    source_of,
    target_of,
)
from game.solver.kernels.common.frontier import Frontier
from game.solver.kernels.common.masks import size
from game.solver.kernels.unseen.spider_runs import Run, cost_of, key_of

COLUMNS: Final = 10
COLUMN_OF_BIT: Final = vec[i64]([bit.bit_length() - 1 for bit in range(1 << COLUMNS)])
# A search that has found no line yet may exceed its node limit by this factor.
OVERRUN: Final = 4

# These costs were tuned by self-play, and are added to the columns' costs in `spider_runs`. For a
# position at which a line may end:
FINISHED_SUIT: Final = -227
FIRST_GAP: Final = -32
SECOND_GAP: Final = -125
FURTHER_GAP: Final = -24
PER_RANK_ON_TOP: Final = -41
PER_RANK_DEALT_ON: Final = 21
GAP_AT_TURNING: Final = -93
PER_MOVE: Final = 1
# For the order of the search:
STEP: Final = 5
SPLIT: Final = 93
GAP: Final = -184
GAP_BARS_DEAL: Final = 60


@final
class Table:
    """A position, and the path to it."""

    def __init__(self, tops: vec[Run], parent: Table | None, move: i64, cards: i64) -> None:
        self.tops = tops
        self.parent = parent
        self.move = move
        self.cards = cards
        """How many cards are in the columns."""
        self.depth: i64 = i64(0) if parent is None else parent.depth + 1
        self.cost = FINISHED_SUIT * -cards // KING
        self.key: i64 = 0
        self.gaps: i64 = 0
        self.turned = False
        for top in tops:
            self.cost += top.cost
            self.key += top.key
            if top.length == 0:
                self.turned = self.turned or top.turned()
                self.gaps += i64(top.gap())
        self.turning: Table | None = None
        """The earlier node at which the path first turned a card, if there is one."""
        if parent is not None and parent.turned:
            self.turning = parent.turning or parent


@final
class Search:
    """With `dealing` it looks for the best position to deal on, and turns no card.

    The next deal needs `fewest` columns filled, so no suit is finished that would leave too few.
    """

    def __init__(
        self, start: Table, fewest: i64, dealing: bool, nodes: i64, budget: Budget
    ) -> None:
        self.turning: Table | None = None
        """The node at which the best line that turns a card first does so."""
        self.tidiest: Table | None = None
        """The last node of the best line that turns no card."""
        self._dealing = dealing
        self._fills_gaps = dealing and fewest > 0
        self._gap_cost: i64 = GAP_BARS_DEAL if self._fills_gaps else GAP
        self._turning_score: i64 = 0
        self._tidiest_score: i64 = 0
        self._fewest = fewest
        self._nodes = nodes
        self._frontier = Frontier(nodes, budget)
        self._tables = vec[Table]([start])
        self._hosts = vec[i64]([0] * (KING + 2))
        """For each rank, the columns that have it on top."""

    def run(self, must_turn: bool) -> None:
        frontier = self._frontier
        frontier.is_new(self._tables[0].key)
        while frontier.meter.count():
            number: i64 = len(self._tables) - 1
            self._judge(self._tables[number])
            found = self.turning if must_turn else self.tidiest
            if number >= self._nodes * (OVERRUN if found is None else 1):
                return
            self._expand(number)
            entry = frontier.pop()
            while entry >= 0 and not self._admit(entry):
                entry = frontier.pop()
            if entry < 0:
                return

    def _judge(self, table: Table) -> None:
        one: i64 = 1
        ranks: i64 = 0
        for top in table.tops:
            ranks |= one << (top.top & RANK_MASK)
        variety = size(ranks >> ACE + 1)
        score = table.cost + PER_MOVE * table.depth
        score += variety * (PER_RANK_DEALT_ON if self._dealing else PER_RANK_ON_TOP)
        if table.gaps:
            if self._fills_gaps:
                return
            score += FIRST_GAP
        if table.gaps > 1:
            score += SECOND_GAP + FURTHER_GAP * (table.gaps - 2)
        if table.turned:
            first = table.turning or table
            score += GAP_AT_TURNING if first.gaps else 0
            if self.turning is None or score < self._turning_score:
                self.turning, self._turning_score = first, score
        elif self.tidiest is None or score < self._tidiest_score:
            self.tidiest, self._tidiest_score = table, score

    def _expand(self, number: i64) -> None:
        table, hosts = self._tables[number], self._hosts
        tops = table.tops
        for rank in range(i64(KING + 1)):
            hosts[rank] = 0
        one: i64 = 1
        gap: i64 = 0
        cost = table.cost + STEP * table.depth
        for column in range(i64(COLUMNS)):
            hosts[tops[column].top & RANK_MASK] |= one << column
            if tops[column].gap():
                gap = one << column
                cost += self._gap_cost
        for source in range(i64(COLUMNS)):
            run = tops[source]
            for count in range(one, run.length + 1):
                targets = hosts[(run.top & RANK_MASK) + count]
                if count < run.length:
                    if self._fills_gaps:
                        targets |= gap
                    if targets == 0:
                        continue
                    left = cost_of(run.lead, run.length - count, run.under) + SPLIT
                else:
                    if not run.under.gap():
                        targets |= gap
                    left = self._bared(run.under)
                while targets != 0:
                    target = COLUMN_OF_BIT[targets & -targets]
                    targets &= targets - 1
                    price = left - run.cost + self._landing(table, run.top, count, tops[target])
                    if price < NEVER // 2:
                        entry = number << MOVE_BITS | pack_move(source, target, count)
                        self._frontier.add(cost + price, entry)

    def _bared(self, top: Run) -> i64:
        """The cost of a column once this is on top."""
        if top.gap():
            return self._gap_cost
        if self._dealing and top.turned():
            return NEVER
        return top.cost

    def _landing(self, table: Table, top: i64, count: i64, host: Run) -> i64:
        """What `count` cards that end in `top` add to the cost of the column that they go to."""
        if host.top != top + count:
            return cost_of(top + count - 1, count, host) - self._bared(host)
        if host.length + count < KING:
            return cost_of(host.lead, host.length + count, host.under) - host.cost
        if table.cards - KING < self._fewest:
            return NEVER
        return self._bared(host.under) + FINISHED_SUIT - host.cost

    def _admit(self, entry: i64) -> bool:
        """Make a queued move, and say whether it led to a new position."""
        parent, packed = self._tables[entry >> MOVE_BITS], entry & MOVE_MASK
        source, target, count = source_of(packed), target_of(packed), size_of(packed)
        run, host = parent.tops[source], parent.tops[target]
        rest = run.under if count == run.length else Run(run.lead, run.length - count, run.under)
        lead, length, under = run.top + count - 1, count, host
        if host.top == lead + 1:
            lead, length, under = host.lead, host.length + count, host.under
        key = under.key if length == KING else key_of(lead, length, under)
        if not self._frontier.is_new(parent.key - run.key - host.key + rest.key + key):
            return False
        tops = parent.tops[:]
        tops[source] = rest
        tops[target] = under if length == KING else Run(lead, length, under)
        cards = parent.cards - (KING if length == KING else 0)
        self._tables = append(self._tables, Table(tops, parent, packed, cards))
        return True


def best_line(rules: Spider, position: Position, nodes: i64, budget: Budget) -> list[Action]:
    """A line that ends by turning a card, or else by dealing, or none. No unseen face is used."""
    columns = [position[name] for name in rules.tableau]
    tops = vec[Run]([_runs_of(column) for column in columns])
    start = Table(tops, None, 0, sum(len(column) for column in columns))
    may_deal = len(position[STOCK]) > 0
    fewest: i64 = COLUMNS if may_deal and not rules.deal_into_gaps else 0

    search = Search(start, fewest, False, nodes, budget)
    search.run(must_turn=not may_deal)
    if search.turning is not None or search.tidiest is None or not may_deal:
        return _line_to(rules, search.turning)
    search = Search(search.tidiest, fewest, True, nodes, budget)
    search.run(must_turn=False)
    return [] if search.tidiest is None else [*_line_to(rules, search.tidiest), DRAW]


def _runs_of(column: Pile) -> Run:
    hidden = hidden_count(column)
    run = Run(0, 0, None, hidden)
    for card in column[hidden:]:
        joins = run.top == card + 1
        run = Run(run.lead, run.length + 1, run.under) if joins else Run(int(card), 1, run)
    return run


def _line_to(rules: Spider, table: Table | None) -> list[Action]:
    line: list[Action] = []
    names = rules.tableau
    while table is not None and table.parent is not None:
        packed = table.move
        line.append(move(names[source_of(packed)], names[target_of(packed)], size_of(packed)))
        table = table.parent
    return line[::-1]
