"""The rules shared by games that are won by clearing the tableau."""

from collections.abc import Callable, Iterable
from functools import cached_property

from game.engine.actions import Action, move
from game.engine.cards import KING, RANK_MASK
from game.engine.offers import Offer, Spot
from game.engine.options import Option, switch
from game.engine.piles import STOCK, WASTE, Fan
from game.engine.position import Position
from game.engine.ruleset import Ruleset
from game.engine.scoring import Scoring
from game.rulesets.layouts import coverers
from game.rulesets.talon import Talon
from game.translation import N_, _

_RANKS_ONLY = bytes(code & RANK_MASK for code in range(256))


class ClearingGame(Ruleset):
    """A game with a stock and a waste, in which only uncovered tableau cards can be played."""

    talon = Talon(draw=1, passes=1)

    @cached_property
    def covered_by(self) -> dict[str, tuple[str, ...]]:
        return coverers([self.piles[name] for name in self.tableau])

    def uncovered(self, position: Position) -> list[str]:
        """Tableau piles whose top card is free to play."""
        piles = position.piles
        return [
            name
            for name, over in self.covered_by.items()
            if piles[name] and not any(map(piles.__getitem__, over))
        ]

    def in_play(self, position: Position) -> list[str]:
        """Every pile whose top card may be played."""
        return self.uncovered(position)

    def settled(self, position: Position) -> Position:
        for name in self.uncovered(position):
            position = position.turned_up(name)
        return position

    def can_lift(self, position: Position, spot: Spot) -> bool:
        return super().can_lift(position, spot) and spot.pile in self.in_play(position)

    @cached_property
    def pass_limit(self) -> int | None:
        return self.talon.passes or None

    def draw_refusal(self, position: Position) -> str:
        return self.talon.refusal(position)

    def lift_refusal(self, position: Position, spot: Spot) -> str:
        if spot.pile in self.tableau:
            if spot.pile not in self.uncovered(position):
                return _("Only an uncovered card can be played.")
            if spot.depth < len(position[spot.pile]) - 1:
                return _("Only an uncovered card can be played.")
        return super().lift_refusal(position, spot)

    def cards_left(self, position: Position) -> int:
        return sum(len(position.piles[name]) for name in self.tableau)

    def won(self, position: Position) -> bool:
        return not any(position.piles[name] for name in self.tableau)

    def fault(self, position: Position) -> str | None:
        for name in self.tableau:
            if self.piles[name].fan is Fan.NONE and len(position[name]) > 1:
                return _("{pile} has room for only one card").format(pile=name)
        return self.talon.fault(position)


def wrap_option(default: bool) -> Option:
    return switch(
        "wrap",
        N_("Wrap"),
        default,
        N_("When this is on, an ace can go on a king, and a king on an ace."),
        on=N_("Aces and kings connect"),
        off=N_("Aces and kings don't connect"),
        helps=True,
    )


def chain_scoring(
    points: Callable[[Position, Action, Position], Iterable[int]] = lambda *step: (),
) -> Scoring[Position, Action]:
    """Cards played without a draw score 10, 20, 30 and so on. A win adds 50 per stock card."""
    return Scoring(
        points,
        chains=lambda action: action.target == WASTE,
        chain_points=10,
        left_over=lambda position: len(position[STOCK]),
        left_over_points=50,
        # Translators: points for the cards that are still in the stock at a win.
        bonus_title=N_("Stock bonus"),
    )


class UpOrDownGame(ClearingGame):
    """A game like Golf: a card goes onto the waste if it is one rank above or below its top."""

    def configure(self) -> None:
        self.wrap = bool(self.options["wrap"])

    def deal(self, seed: int) -> Position:
        return super().deal(seed).moved(STOCK, WASTE)

    def neighbours(self, rank: int, other: int) -> bool:
        return abs(rank - other) == 1 or (self.wrap and abs(rank - other) == KING - 1)

    def moves(self, position: Position) -> list[Action]:
        plays = [
            move(name, WASTE)
            for top in position[WASTE][-1:]
            for name in self.uncovered(position)
            if self.neighbours(position[name][-1].rank, top.rank)
        ]
        return plays + self.talon.moves(position)

    def apply(self, position: Position, action: Action) -> Position:
        if not action.source:
            return self.talon.apply(position, action)
        return self.settled(position.moved(action.source, WASTE))

    def progress(self, position: Position) -> int:
        return 6 * len(position[STOCK]) - 8 * self.cards_left(position)

    def key(self, position: Position) -> bytes:
        # The key leaves out suits, and all of the waste but its top card: neither affects play.
        piles = [position[name] for name in (*self.tableau, STOCK)] + [position[WASTE][-1:]]
        return b"\0".join(map(bytes, piles)).translate(_RANKS_ONLY)

    def offer(self, position: Position, action: Action) -> Offer:
        offer = super().offer(position, action)
        return offer._replace(at_a_tap=True) if action.target else offer

    def finishing_moves(self, position: Position) -> list[Action]:
        return [action for action in self.moves(position) if action.target]

    def lift_refusal(self, position: Position, spot: Spot) -> str:
        if spot.pile == WASTE:
            return _("You can't take a card back from the waste.")
        return super().lift_refusal(position, spot)

    def drop_refusal(self, position: Position, spot: Spot, target: str) -> str:
        if target != WASTE:
            return _("Cards are played only onto the waste.")
        if not position[WASTE]:
            return _("Draw a card from the stock to start the waste.")
        apart = abs(position[spot.pile][-1].rank - position[WASTE][-1].rank)
        if apart == KING - 1 and not self.wrap:
            return _("Kings and aces can go on each other only when Wrap is on.")
        return _("A card must be one rank above or below the top card of the waste.")
