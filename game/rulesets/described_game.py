"""What the table needs of a described game: dragged runs, automatic moves and refusals."""

from collections.abc import Iterator
from functools import cached_property

from game.engine.actions import Action
from game.engine.card_names import rank_mark, rank_name
from game.engine.cards import ACE, KING, Card, Pile
from game.engine.offers import Offer, Spot
from game.engine.piles import STOCK, PileSpec, Role
from game.engine.position import Position
from game.engine.views import CLOSED
from game.rulesets.building import run_refusal
from game.rulesets.capacity import (
    capacity_for,
    capacity_of_cells,
    capacity_of_gaps,
    capacity_of_spaces,
    single_moves,
)
from game.rulesets.described import DescribedRules
from game.rulesets.description import Gaps, Goal, Rows, Together
from game.rulesets.whole_suits import cards_from_king, joining_moves, row_refusal
from game.translation import _


class DescribedGame(DescribedRules):
    """The base class of described games. A subclass gives a `description`, a layout and text."""

    def _mark(self, position: Position, spec: PileSpec) -> str:
        """When the deal sets the base rank, an empty pile shows the rank that it takes."""
        if spec.role is Role.TABLEAU and self.gaps_stay_empty:
            return CLOSED
        if self.description.base_is_dealt:
            if spec.role is Role.FOUNDATION:
                return rank_mark(self.base(position))
            if spec.role is Role.TABLEAU and self.description.gaps is Gaps.HIGHEST_RANK:
                return rank_mark(self.base(position) - 1)
        return super()._mark(position, spec)

    def cards_placed(self, position: Position) -> tuple[int, int] | None:
        if self.description.goal is not Goal.SUITS_STAY:
            return None
        return sum(cards_from_king(position[name]) for name in self.tableau), len(self.pack())

    # Runs that move card by card.

    @cached_property
    def drags_runs(self) -> bool:
        """Whether the player may drag a run that the rules move only one card at a time."""
        can_park_cards = bool(self.cells) or self.description.gaps is Gaps.ANY_CARD
        return self.description.together is Together.ONE_CARD and can_park_cards

    def offers(self, position: Position) -> list[Offer]:
        return [*super().offers(position), *self._run_offers(position)]

    def _liftable(self, position: Position, source: str) -> int:
        size = self.movable(position, source)
        if self.drags_runs and source in self.tableau:
            column = self.from_base(position, position[source])
            while size < len(column):
                if column[-size - 1].down or not self.builds(column[-size], column[-size - 1]):
                    break
                size += 1
        return size

    def _cells_and_gaps(self, position: Position, target: str = "") -> tuple[list[str], list[str]]:
        """Where cards can wait while a run moves: the free cells, and gaps other than `target`."""
        columns = self.tableau if self.description.gaps is Gaps.ANY_CARD else ()
        return (
            [name for name in self.cells if not position[name]],
            [name for name in columns if not position[name] and name != target],
        )

    def _run_offers(self, position: Position) -> Iterator[Offer]:
        for source in self.tableau if self.drags_runs else ():
            column = position[source]
            for size in range(2, self._liftable(position, source) + 1):
                for target in self.tableau:
                    if target == source or not self.takes(
                        position, position[target], column[-size]
                    ):
                        continue
                    cells, gaps = self._cells_and_gaps(position, target)
                    if size <= (len(cells) + 1) << len(gaps):
                        singles = tuple(single_moves(source, target, size, cells, gaps))
                        yield Offer(singles, Spot(source, len(column) - size), target)

    # Automatic moves.

    def _going_changes_the_deal(self, position: Position, source: str) -> bool:
        described = self.description
        if source in self.tableau:
            leaves_gap = len(position[source]) == 1
            if leaves_gap and described.reserve_fills_gaps and position[self.reserves[0]]:
                return True
            # If the card stays, moving it later could take away the cards that are dealt onto it.
            if described.together is Together.ANY_CARDS and isinstance(described.stock, Rows):
                return bool(position[STOCK])
        return super()._going_changes_the_deal(position, source)

    def _may_need(self, other: Card, card: Card) -> bool:
        if any(start.rank != ACE for start in self.description.starts):
            # The foundations start at other ranks, so even an ace may need a card to lie on.
            # Such a game has one pack and no card comes back, so no other reason applies.
            return self.builds(other, card)
        return super()._may_need(other, card)

    def finishing_moves(self, position: Position) -> list[Action]:
        if self.description.goal is Goal.SUITS_LEAVE:
            return list(filter(lambda a: self.allows(position, a), joining_moves(self, position)))
        if self.description.goal is Goal.SUITS_STAY:
            return [a for a in self.moves(position) if a.target and position[a.target]]

        def height(action: Action) -> int:
            return len(position[action.target]) if action.target else KING

        return sorted(super().finishing_moves(position), key=height)

    def lesson_words(self, topic: str, position: Position) -> str:
        if topic == "goal" and self.description.base_is_dealt:
            return _(
                "Build the four foundations up in suit from the starting rank, which is the rank "
                "already dealt there."
            )
        if topic == "gap" and self.description.reserve_fills_gaps:
            return _(
                "The reserve fills empty columns until it's used up. After that, any card can go "
                "there."
            )
        if topic == "from_other":
            return _("You can also play an uncovered card from the reserve.")
        return ""

    # Why a move is refused.

    def draw_refusal(self, position: Position) -> str:
        if isinstance(self.description.stock, Rows):
            return row_refusal(self, position)
        return super().draw_refusal(position)

    def lift_refusal(self, position: Position, spot: Spot) -> str:
        if spot.pile in self.tableau and not position[spot.pile][spot.depth].down:
            if self.description.together is Together.ONE_CARD and not self.drags_runs:
                return _("Only an uncovered card can be played.")
            return run_refusal(self.builds if self.drags_runs else self.carries)
        return super().lift_refusal(position, spot)

    def home_refusal(self, position: Position, cards: Pile, target: str) -> str:
        if self.description.goal is Goal.SUITS_LEAVE:
            return _("Build a run from king down to ace in one suit, and it moves there by itself.")
        if self.description.base_is_dealt and len(cards) == 1 and not position[target]:
            # Translators: {rank} is a rank by itself, such as "9" or "queen".
            words = _("In this deal, every foundation starts with the same rank: {rank}.")
            return words.format(rank=rank_name(rank_mark(self.base(position))))
        return super().home_refusal(position, cards, target)

    def length_refusal(self, position: Position, to_gap: bool) -> str:
        cells, gaps = map(len, self._cells_and_gaps(position))
        if self.description.gaps is not Gaps.ANY_CARD:
            return capacity_of_cells(cells)
        gaps -= to_gap
        if not self.cells:
            return capacity_of_gaps(gaps) if self.has_columns else capacity_of_spaces(gaps)
        return capacity_for((cells + 1) << gaps, cells, gaps)
