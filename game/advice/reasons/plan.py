"""A line played out step by step, with what the player can see at its start."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import takewhile
from typing import Final, NamedTuple

from game.engine.actions import Action
from game.engine.cards import Card
from game.engine.in_view import shown
from game.engine.offers import Spot
from game.engine.piles import STOCK, WASTE, Fan
from game.engine.position import Position
from game.engine.ruleset import Ruleset
from game.engine.wording import is_pairing

SOON: Final = 10
"""How many card moves ahead count as soon. A use that comes soon is the best kind of reason."""
LATER: Final = 30
"""Anything beyond this many card moves is too far off to be a move's purpose."""
_SOON_WITH_DRAWS: Final = 16
_FURTHEST: Final = 80


class PlannedMove(NamedTuple):
    action: Action
    before: Position
    after: Position
    card: Card | None
    """The bottom card of those moved. None for a draw or a turn."""
    onto: Card | None
    pairs: bool

    @classmethod
    def of(cls, rules: Ruleset, before: Position, action: Action) -> "PlannedMove":
        after = rules.apply(before, action)
        if not action.target:
            return cls(action, before, after, None, None, False)
        card, onto = before[action.source][-action.size], before[action.target]
        pairs = is_pairing(before, action, after)
        return cls(action, before, after, card, onto[-1] if onto else None, pairs)

    @property
    def played(self) -> tuple[Card, ...]:
        """The card that is moved and, in a pair, its partner."""
        return tuple(filter(None, (self.card, self.onto if self.pairs else None)))

    @property
    def sources(self) -> tuple[str, ...]:
        return (self.action.source, self.action.target)[: len(self.played)]

    def plays(self, card: Card) -> bool:
        return any(one.id == card.id for one in self.played)

    def lands_on(self, card: Card) -> bool:
        return self.onto is not None and self.onto.id == card.id

    def partner_of(self, card: Card) -> Card | None:
        return next((one for one in self.played if one.id != card.id), None)


def moves_whole_pile_to_gap(rules: Ruleset, position: Position, action: Action) -> bool:
    """Whether the move only shifts a whole column into an equivalent empty one."""
    if action.source not in rules.tableau or action.target not in rules.tableau:
        return False
    # Places with different marks take different cards.
    alike = rules.piles[action.source].mark == rules.piles[action.target].mark
    return alike and not position[action.target] and len(position[action.source]) == action.size


def _uncovered(rules: Ruleset, position: Position) -> Iterator[int]:
    """The ids of the cards that lie spread out or on top, as opposed to deep in a squared pile."""
    for name, spec in rules.piles.items():
        spread = 1 if spec.fan is Fan.NONE else spec.fanned or len(position[name])
        yield from (card.id for card in position[name][-spread:])


class Plan:
    """A line to explain.

    A fair plan ends at the first step that shows a new card, and never reads that card's face.
    """

    def __init__(
        self, rules: Ruleset, position: Position, line: Sequence[Action], fair: bool
    ) -> None:
        self.rules, self.position, self.fair = rules, position, fair
        self._face_up = self._known = shown(rules, position)
        self._in_view = self._face_up.intersection(_uncovered(rules, position))
        if position.pass_number > 1:
            self._known |= {card.id for card in position.piles.get(STOCK, ())}
        steps: list[PlannedMove] = []
        for action in line[:_FURTHEST]:
            steps.append(PlannedMove.of(rules, position, action))
            position = steps[-1].after
            if fair and self.shows_a_card(steps[-1]):
                break
        self.first, *self.later = steps

    @cached_property
    def soon(self) -> list[PlannedMove]:
        """The next few card moves after the first, up to any deal onto the columns."""
        return self._card_moves(self.later[:_SOON_WITH_DRAWS])[:SOON]

    @cached_property
    def further(self) -> list[PlannedMove]:
        """Like `soon`, but it looks further, and ends once the first move's pile is covered."""
        steps = self._card_moves(self.later)[:LATER]
        source = self.first.action.source
        covers = (n for n, step in enumerate(steps, 1) if step.action.target == source)
        return steps[: next(covers, LATER)]

    def _card_moves(self, steps: Sequence[PlannedMove]) -> list[PlannedMove]:
        return [step for step in takewhile(lambda step: not self.deals(step), steps) if step.card]

    @property
    def finishes(self) -> bool:
        """Whether it wins by nothing but moves to the foundations."""
        steps = (self.first, *self.later)
        home = all(self.goes_out(step) and not self.discards(step) for step in steps)
        return home and self.rules.won(steps[-1].after)

    @property
    def is_idle(self) -> bool:
        """Whether its first move fills one gap only to open another, or one cell for another."""
        action = self.first.action
        between_cells = {action.source, action.target} <= set(self.rules.cells)
        return between_cells or moves_whole_pile_to_gap(self.rules, self.position, action)

    @property
    def draws_for_a_card(self) -> bool:
        """Whether it starts by turning the stock, and next plays a card from the waste."""
        following = next((step for step in self.later if step.action.source), None)
        return bool(not self.first.action.source and following and following.action.source == WASTE)

    @cached_property
    def choices(self) -> list[PlannedMove]:
        """Every card move that is possible at the start, including the plan's own."""
        return self.moves_from(self.position)

    def moves_from(self, position: Position) -> list[PlannedMove]:
        """The card moves from `position` that involve only cards in view at the plan's start."""
        rules = self.rules
        steps = (PlannedMove.of(rules, position, a) for a in rules.moves(position) if a.target)
        return [step for step in steps if self.sees(step.card, step.onto)]

    def sees(self, *cards: Card | None) -> bool:
        return all(card is None or card.id in self._in_view for card in cards)

    def knows(self, *cards: Card) -> bool:
        """Whether all these cards are face up at the start, even if others cover them."""
        return all(card.id in self._face_up for card in cards)

    def shows_a_card(self, step: PlannedMove) -> bool:
        return not shown(self.rules, step.after, step.before) <= self._known

    def face_down(self, position: Position, *piles: str) -> int:
        return sum(card.down for name in piles for card in position[name])

    def turns(self, step: PlannedMove) -> int:
        """How many face-down cards it uncovers, even if they wait to be turned by hand."""
        if not step.card:
            return 0
        piles, left = self.rules.tableau, step.after[step.action.source]
        by_hand = step.action.source in piles and bool(left) and left[-1].down
        return self.face_down(step.before, *piles) - self.face_down(step.after, *piles) + by_hand

    def deals(self, step: PlannedMove) -> bool:
        return not step.action.source and WASTE not in self.rules.piles

    def chains(self, step: PlannedMove) -> bool:
        return step.action.target == WASTE and not step.pairs

    def goes_out(self, step: PlannedMove) -> bool:
        """Whether the step puts a card on a foundation, or discards it without a partner."""
        return step.action.target in self.rules.foundations

    def discards(self, step: PlannedMove) -> bool:
        return self.goes_out(step) and self.rules.piles[step.action.target].out_of_play

    def builds(self, step: PlannedMove) -> bool:
        return bool(step.onto) and not step.pairs and step.action.target in self.rules.tableau

    def builds_in_place(self, step: PlannedMove, card: Card) -> bool:
        """Whether the step builds on `card`, which has not moved since the first step."""
        if not (self.builds(step) and step.lands_on(card)):
            return False
        if step is self.first:
            return True
        earlier = (self.first, *takewhile(lambda one: one is not step, self.later))
        piles = (one.after[step.action.target] for one in earlier)
        return all(any(one.id == card.id for one in pile) for pile in piles)

    def top_cards(self, position: Position) -> Iterator[Card]:
        """The top cards that can be picked up, leaving out the foundations."""
        for name, pile in position.piles.items():
            in_play = pile and name not in self.rules.foundations
            if in_play and self.rules.can_lift(position, Spot(name, len(pile) - 1)):
                yield pile[-1]
