"""Aces Up for the general fair player: a described game in which a discard is a move home."""

from typing import Final, final

from mypy_extensions import i64

from game.engine.cards import ACE, RANK_MASK, SUIT_SHIFT
from game.engine.piles import STOCK
from game.engine.position import Position
from game.engine.ruleset import Ruleset
from game.rulesets.description import Build, Description, Rows
from game.solver.kernels.columns.game import ACES, NOTHING, SUIT_COUNT
from game.solver.kernels.columns.nodes import COLUMN, Node, Stack
from game.solver.kernels.described.costs import Costs
from game.solver.kernels.described.game import DescribedKernel

PILES: Final = Description(up=[1] * 4, build=Build.IN_SUIT, stock=Rows(4))
COSTS: Final = Costs(first_width=16, stall_limit=4, last_stall_limit=12, proof_share=16)

# What a card costs.
IN_PILE: Final = 20
ACE_OFF_FLOOR: Final = 30


def _beaten_by(card: i64) -> i64:
    """The faces of its suit that rank below a card. An empty pile's floor beats none."""
    if card == COLUMN:
        return 0
    one: i64 = 1
    suit = card >> SUIT_SHIFT << SUIT_SHIFT
    above = suit + RANK_MASK - 1 if card & RANK_MASK == ACE else card
    return (one << above) - (one << suit + ACE + 1)


@final
class AcesUpKernel(DescribedKernel):
    """If `hasty`, it discards every card that it can, and a failed search proves no loss."""

    def __init__(self, rules: Ruleset, hasty: bool) -> None:
        super().__init__(rules, PILES, COSTS)
        self.builds = self.carries = NOTHING
        self._hasty = hasty
        self._ends_blocked = False

    def count_cards(self, node: Node) -> None:
        super().count_cards(node)
        node.left -= SUIT_COUNT

    def homeward(self, node: Node) -> i64:
        faces: i64 = 0
        for top in node.piles:
            faces |= _beaten_by(top.card)
        return faces & ~ACES

    def is_safe(self, node: Node, card: i64) -> bool:
        # Sound: the only reason to keep a beaten card is to beat a lower one later. Once the stock
        # is empty nothing gets covered, so the card that beats it can beat the lower ones too.
        return self._hasty or node.stock == 0 or _beaten_by(card) & ~node.home == 0

    def load_stock(self, node: Node, position: Position) -> None:
        super().load_stock(node, position)
        last = position[STOCK][:SUIT_COUNT]
        four_suits = len({card.suit for card in last}) == SUIT_COUNT
        self._ends_blocked = four_suits and any(card.rank != ACE for card in last)

    def is_hopeless(self, node: Node) -> bool:
        # Sound: if the last row dealt has all four suits, no card is beaten and there is no gap, so
        # nothing can move. That loses unless the row is the four aces.
        return self._ends_blocked

    def weigh(self, card: i64, under: Stack) -> i64:
        if card & RANK_MASK == ACE:
            return ACE_OFF_FLOOR if under.height else 0
        return IN_PILE


def column_game(rules: Ruleset) -> AcesUpKernel:
    return AcesUpKernel(rules, True)
