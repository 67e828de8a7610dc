"""Costs for the one-pack column games, where a card's cost depends on all that it covers."""

from mypy_extensions import i64

from game.solver.kernels.columns.game import ColumnGame
from game.solver.kernels.columns.nodes import Node, Stack


class OnePackGame(ColumnGame):
    def touch(self, card: i64, under: Stack) -> i64:
        """The part of a card's cost that comes from the card directly beneath it."""
        raise NotImplementedError

    def burden(self, card: i64, covered: i64) -> i64:
        """The part of a card's cost that comes from `covered`, all the faces beneath it."""
        raise NotImplementedError

    def weigh(self, card: i64, under: Stack) -> i64:
        return self.touch(card, under) + self.burden(card, under.faces)

    def price(self, node: Node, source: i64, lead: Stack, target: i64) -> i64:
        host = node.piles[target]
        price = self.lift_price(lead) + self.weigh(lead.card, host)
        swapped = lead.under.faces ^ host.faces
        carried = node.piles[source]
        while carried is not lead:
            card = carried.card
            carried = carried.under
            price += self.burden(card, carried.faces ^ swapped) - self.burden(card, carried.faces)
        return price
