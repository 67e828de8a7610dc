"""The move generator that the column games share, and the heuristic price of each move."""

from collections.abc import Callable
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from game.engine.cards import ACE, DOWN_BIT, KING, RANK_MASK, SUIT_SHIFT, make_pack
from game.engine.piles import STOCK
from game.engine.position import Position
from game.engine.ruleset import Ruleset
from game.solver.kernels.columns.exhaustive import Exhaustive
from game.solver.kernels.columns.nodes import (
    ALL_RANKS,
    CELL_FLOOR,
    COLUMN,
    COLUMN_FLOOR,
    DEAL,
    FACES,
    HOME,
    NO_MOVE,
    PILE_FACTOR,
    SUIT_LANE,
    Node,
    Stack,
    beneath,
    mix,
    pack_move,
    size_of,
    source_of,
    target_of,
)
from game.solver.kernels.common.meter import Meter

MOST_MOVES: Final = 2048
MOST_CARDS: Final = 104
SUIT_COUNT: Final = 4
ONE_OF_EACH_SUIT: Final = 1 | 1 << SUIT_LANE | 1 << 2 * SUIT_LANE | 1 << 3 * SUIT_LANE
ACES: Final = ONE_OF_EACH_SUIT << ACE
# Clubs and spades are suits 0 and 3, diamonds and hearts 1 and 2.
SAME_COLOUR: Final = 3 << SUIT_SHIFT
OTHER_COLOUR: Final = 1 << SUIT_SHIFT

# The price of a legal move that the beam should not try.
NEVER: Final = 1 << 20
# Added for each move, so that the shorter of two paths to a position is preferred.
STEP_COST: Final = 1
# The cost of each gap that prevents a deal.
BARS_DEAL: Final = 115


def builders(fits: Callable[[int, int], bool]) -> vec[i64]:
    """For each face, the set of faces that build on it: one rank lower, in a suit that `fits`."""
    table = vec[i64]([0] * FACES)
    for under in make_pack():
        for card in make_pack():
            if card.rank + 1 == under.rank and fits(card.suit, under.suit):
                table[int(under)] |= 1 << int(card)
    return table


IN_SUIT: Final = builders(lambda suit, under: suit == under)
IN_ANY_SUIT: Final = builders(lambda suit, under: True)
IN_ALTERNATE_COLOURS: Final = builders(lambda suit, under: suit != under and suit + under != 3)
NOTHING: Final = vec[i64]([0] * FACES)
ANYTHING: Final = vec[i64]([-1] * FACES)


def has(faces: i64, card: i64) -> bool:
    return faces >> card & 1 != 0


def all_home(node: Node, card: i64, ranks_below: i64) -> bool:
    """Whether the foundation of `card`'s suit has reached `ranks_below` ranks below it."""
    return card & RANK_MASK <= ranks_below or has(node.home, card - ranks_below)


def other_colour_home(node: Node, card: i64, ranks_below: i64) -> bool:
    other = card ^ OTHER_COLOUR
    return all_home(node, other, ranks_below) and all_home(node, other ^ SAME_COLOUR, ranks_below)


class ColumnGame:
    """A subclass sets these attributes, and says in `weigh` what a card costs where it lies.

    A position's cost is the search's heuristic: lower is nearer a win. A move's price estimates how
    it changes the cost. Neither affects which positions a proof may leave out.
    """

    def __init__(self, rules: Ruleset, builds: vec[i64], carries: vec[i64]) -> None:
        self.rules = rules
        self.builds = builds
        self.carries = carries
        self.only_kings_fill_gaps = False
        self.cards_go_home = True
        self.cards_come_back = False
        self.two_packs = len(rules.foundations) > SUIT_COUNT
        self.deals_to_columns = False
        self.deal_into_gaps = True
        """If false, every column must hold a card before a deal."""
        self.keeps_talon = False

        self.first_width: i64 = 1
        self.stall_limit: i64 = 0
        """How many levels the beam searches without improvement before it deals."""
        self.last_stall_limit: i64 = 0
        """How many such levels it searches before it gives up, once the stock is empty."""
        self.margin: i64 = NEVER
        """A move is pruned if it leads this far above the cost needed to be dealt to."""
        self.kin_cost: i64 = 0
        """A position's penalty for each better one of its family on the same level."""
        self.stale_cost: i64 = 0
        """A position's penalty for each earlier level that held its family."""
        self.deal_kin_cost: i64 = 0
        """A position's penalty for each better one of its family that waits for the next deal."""
        self.frees_card: i64 = 0
        """Taken off the price of a move that uncovers a card which can go home."""
        self.proof_share: i64 = 0
        """If not 0, how many nodes the proof gets for every 16 that the last beam used."""
        self.preparing = False
        """Set by the beam while it arranges the columns for the next deal."""
        self.skips_moves = False
        """Whether `price` rules out moves that seldom help."""
        self.thorough = False
        """Set while a beam should also try the moves that `skips_moves` rules out."""
        self.sought: i64 = -1
        """`list_moves` may skip a pile that holds none of these faces."""

        self.names = [*rules.tableau, *rules.cells]
        self.columns: i64 = len(rules.tableau)
        self.sorted_piles: i64 = self.columns + len(rules.cells)
        """How many piles are columns or cells. Only those may be reordered by symmetry."""
        self.stock = vec[i64]()
        self.moves = vec[i64]([0] * MOST_MOVES)
        self.prices = vec[i64]([0] * MOST_MOVES)
        self.first_gap: i64 = -1
        self._count: i64 = 0
        self._homeward: i64 = 0
        self._wanted = vec[i64]([0] * self.columns)
        self._lifted = vec[i64]([0] * MOST_CARDS)

    # Hooks for subclasses.

    def weigh(self, card: i64, under: Stack) -> i64:
        """The cost of a card that lies on `under`."""
        raise NotImplementedError

    def hidden_cost(self, under: Stack) -> i64:
        return 0

    def price(self, node: Node, source: i64, lead: Stack, target: i64) -> i64:
        """What a move adds to the cost; `lead` is the lowest card that it lifts."""
        return self.lift_price(lead) + self.weigh(lead.card, node.piles[target])

    def lift_price(self, lead: Stack) -> i64:
        price = lead.under.bare_cost - lead.cost
        return price - self.frees_card if has(self._homeward, lead.under.card) else price

    def longest_move(self, free_cells: i64, other_gaps: i64) -> i64:
        return MOST_CARDS

    def is_safe(self, node: Node, card: i64) -> bool:
        """Whether sending this card home, and leaving it there, can never lose the game."""
        return False

    def is_hopeless(self, node: Node) -> bool:
        """Whether a static test shows that no line wins."""
        return False

    def looser_proof(self, meter: Meter, start: Node, table_bytes: i64) -> Exhaustive | None:
        """An exhaustive search of a relaxed game, which may prove a loss sooner than `Proof`."""
        return None

    def waste_code(self, node: Node) -> i64:
        """The least size of waste that is equivalent to this one, for use in a position's key."""
        return node.waste

    def deal_price(self, node: Node) -> i64:
        return 0

    def deal(self, node: Node) -> None:
        raise NotImplementedError

    def put(self, node: Node, pile: i64, top: Stack) -> None:
        """Make `top` the top of a pile, turn it face up, and update the node's key and cost."""
        if top.down:
            top = self.stacked(top.card, top.under, False)
        old = node.piles[pile]
        salt = self.salt(node, pile)
        node.key += mix(top.key + salt) - mix(old.key + salt)
        node.cost += top.cost - old.cost
        node.family += top.tangle - old.tangle
        node.piles[pile] = top

    # Gaps that prevent a deal.

    def may_deal(self, node: Node) -> bool:
        if not self.deal_into_gaps:
            for pile in range(self.columns):
                if node.piles[pile] is COLUMN_FLOOR:
                    return False
        return node.stock > 0

    def ready_to_deal(self, node: Node) -> Node:
        """Fill each gap in the cheapest way, which may split a sorted run."""
        while not self.may_deal(node):
            best: i64 = NO_MOVE
            lowest: i64 = NEVER // 2
            for number in range(self.list_moves(node)):
                move = self.moves[number]
                fills = node.piles[target_of(move)] is COLUMN_FLOOR
                leaves_a_card = size_of(move) < node.piles[source_of(move)].height
                if fills and leaves_a_card and self.prices[number] < lowest:
                    best, lowest = move, self.prices[number]
            if best == NO_MOVE:
                break
            node = self.play(node, best)
        return node

    def strands_stock(self, node: Node) -> bool:
        """Whether finishing a suit would leave too few cards to fill the columns for a deal."""
        on_table = node.left - node.stock - KING
        return node.stock > 0 and on_table < self.columns and not self.deal_into_gaps

    # Positions.

    def load(self, position: Position) -> Node:
        self.stock = vec[i64]([int(card) for card in position.piles.get(STOCK, ())])
        node = Node(vec[Stack]([self._floor(name) for name in self.names]), None, NO_MOVE)
        node.left = node.stock = len(self.stock)
        for name in self.rules.foundations:
            for card in position[name]:
                self._add_home(node, int(card))
        for pile, name in enumerate(self.names):
            top = node.piles[pile]
            for card in position[name]:
                top = self.stacked(int(card) & ~DOWN_BIT, top, card.down)
            node.piles[pile] = top
            node.cost += top.cost
            node.left += top.height
            node.family += top.tangle
        self.rehash(node)
        return node

    def count_cards(self, node: Node) -> None:
        """Set `left`, `home` and `home_twice` from the cards in the piles and the stock."""
        one: i64 = 1
        out: i64 = 0
        both_out: i64 = 0
        node.left = node.stock
        for top in node.piles:
            node.left += top.height
        if not self.cards_go_home:
            return
        for place in range(node.stock):
            both_out |= out & one << self.stock[place]
            out |= one << self.stock[place]
        for top in node.piles:
            while top.height:
                both_out |= out & one << top.card
                out |= one << top.card
                top = top.under
        pack = ONE_OF_EACH_SUIT * ALL_RANKS
        node.home = pack & ~(both_out if self.two_packs else out)
        node.home_twice = pack & ~out if self.two_packs else 0

    def _floor(self, name: str) -> Stack:
        return CELL_FLOOR if name in self.rules.cells else COLUMN_FLOOR

    def stacked(self, card: i64, under: Stack, down: bool) -> Stack:
        top = Stack(card, under, down)
        holds = not under.down and has(self.carries[under.card], card)
        top.run = under.run + 1 if holds else 1
        top.tangle = under.tangle
        if under.floor == COLUMN and not self._could_be_put(card, under):
            top.tangle += mix(card * FACES + under.card)
        top.bare_cost = under.cost + self.weigh(card, under)
        top.cost = top.bare_cost + self.hidden_cost(under) if down else top.bare_cost
        return top

    def _could_be_put(self, card: i64, under: Stack) -> bool:
        if under.card == COLUMN:
            return self._fills_gap(card)
        return not under.down and has(self.builds[under.card], card)

    def columns_alike(self, node: Node) -> bool:
        """Whether columns are interchangeable, as they are once nothing more is dealt on them."""
        return not (self.deals_to_columns and node.stock > 0)

    def salt(self, node: Node, pile: i64) -> i64:
        """What is added to a pile's hash, so that its place counts while the order matters."""
        return 0 if self.columns_alike(node) else (pile + 1) * PILE_FACTOR << 7

    def rehash(self, node: Node) -> None:
        node.key = mix(node.stock * PILE_FACTOR)
        for pile in range(len(node.piles)):
            node.key += mix(node.piles[pile].key + self.salt(node, pile))

    def homeward(self, node: Node) -> i64:
        """The faces that a foundation would take."""
        if not self.cards_go_home:
            return 0
        first = (node.home << 1 | ACES) & ~node.home
        if not self.two_packs:
            return first
        return first | (node.home_twice << 1 | ACES) & ~node.home_twice

    def _add_home(self, node: Node, card: i64) -> None:
        one: i64 = 1
        node.home_twice |= node.home & one << card
        node.home |= one << card

    def card_home(self, node: Node, suit: i64) -> i64:
        """The top card of a suit's foundation in a one-pack game; of rank 0 if it is empty."""
        card = suit << SUIT_SHIFT
        while has(node.home, card + 1):
            card += 1
        return card

    # Moves.

    def list_moves(self, node: Node) -> i64:
        """Fill `moves` and `prices` with one of each set of equivalent moves, and count them."""
        self._count = 0
        piles, wanted = node.piles, self._wanted
        any_wanted: i64 = 0
        gaps: i64 = 0
        self.first_gap = -1
        for pile in range(self.columns):
            card = piles[pile].card
            if card == COLUMN:
                if gaps == 0:
                    self.first_gap = pile
                gaps += 1
            faces = self.builds[card]
            wanted[pile] = faces
            any_wanted |= faces
        free_cells: i64 = 0
        cell: i64 = -1
        for pile in range(self.columns, len(piles)):
            if piles[pile] is CELL_FLOOR:
                if free_cells == 0:
                    cell = pile
                free_cells += 1
        onto_card = self.longest_move(free_cells, gaps)
        into_gap = self.longest_move(free_cells, gaps - 1) if gaps else 0
        homeward = self._homeward = self.homeward(node)

        for source in range(len(piles)):
            lead = piles[source]
            run = lead.run
            if run == 0 or lead.faces & self.sought == 0:
                continue
            if has(homeward, lead.card):
                self._add(pack_move(source, HOME, 1), self.lift_price(lead))
            if free_cells and source < self.columns:
                self._add(pack_move(source, cell, 1), self.price(node, source, lead, cell))
            size: i64 = 1
            while True:
                card = lead.card
                if has(any_wanted, card):
                    for target in range(self.columns):
                        if has(wanted[target], card) and target != source:
                            price = self.price(node, source, lead, target)
                            self._add(pack_move(source, target, size), price)
                if size <= into_gap and self._fills_gap(card):
                    self._list_gap_moves(node, source, lead, size)
                if size in (run, onto_card):
                    break
                size += 1
                lead = lead.under
        if self.cards_come_back:
            self._list_returns(node)
        if self.may_deal(node):
            self._add(DEAL, NEVER)
        return self._count

    def _fills_gap(self, card: i64) -> bool:
        return not self.only_kings_fill_gaps or card & RANK_MASK == KING

    def _list_gap_moves(self, node: Node, source: i64, lead: Stack, size: i64) -> None:
        alike = self.columns_alike(node)
        if alike and lead.under is COLUMN_FLOOR:
            return
        for gap in range(self.first_gap, self.first_gap + 1 if alike else self.columns):
            if node.piles[gap] is COLUMN_FLOOR:
                self._add(pack_move(source, gap, size), self.price(node, source, lead, gap))

    def _list_returns(self, node: Node) -> None:
        for suit in range(i64(SUIT_COUNT)):
            card = self.card_home(node, suit)
            if card & RANK_MASK == 0:
                continue
            for target in range(self.columns):
                into_gap = target == self.first_gap and self._fills_gap(card)
                if into_gap or has(self._wanted[target], card):
                    price = self.weigh(card, node.piles[target])
                    self._add(pack_move(HOME + suit, target, 1), price)

    def _add(self, move: i64, price: i64) -> None:
        count = self._count
        self.moves[count] = move
        self.prices[count] = price
        self._count = count + 1

    def lead_card(self, node: Node, move: i64) -> i64:
        source = source_of(move)
        if source >= HOME:
            return self.card_home(node, source - HOME)
        return beneath(node.piles[source], size_of(move) - 1).card

    def play(self, parent: Node, move: i64) -> Node:
        node = parent.child(move)
        node.cost += STEP_COST
        source, target, size = source_of(move), target_of(move), size_of(move)
        if move == DEAL:
            self.deal(node)
            self.rehash(node)
            return node
        lifted = self._lifted
        if source >= HOME:
            one: i64 = 1
            lifted[0] = self.card_home(node, source - HOME)
            node.home ^= one << lifted[0]
            node.left += 1
        else:
            rest = node.piles[source]
            for depth in range(size):
                lifted[depth] = rest.card
                rest = rest.under
            self.put(node, source, rest)
        if target == HOME:
            self._add_home(node, lifted[0])
            node.left -= 1
        else:
            top = node.piles[target]
            for depth in range(size):
                top = self.stacked(lifted[size - 1 - depth], top, False)
            self.put(node, target, top)
        return node

    def is_idle(self, node: Node, move: i64) -> bool:
        """Whether a proof may skip the move. Taking back a safe card is never needed."""
        return (
            source_of(move) >= HOME
            and move != DEAL
            and self.is_safe(node, self.lead_card(node, move))
        )

    def forced(self, node: Node) -> Node:
        """The position once every safe card has gone home."""
        homeward = self.homeward(node)
        pile: i64 = 0
        while homeward and pile < len(node.piles):
            top = node.piles[pile]
            if has(homeward, top.card) and self.is_safe(node, top.card):
                node = self.play(node, pack_move(pile, HOME, 1))
                homeward = self.homeward(node)
                pile = 0
            else:
                pile += 1
        return node

    def family_after(self, node: Node, move: i64) -> i64:
        if source_of(move) >= HOME:
            return node.family
        lead = beneath(node.piles[source_of(move)], size_of(move) - 1)
        return node.family - lead.tangle + lead.under.tangle

    def key_after(self, node: Node, move: i64) -> i64:
        """The key after a move between piles, without making it. Wrong if it completes a suit."""
        source, target = source_of(move), target_of(move)
        top, host = node.piles[source], node.piles[target]
        rest = top
        shift: i64 = 1
        for _ in range(size_of(move)):
            rest = rest.under
            shift *= PILE_FACTOR
        landed = top.key + (host.key - rest.key) * shift
        uncovered = rest.key - DOWN_BIT if rest.down else rest.key
        here, there = self.salt(node, source), self.salt(node, target)
        change = mix(uncovered + here) - mix(top.key + here)
        return node.key + change + mix(landed + there) - mix(host.key + there)
