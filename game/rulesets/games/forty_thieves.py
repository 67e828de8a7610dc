"""Forty Thieves."""

from collections.abc import Iterator

from game.engine.actions import DRAW, Action, move
from game.engine.cards import SUITS, Card, Pile, make_pack
from game.engine.families import Family
from game.engine.offers import Offer, Spot
from game.engine.piles import STOCK, WASTE, PileSpec
from game.engine.position import Position
from game.rulesets.building import BuildingGame, blocking_count, down_in_suit, never
from game.rulesets.capacity import capacity_of_gaps, single_moves
from game.rulesets.layouts import columns, dealt, foundations, stock, waste
from game.rulesets.talon import Talon
from game.translation import N_, _


class FortyThieves(BuildingGame):
    id = "forty_thieves"
    title = N_("Forty Thieves")
    other_names = ("40 Thieves", "Napoleon at St Helena", "Big Forty", "Le Cadran")
    summary = N_("Two packs, one card at a time, and only one pass.")
    family = Family.FORTY_THIEVES
    difficulty = 3
    luck = 3
    rules_text = (
        N_(
            "With two packs, build eight foundations up from ace to king, one suit on each. Cards "
            "that go home stay there."
        ),
        N_(
            "On the columns, build down in suit, one card at a time. Any card may fill a gap. You "
            "may drag a run when the gaps would let you move it card by card."
        ),
        N_("Turn the stock one card at a time onto the waste. There is only one pass."),
    )
    tips = (
        N_("Work to empty a column: gaps are the only way to move a run."),
        N_("Try not to bury low cards in the waste, because it is never turned over."),
        N_("Every card has a twin. When one is buried deep, look for the other."),
    )
    builds = staticmethod(down_in_suit)
    carries = staticmethod(never)
    talon = Talon(draw=1, passes=1)
    general_search_copes = False

    def lay_out(self) -> list[PileSpec]:
        return [
            stock(0, 0),
            waste(1, 0, fanned=3, reach=0.5),
            *foundations(8, 2.7, 0),
            *columns(10, 0.35, 1.04, reach=1.7),
        ]

    def pack(self) -> list[Card]:
        return make_pack(SUITS * 2)

    def deal_out(self, cards: list[Card]) -> dict[str, Pile]:
        return dealt(cards, down=[0] * 10, up=[4] * 10)

    def progress(self, position: Position) -> int:
        gaps = sum(not position[name] for name in self.tableau)
        return super().progress(position) + 12 * gaps - 3 * len(position[WASTE])

    def can_lift(self, position: Position, spot: Spot) -> bool:
        run = position[spot.pile][spot.depth :] if spot.pile in self.tableau else ()
        in_suit = len(run) > 1 and all(map(down_in_suit, run[1:], run))
        return in_suit or super().can_lift(position, spot)

    def lift_refusal(self, position: Position, spot: Spot) -> str:
        if spot.pile in self.tableau:
            return _("Only cards that run down in one suit move together.")
        return super().lift_refusal(position, spot)

    def length_refusal(self, position: Position, to_gap: bool) -> str:
        gaps = sum(not position[name] for name in self.tableau) - to_gap
        return capacity_of_gaps(gaps)

    def finishing_moves(self, position: Position) -> list[Action]:
        if home := super().finishing_moves(position):
            return home
        columns = [position[name] for name in self.tableau]
        if any(map(blocking_count, (*columns, position[WASTE][:-1]))):
            return [] if position[STOCK] else self._digging_moves(position)
        # The rest is in order, so with a gap for each unseen card, any order of the stock wins.
        gaps = [name for name in self.tableau if not position[name]]
        if blocking_count(position[WASTE]):
            return [move(WASTE, gap) for gap in gaps[:1]] or self._digging_moves(position)
        return [DRAW] if 0 < len(position[STOCK]) <= len(gaps) else []

    def _digging_moves(self, position: Position) -> list[Action]:
        """Moves off the nearest card that could go home, with gaps last."""
        wanted = [
            (depth, name)
            for name in (WASTE, *self.tableau)
            for depth, card in enumerate(reversed(position[name]))
            if self.foundations_taking(position, card)
        ]
        nearest = [name for _depth, name in sorted(wanted)[:1]]
        away = [action for action in self.moves(position) if action.source in nearest]
        return sorted(away, key=lambda action: not position[action.target])

    def offers(self, position: Position) -> list[Offer]:
        return [*super().offers(position), *self._run_offers(position)]

    def _run_offers(self, position: Position) -> Iterator[Offer]:
        """Runs that the gaps allow to be dragged, played as their single moves."""
        gaps = [name for name in self.tableau if not position[name]]
        for source in self.tableau:
            column = position[source]
            for size in range(2, len(column) + 1):
                if not down_in_suit(column[1 - size], column[-size]):
                    break
                for target in self.tableau:
                    spare = [gap for gap in gaps if gap != target]
                    fits = target in gaps or down_in_suit(column[-size], position[target][-1])
                    if fits and target != source and size <= 2 ** len(spare):
                        singles = tuple(single_moves(source, target, size, (), spare))
                        yield Offer(singles, Spot(source, len(column) - size), target)
