"""Spider's kernel."""

from typing import Final, final

from mypy_extensions import i64

from game.engine.cards import ACE, KING, RANK_MASK
from game.engine.position import Position
from game.engine.ruleset import Ruleset
from game.solver.budget import Budget
from game.solver.kernels.columns.game import BARS_DEAL, IN_ANY_SUIT, IN_SUIT, NEVER, ColumnGame
from game.solver.kernels.columns.nodes import COLUMN, COLUMN_FLOOR, Node, Stack, beneath
from game.solver.kernels.columns.search import decide
from game.solver.outcome import Outcome

HUNT_NODES: Final = 40_000
FIRST_WIDTH: Final = 12
STALL_LIMIT: Final = 20
LAST_STALL_LIMIT: Final = 54
KIN_COST: Final = 28

# What a card costs; nothing when it lies on the next card of its suit.
ON_OTHER_SUIT: Final = 95
ON_HIGHER: Final = 54
ON_LOWER: Final = 61
ON_FLOOR: Final = 87
KING_ON_FLOOR: Final = 77
KING_ON_CARD: Final = 47
UNFINISHED_SUIT: Final = 136
HIDDEN: Final = 8
HIDDEN_PER_CARD_BENEATH: Final = 4


@final
class SpiderKernel(ColumnGame):
    def __init__(self, rules: Ruleset) -> None:
        super().__init__(rules, IN_ANY_SUIT, IN_SUIT)
        self.cards_go_home = False
        self.deals_to_columns = True
        self.skips_moves = True
        self.deal_into_gaps = bool(rules.options["deal_into_gaps"])
        self.first_width = FIRST_WIDTH
        self.kin_cost = KIN_COST
        self.stall_limit = STALL_LIMIT
        self.last_stall_limit = LAST_STALL_LIMIT

    def deal(self, node: Node) -> None:
        for pile in range(self.columns):
            node.stock -= 1
            self.put(node, pile, self.stacked(self.stock[node.stock], node.piles[pile], False))

    def put(self, node: Node, pile: i64, top: Stack) -> None:
        while top.run == KING:
            top = beneath(top, KING)
            node.left -= KING
        super().put(node, pile, top)

    def weigh(self, card: i64, under: Stack) -> i64:
        host = under.card
        if host == card + 1:
            return 0
        rank = card & RANK_MASK
        if rank == KING:
            return UNFINISHED_SUIT + (KING_ON_FLOOR if host == COLUMN else KING_ON_CARD)
        if host == COLUMN:
            return ON_FLOOR
        step = (host & RANK_MASK) - rank
        if step == 1:
            return ON_OTHER_SUIT
        return ON_HIGHER if step > 1 else ON_LOWER

    def hidden_cost(self, under: Stack) -> i64:
        return HIDDEN + HIDDEN_PER_CARD_BENEATH * under.height

    def price(self, node: Node, source: i64, lead: Stack, target: i64) -> i64:
        top, host, rest = node.piles[source], node.piles[target], lead.under
        joins = host.card == lead.card + 1
        if self.preparing:
            price = self._landing(node, source, rest) - self._landing(node, source, top)
            price += self._landing(node, target, top) - self._landing(node, target, host)
        else:
            price = 0
            # These two rules are not sound, so only the beam uses them: split a run only to make a
            # longer one, and try only the first gap.
            if lead.run > 1 and not (self.thorough or (joins and host.run >= lead.run)):
                return NEVER
            if host is COLUMN_FLOOR and (target != self.first_gap or rest is COLUMN_FLOOR):
                return NEVER
        if joins and top.card & RANK_MASK == ACE and host.run + (lead.card & RANK_MASK) == KING:
            if self.strands_stock(node):
                return NEVER
            price += beneath(host, host.run).bare_cost - host.cost
        return price + rest.bare_cost - lead.cost + self.weigh(lead.card, host)

    def deal_price(self, node: Node) -> i64:
        price: i64 = 0
        for pile in range(self.columns):
            price += self._landing(node, pile, node.piles[pile])
        return price

    def _landing(self, node: Node, pile: i64, top: Stack) -> i64:
        """What the card that the next deal brings to a pile would cost if it landed on `top`."""
        if top is COLUMN_FLOOR and not self.deal_into_gaps:
            return BARS_DEAL
        return self.weigh(self.stock[node.stock - 1 - pile], top)


def solve(rules: Ruleset, position: Position, budget: Budget) -> Outcome | None:
    return decide(SpiderKernel(rules), position, budget)


def hunt_nodes(rules: Ruleset) -> int:
    return HUNT_NODES
