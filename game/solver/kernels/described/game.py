"""The column game that follows from a description.

Ranks are renamed so that the base rank is the ace. The piles are the columns, the cells and the
reserves, and then any that a subclass adds.
"""

from librt.vecs import vec
from mypy_extensions import i64

from game.engine.actions import DRAW, Action
from game.engine.cards import ACE, KING, RANK_MASK, SUIT_SHIFT, Card
from game.engine.piles import STOCK, WASTE, Role
from game.engine.position import Position
from game.engine.ruleset import Ruleset
from game.rulesets.description import Build, Description, Gaps, Goal, Rows, Together
from game.solver.kernels.columns.game import (
    ACES,
    ANYTHING,
    BARS_DEAL,
    IN_SUIT,
    MOST_CARDS,
    NEVER,
    NOTHING,
    STEP_COST,
    SUIT_COUNT,
    ColumnGame,
    has,
)
from game.solver.kernels.columns.nodes import (
    CELL_FLOOR,
    COLUMN,
    COLUMN_FLOOR,
    DEAL,
    HOME,
    NO_MOVE,
    RESERVE_FLOOR,
    WASTE_FLOOR,
    Node,
    Stack,
    beneath,
    lower_in_suit,
    pack_move,
    size_of,
    source_of,
    target_of,
)
from game.solver.kernels.described.costs import Costs
from game.solver.kernels.described.deadlock import is_deadlocked
from game.solver.kernels.described.safety import needed_home
from game.solver.kernels.described.weights import builds_for, weights_for


def sequence_end(top: Stack) -> Stack:
    """The lowest card of the face-up sequence in one suit that ends at `top`."""
    while top.under.card == top.card + 1 and not top.under.down:
        top = top.under
    return top


def ends_whole_suit(top: Stack) -> bool:
    if top.card & RANK_MASK != ACE or top.height < KING:
        return False
    return sequence_end(top).card & RANK_MASK == KING


class DescribedKernel(ColumnGame):
    """A `ColumnGame` set up from a description.

    A move that takes a card back from a foundation has `HOME` plus the suit as its source, and the
    card's rank in place of its size.
    """

    def __init__(self, rules: Ruleset, described: Description, costs: Costs) -> None:
        together, builds = described.together, builds_for(described.build)
        self.by_single_cards = together is Together.ONE_CARD
        self.gaps_take_any = described.gaps is Gaps.ANY_CARD
        self.carries_anything = together is Together.ANY_CARDS
        has_spare_piles = self.gaps_take_any or bool(described.cells)
        self.joins_single_cards = self.by_single_cards and has_spare_piles
        """Whether the search moves a run in one step when cells and gaps allow it card by card."""
        carries = IN_SUIT if together is Together.RUN_IN_SUIT else builds
        if self.carries_anything:
            carries = ANYTHING
        elif self.by_single_cards and not has_spare_piles:
            carries = NOTHING
        super().__init__(rules, builds, carries)

        self.weights = weights_for(costs, described.build, together)
        self.first_width = costs.first_width
        self.stall_limit = costs.stall_limit
        self.last_stall_limit = costs.last_stall_limit
        self.margin = costs.margin
        self.kin_cost = costs.kin_cost
        self.stale_cost = costs.stale_cost
        self.deal_kin_cost = costs.deal_kin_cost
        self.frees_card = costs.frees_card
        self.proof_share = costs.proof_share
        self.skips_moves = not self.carries_anything

        stock = described.stock
        self.row: i64 = stock.width if isinstance(stock, Rows) else 0
        self.deals_to_columns = self.row > 0
        self.deal_into_gaps = not isinstance(stock, Rows) or stock.into_gaps
        self.two_packs = described.packs > 1
        self.gaps_stay = described.gaps is Gaps.NOTHING
        self.only_kings_fill_gaps = described.gaps is Gaps.HIGHEST_RANK
        self.cards_come_back = described.cards_come_back
        self.cards_go_home = described.goal is Goal.FOUNDATIONS
        self.suits_leave = described.goal is Goal.SUITS_LEAVE
        self.suits_stay = described.goal is Goal.SUITS_STAY
        self.has_starts = bool(described.starts)
        self.base_is_dealt = described.base_is_dealt
        self.base: i64 = ACE
        self.needed_home = needed_home(described)
        self.one_place_each = (
            described.build is Build.IN_SUIT
            and (self.by_single_cards or self.carries_anything)
            and not (has_spare_piles or self.two_packs or self.cards_come_back or self.has_starts)
        )
        """Whether, short of going home, a card can only ever move to one place."""

        self.names = [*rules.tableau, *rules.cells, *rules.named(Role.RESERVE)]
        self.refill: i64 = self.sorted_piles if described.reserve_fills_gaps else -1
        """The number of the reserve pile that fills gaps, or -1."""
        self.free_piles: i64 = len(self.names)
        """How many piles can give up a safe card without changing what the stock will show."""

    # Positions.

    def face(self, card: Card) -> i64:
        rank: i64 = (card.rank - self.base + KING) % KING + 1
        return card.suit << SUIT_SHIFT | rank

    def load(self, position: Position) -> Node:
        firsts = [position[name][0] for name in self.rules.foundations if position[name]]
        if self.base_is_dealt and firsts:
            self.base = firsts[0].rank
        node = Node(vec[Stack]([self._pile(position, name) for name in self.names]), None, NO_MOVE)
        self.load_stock(node, position)
        for top in node.piles:
            node.cost += top.cost
            node.family += top.tangle
        self.count_cards(node)
        self.rehash(node)
        return node

    def load_stock(self, node: Node, position: Position) -> None:
        self.stock = vec[i64]([self.face(card) for card in position.piles.get(STOCK, ())])
        node.stock = len(self.stock)

    def _pile(self, position: Position, name: str) -> Stack:
        top = self._floor(name)
        cards = position[name]
        for place, card in enumerate(cards):
            hidden = card.down and top.floor == COLUMN and place < len(cards) - 1
            top = self.stacked(self.face(card), top, hidden or name == STOCK)
        return top

    def _floor(self, name: str) -> Stack:
        if name in (STOCK, WASTE):
            return WASTE_FLOOR
        if name in self.rules.tableau:
            return COLUMN_FLOOR
        return CELL_FLOOR if name in self.rules.cells else RESERVE_FLOOR

    def stacked(self, card: i64, under: Stack, down: bool) -> Stack:
        if under.floor == COLUMN:
            return super().stacked(card, under, down)
        top = Stack(card, under, down)
        top.run = 0 if down else 1
        top.cost = top.bare_cost = under.cost + self.weigh(card, under)
        return top

    def count_cards(self, node: Node) -> None:
        # A subclass may count something other than cards in `stock`.
        stock = node.stock
        node.stock = min(stock, len(self.stock))
        super().count_cards(node)
        node.stock = stock
        for pile in range(self.columns if self.suits_stay else 0):
            node.left -= self._done(node.piles[pile])

    def _done(self, top: Stack) -> i64:
        return KING if top.height == KING and ends_whole_suit(top) else 0

    def put(self, node: Node, pile: i64, top: Stack) -> None:
        while self.suits_leave and top.floor == COLUMN and ends_whole_suit(top):
            top = beneath(top, KING)
            node.left -= KING
        if self.suits_stay and pile < self.columns:
            node.left += self._done(node.piles[pile]) - self._done(top)
        super().put(node, pile, top)

    def homeward(self, node: Node) -> i64:
        if self.has_starts:
            return (node.home << 1 | node.home >> KING - ACE & ACES) & ~node.home
        return super().homeward(node)

    def take_from_home(self, node: Node, card: i64) -> None:
        one: i64 = 1
        if has(node.home_twice, card):
            node.home_twice ^= one << card
        else:
            node.home ^= one << card
        node.left += 1

    # Moves.

    def longest_move(self, free_cells: i64, other_gaps: i64) -> i64:
        if not self.by_single_cards:
            return MOST_CARDS
        if not self.joins_single_cards:
            return 1
        return free_cells + 1 << (other_gaps if self.gaps_take_any else 0)

    def _fills_gap(self, card: i64) -> bool:
        return not self.gaps_stay and super()._fills_gap(card)

    def _list_returns(self, node: Node) -> None:
        tops = node.home & ~(node.home >> 1) | node.home_twice & ~(node.home_twice >> 1)
        for suit in range(i64(SUIT_COUNT)):
            rank: i64 = ACE
            while tops >> (suit << SUIT_SHIFT) + rank & (1 << KING + 1 - rank) - 1:
                if has(tops, suit << SUIT_SHIFT | rank):
                    self.list_places(node, suit << SUIT_SHIFT | rank, HOME + suit, rank, 0)
                rank += 1

    def list_places(self, node: Node, card: i64, source: i64, size: i64, price: i64) -> None:
        """List the moves onto a column for a card that comes from the talon or a foundation."""
        into_gap = self.first_gap >= 0 and self._fills_gap(card)
        for target in range(self.columns):
            host = node.piles[target]
            if has(self._wanted[target], card) or (
                into_gap
                and host is COLUMN_FLOOR
                and (target == self.first_gap or not self.columns_alike(node))
            ):
                self._add(pack_move(source, target, size), price + self.weigh(card, host))

    def lead_card(self, node: Node, move: i64) -> i64:
        if source_of(move) >= HOME:
            return source_of(move) - HOME << SUIT_SHIFT | size_of(move)
        return super().lead_card(node, move)

    def play(self, parent: Node, move: i64) -> Node:
        source, target = source_of(move), target_of(move)
        if source >= HOME and move != DEAL:
            node = parent.child(move)
            node.cost += STEP_COST
            card = self.lead_card(parent, move)
            self.take_from_home(node, card)
            self.put(node, target, self.stacked(card, node.piles[target], False))
            return node
        node = super().play(parent, move)
        if self.by_single_cards and size_of(move) > 1:
            node.cost += 2 * STEP_COST * (size_of(move) - 1)
        for pile in range(self.columns if self.refill >= 0 else 0):
            reserve = node.piles[self.refill]
            if node.piles[pile] is COLUMN_FLOOR and reserve.height:
                self.put(node, self.refill, reserve.under)
                self.put(node, pile, self.stacked(reserve.card, COLUMN_FLOOR, False))
        return node

    def deal(self, node: Node) -> None:
        for pile in range(min(self.row, node.stock)):
            node.stock -= 1
            self.put(node, pile, self.stacked(self.stock[node.stock], node.piles[pile], False))

    def stock_actions(self, position: Position, node: Node, move: i64) -> list[Action]:
        """The stock actions that a move stands for, or that must be played before it."""
        return [DRAW] if move == DEAL else []

    # Pruning rules, which must be sound because proofs use them.

    def is_safe(self, node: Node, card: i64) -> bool:
        # Where any cards move together, this card may yet be needed to carry away one that is dealt
        # on it.
        if self.carries_anything and node.stock:
            return False
        return self.needed_home[card] & ~(node.home_twice if self.two_packs else node.home) == 0

    def is_idle(self, node: Node, move: i64) -> bool:
        source, target = source_of(move), target_of(move)
        if source >= HOME:
            return super().is_idle(node, move)
        if target >= self.columns or not self.by_single_cards:
            return False
        # Sound: moving a run is a sequence of single moves, and the proof tries each of those.
        return size_of(move) > 1 or self._buries(node.piles[source].card, node.piles[target])

    def is_hopeless(self, node: Node) -> bool:
        if not (self.suits_stay and self.one_place_each and len(self.names) == self.columns):
            return False
        one: i64 = 1
        stock: i64 = 0
        for place in range(node.stock):
            stock |= one << self.stock[place]
        return node.talon == 0 and is_deadlocked(node, stock)

    def _buries(self, card: i64, host: Stack) -> bool:
        """Whether the move would put `card` above a lower card of its suit, for good.

        Sound: from there it could only go home, but the lower card must go home first.
        """
        return self.one_place_each and self.by_single_cards and lower_in_suit(card, host.faces) > 0

    def forced(self, node: Node) -> Node:
        while (move := self._forced_move(node)) != NO_MOVE:
            node = self.play(node, move)
        return node

    def _forced_move(self, node: Node) -> i64:
        homeward = self.homeward(node)
        for pile in range(self.free_piles if homeward else 0):
            card = node.piles[pile].card
            if has(homeward, card) and self.is_safe(node, card):
                return pack_move(pile, HOME, 1)
        for target in range(self.columns if self.one_place_each and not node.stock else 0):
            host = node.piles[target]
            if self._stays(host) and (move := self._move_onto(node, target)) != NO_MOVE:
                return move
        return NO_MOVE

    def _stays(self, top: Stack) -> bool:
        """Whether a card will never need to move to another column, alone or carried.

        Sound: building on it can then be forced, since the card that goes on it has no other place
        in the columns, and must go home before it.
        """
        if self.by_single_cards and top.under.card == top.card + 1:
            return True
        end = sequence_end(top)
        return end.height == 1 and end.card & RANK_MASK == KING

    def _move_onto(self, node: Node, target: i64) -> i64:
        card = node.piles[target].card - 1
        for source in range(self.columns):
            lead = node.piles[source]
            if source != target and has(lead.faces, card):
                for size in range(lead.run):
                    if lead.card == card:
                        return pack_move(source, target, size + 1)
                    lead = lead.under
        return NO_MOVE

    # Costs.

    def weigh(self, card: i64, under: Stack) -> i64:
        return self.weights.weigh(card, under)

    def hidden_cost(self, under: Stack) -> i64:
        return self.weights.hidden + self.weights.hidden_per_card_beneath * under.height

    def lift_price(self, lead: Stack) -> i64:
        price = super().lift_price(lead)
        if self.refill >= 0 and lead.under is COLUMN_FLOOR:
            return price - self.weights.weigh(lead.card, RESERVE_FLOOR) // 2
        return price

    def price(self, node: Node, source: i64, lead: Stack, target: i64) -> i64:
        top, host, rest = node.piles[source], node.piles[target], lead.under
        price: i64 = 0
        if self.preparing:
            price = self._landing(node, source, rest) - self._landing(node, source, top)
            price += self._landing(node, target, top) - self._landing(node, target, host)
        elif self._seldom_helps(lead, host, target):
            return NEVER
        if self.suits_leave and self._finishes_suit(top, lead, host):
            if self.strands_stock(node):
                return NEVER
            price += beneath(host, host.run).bare_cost - host.cost
        weights = self.weights
        while weights.burdens and top is not lead:
            card, top = top.card, top.under
            price += weights.burden(card, top.faces & ~rest.faces | host.faces)
            price -= weights.burden(card, top.faces)
        return price + self.lift_price(lead) + weights.weigh(lead.card, host)

    def _seldom_helps(self, lead: Stack, host: Stack, target: i64) -> bool:
        if host is COLUMN_FLOOR:
            if target != self.first_gap or lead.under is COLUMN_FLOOR:
                return True
        elif self._buries(lead.card, host):
            return True
        if lead.run == 1 or self.thorough or not self.skips_moves:
            return False
        # What follows is for a move that splits a run.
        if not self.cards_go_home:
            return host.card != lead.card + 1 or host.run < lead.run
        return not (self.by_single_cards or has(self._homeward, lead.under.card))

    def _finishes_suit(self, top: Stack, lead: Stack, host: Stack) -> bool:
        joins = host.card == lead.card + 1 and top.card & RANK_MASK == ACE
        return joins and host.run + (lead.card & RANK_MASK) == KING

    def deal_price(self, node: Node) -> i64:
        price: i64 = 0
        for pile in range(self.row):
            price += self._landing(node, pile, node.piles[pile])
        return price

    def _landing(self, node: Node, pile: i64, top: Stack) -> i64:
        """What the card that the next deal brings to a pile would cost if it landed on `top`."""
        if top is COLUMN_FLOOR and not self.deal_into_gaps:
            return BARS_DEAL
        if pile >= min(self.row, node.stock):
            return 0
        return self.weigh(self.stock[node.stock - 1 - pile], top)
