"""Pyramid."""

from collections.abc import Iterator
from itertools import permutations

from game.engine.actions import Action, move
from game.engine.cards import KING, Card, Pile
from game.engine.families import Family
from game.engine.offers import Offer, Spot
from game.engine.options import Option, switch
from game.engine.piles import STOCK, WASTE, Fan, PileSpec, Role
from game.engine.position import Position
from game.engine.scoring import Scoring
from game.rulesets.clearing import ClearingGame
from game.rulesets.layouts import dealt, overlapping_rows, stock, waste
from game.rulesets.talon import UNLIMITED, Talon
from game.translation import N_, _

DISCARDS = "f1"
_ROWS = [[3.625 - row / 2 + n for n in range(row + 1)] for row in range(7)]
_OPEN_STOCK = PileSpec(STOCK, Role.STOCK, 0, 0, Fan.SIDEWAYS, reach=0.55, fanned=2, shown=1)
"""A stock whose face-up top card lies to one side, which leaves a back to tap for a draw."""


class Pyramid(ClearingGame):
    id = "pyramid"
    title = N_("Pyramid")
    # Translators: other names of this game. Keep the English one if your language has none.
    other_names = (N_("Pile of 28"),)
    spellings = ("Pyramids",)
    summary = N_("Take the pyramid apart in pairs that total 13.")
    caption = N_("Remove pairs that add up to 13")
    family = Family.CLEARING
    difficulty = 2
    luck = 3
    rules_text = (
        N_(
            "Clear the pyramid by removing pairs of cards that total 13. An ace counts as 1, a "
            "jack as 11 and a queen as 12. A king is 13 by itself, so just tap it to remove it."
        ),
        N_(
            "You can use any uncovered card, the top card of the waste, and the top card of the "
            "stock if it's face up. Drag one card onto the other, or tap them both."
        ),
        N_(
            "Tap the stock to draw a card onto the waste. If the stock's top card can be paired, "
            "tapping that card picks it up instead. Tap it again to draw it."
        ),
        N_(
            "You score 10 for each card you remove, and 50 for each row you clear. When passes "
            "are limited, a win adds 100 for each pass that you haven't started."
        ),
    )
    difference = N_(
        "Here you always win as soon as the pyramid is gone, even with cards left in the stock or "
        "waste. Some programs call that Relaxed Pyramid. The Relaxed option here means something "
        "else: a card can pair with the one covering it."
    )
    tips = (
        N_("Pair two cards of the pyramid when you can, and save the stock for the rest."),
        N_(
            "Unless Relaxed is on, a card can't pair with one that it covers, so save another "
            "partner for each."
        ),
        N_("Remove a king as soon as it's uncovered: you'll never need it for a pair."),
    )
    pile_titles = {Role.TABLEAU: N_("Pyramid"), Role.FOUNDATION: N_("Discards")}
    known_options = (
        Option(
            "passes",
            N_("Passes"),
            {3: N_("Three"), UNLIMITED: N_("Unlimited")},
            3,
            N_("How many times you can go through the stock."),
            phrases={
                UNLIMITED: N_("Go through the stock again and again"),
                3: N_("Go through the stock three times"),
            },
            easiest_first=(UNLIMITED, 3),
        ),
        switch(
            "stock_top_playable",
            N_("Play from stock"),
            True,
            N_("When this is on, the top card of the stock is face up, and you can pair it."),
            off=N_("The stock is face down"),
            helps=True,
        ),
        Option(
            "relaxed",
            N_("Relaxed"),
            {False: N_("Off"), True: N_("On")},
            False,
            N_(
                "When this is on, you can pair a card with the only card still covering it, as "
                "long as that one is uncovered."
            ),
            house_rule=True,
            phrases={True: N_("Overlapping cards can pair")},
            easiest_first=(True, False),
        ),
    )

    def configure(self) -> None:
        self.talon = Talon(draw=1, passes=int(self.options["passes"]))
        self.stock_top_playable = bool(self.options["stock_top_playable"])
        self.scoring = Scoring(
            self._points,
            left_over=self._passes_left_over,
            left_over_points=100,
            bonus_title=N_("Pass bonus"),
        )

    def lay_out(self) -> list[PileSpec]:
        return [
            *overlapping_rows(_ROWS, row_step=0.42),
            _OPEN_STOCK if self.stock_top_playable else stock(0, 0),
            waste(1.55 if self.stock_top_playable else 1.05, 0),
            PileSpec(DISCARDS, Role.FOUNDATION, 7, 0, mark="13", out_of_play=True),
        ]

    def deal_out(self, cards: list[Card]) -> dict[str, Pile]:
        return dealt(cards, down=[0] * 28, up=[1] * 28)

    def in_play(self, position: Position) -> list[str]:
        talon_tops = (WASTE, STOCK) if self.stock_top_playable else (WASTE,)
        return self.uncovered(position) + [name for name in talon_tops if position[name]]

    def moves(self, position: Position) -> list[Action]:
        available = self.in_play(position)
        rank = {name: position[name][-1].rank for name in available}
        kings = [move(name, DISCARDS) for name in available if rank[name] == KING]
        pairs = [move(a, b) for a, b in permutations(available, 2) if rank[a] + rank[b] == KING]
        for under, over in self._overlapping_pairs(position).items():
            pairs += [move(under, over), move(over, under)]
        return kings + pairs + self.talon.moves(position)

    def _overlapping_pairs(self, position: Position) -> dict[str, str]:
        """For the relaxed rule: maps each pile covered only by its free partner to that partner."""
        if not self.options["relaxed"]:
            return {}
        uncovered, pairs = self.uncovered(position), {}
        for name, over in self.covered_by.items():
            left = [other for other in over if position[other]]
            alone = position[name] and len(left) == 1 and left[0] in uncovered
            if alone and position[name][-1].rank + position[left[0]][-1].rank == KING:
                pairs[name] = left[0]
        return pairs

    def can_lift(self, position: Position, spot: Spot) -> bool:
        if spot.depth == 0 and spot.pile in self._overlapping_pairs(position):
            return True
        return super().can_lift(position, spot)

    def apply(self, position: Position, action: Action) -> Position:
        if not action.source:
            return self.talon.apply(position, action)
        # The piles are sorted so that a pair gives the same position whichever card is named first.
        for name in sorted({action.source, action.target} - {DISCARDS}):
            position = position.moved(name, DISCARDS)
        return self.settled(position)

    def progress(self, position: Position) -> int:
        passes_used = position.pass_number if self.talon.passes else 0
        return len(position[DISCARDS]) - 8 * self.cards_left(position) - 12 * passes_used

    def key(self, position: Position) -> bytes:
        return b"\0".join(
            [*(bytes(position[name]) for name in self.tableau), self.talon.key(position)]
        )

    def search_moves(self, position: Position) -> list[Action]:
        return [a for a in self.moves(position) if a.target == DISCARDS or _in_order(a)]

    def offer(self, position: Position, action: Action) -> Offer:
        offer = super().offer(position, action)
        return offer._replace(at_a_tap=offer.home)

    def finishing_moves(self, position: Position) -> list[Action]:
        return [a for a in self.search_moves(position) if a.source in self.tableau]

    def lift_refusal(self, position: Position, spot: Spot) -> str:
        if spot.pile == DISCARDS:
            return _("Discarded cards stay out of the game.")
        if spot.pile == STOCK and self.stock_top_playable:
            return _("Only the top card of the stock can be played.")
        return super().lift_refusal(position, spot)

    def drop_refusal(self, position: Position, spot: Spot, target: str) -> str:
        card = position[spot.pile][-1]
        if card.rank == KING:
            return _("A king is 13 by itself. Tap it to remove it.")
        if target == DISCARDS or not position[target]:
            return _("Only a king can be removed alone. Pair this card with another to total 13.")
        if target == STOCK and not self.stock_top_playable:
            return _("A card must be drawn from the stock before it can be paired.")
        total = card.rank + position[target][-1].rank
        covered = not {spot.pile, target} <= set(self.in_play(position))
        if covered and not self.options["relaxed"]:
            return _("Both cards of a pair must be uncovered.")
        if covered and total == KING:
            return _("A covered card can pair only with the last card still covering it.")
        return _("A pair must total 13, and these two make {total}.").format(total=total)

    def _points(self, before: Position, action: Action, after: Position) -> Iterator[int]:
        yield 10 * (len(after[DISCARDS]) - len(before[DISCARDS]))
        yield 50 * (self._rows_left(before) - self._rows_left(after))

    def _rows_left(self, position: Position) -> int:
        return len({self.piles[name].y for name in self.tableau if position[name]})

    def _passes_left_over(self, position: Position) -> int:
        return self.pass_limit - position.pass_number if self.pass_limit else 0


def _in_order(action: Action) -> bool:
    """Picks one of the two actions that remove a pair, so that the search tries it only once.

    The action that passes names a pyramid card first and the stock last.
    """
    return (action.source == STOCK, action.source) <= (action.target == STOCK, action.target)
