"""The use that a move has: the card that it frees, or the place that it makes."""

from collections.abc import Iterator, Sequence
from itertools import chain, takewhile

from game.advice.reasons.kinds import Reason, Why
from game.advice.reasons.plan import SOON, Plan, PlannedMove
from game.engine.cards import KING, Card
from game.engine.piles import WASTE, Role
from game.rulesets.clearing import ClearingGame


def use_in_line(plan: Plan) -> Reason | None:
    """The first use that the line makes of its opening move.

    Merely moving a freed card to another column is given only if there is no other use.
    """
    uses = _Uses(plan)
    return next(uses.chief(plan.soon), None) or next(uses.lesser(plan.soon), None)


def use_later(plan: Plan) -> Reason | None:
    """A use that comes further along the line, or that tells the player less."""
    uses = _Uses(plan)
    found = chain(uses.chief(plan.further), uses.lesser(plan.further), uses.least(plan.further))
    return next((reason for reason in found if reason.why is not Why.TOWARDS_SUIT), None)


def use_in_view(plan: Plan) -> Reason | None:
    """A use that the very next move could make. It is for a fair line that ends too soon."""
    if not plan.fair or plan.soon:
        return None
    uses = _Uses(plan)
    moved = plan.first.played[0]
    steps = [step for step in plan.moves_from(plan.first.after) if not step.plays(moved)]
    gains = [step for step in steps if plan.goes_out(step) or step.pairs or plan.turns(step)]
    return next((reason for step in gains for reason in uses.chief([step])), None)


def next_card_follows(plan: Plan, steps: Sequence[PlannedMove]) -> Reason | None:
    """Applies if the first move goes to a foundation, and one of `steps` puts a card on it."""
    first = plan.first
    if not plan.goes_out(first) or plan.discards(first):
        return None
    for step in steps:
        if step.action.target == first.action.target and step.lands_on(first.played[0]):
            if plan.sees(step.card):
                return Reason(Why.HOME_FOR_NEXT, step.card)
            return Reason(Why.HOME_FOR_UNSEEN if first.onto else Why.STARTS_FOUNDATION)
    return None


def use_out_of_view(plan: Plan) -> Reason | None:
    """A use that involves a card which is not in view, and so must not be named."""
    first = plan.first
    if not plan.soon or first.action.source in plan.rules.tableau or first.pairs:
        return None
    for step in plan.soon:
        if plan.builds_in_place(step, first.played[0]) and not plan.sees(step.card):
            return Reason(Why.PLACE_FOR_UNSEEN)
    if first.action.source == WASTE == plan.later[0].action.source:
        return Reason(Why.FREES_IN_WASTE)
    return None


class _Uses:
    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._freed = cards_freed(plan)
        self._beneath = [card for card in cards_beneath(plan) if plan.sees(card)]
        self._possible = {step.played for step in plan.choices if plan.goes_out(step)}

    def chief(self, steps: Sequence[PlannedMove]) -> Iterator[Reason]:
        plan, first = self._plan, self._plan.first
        source = first.action.source
        digging = True
        for place, step in enumerate(steps):
            if self._completes_suit(step):
                yield Reason(Why.TOWARDS_SUIT)
            if plan.sees(step.card):
                yield from self._of_cards_beneath(step, digging=digging)
                yield from self._of_place_left(step, digging=digging)
                yield from self._of_card_moved(step)
            if digging and step.action.source == source and self._turns_in_source(step):
                if plan.sees(step.card) and not plan.turns(first):
                    yield Reason(Why.DIGS_FOR_HIDDEN)
                digging = False
            if place == 0 and step.before is first.after and plan.sees(step.card):
                yield from self._of_next_move(step)
            if step.action.target == source and not step.pairs:
                digging = False

    def lesser(self, steps: Sequence[PlannedMove]) -> Iterator[Reason]:
        plan = self._plan
        for step in steps:
            card = step.played[0]
            if (
                plan.builds(step)
                and plan.sees(step.onto)
                and self._frees(card)
                and not self._is_drawn_over(card, step)
            ):
                yield Reason(Why.FREES_TO_BUILD, card, step.onto)

    def least(self, steps: Sequence[PlannedMove]) -> Iterator[Reason]:
        plan, first = self._plan, self._plan.first
        for step in steps:
            card = step.played[0]
            if plan.chains(step) and self._frees(card) and self._draws_before(step):
                yield Reason(Why.FREES_FOR_LATER_CHAIN, card)
            for freed in self._freed:
                if plan.builds_in_place(step, freed) and not plan.sees(card):
                    yield Reason(Why.FREES_FOR_UNSEEN, freed)
        for step in steps[:SOON]:
            if plan.builds_in_place(step, first.played[0]) and plan.sees(step.card):
                yield Reason(Why.MOVES_FIRST, step.card)

    def _turns_in_source(self, step: PlannedMove) -> bool:
        """Whether the step turns up a card in its own column.

        Completing a suit may turn up a card in another column, which does not count.
        """
        left = step.before[step.action.source][: -step.action.size]
        return bool(self._plan.turns(step) and left and left[-1].down)

    def _frees(self, card: Card) -> bool:
        return any(card.id == freed.id for freed in self._freed)

    def _of_cards_beneath(self, step: PlannedMove, *, digging: bool) -> Iterator[Reason]:
        plan = self._plan
        for card in (*self._freed, *(self._beneath if digging else ())):
            freed = self._frees(card)
            if self._is_drawn_over(card, step):
                continue
            if step.plays(card) and plan.discards(step):
                # In a pairing game, a card that needs no partner is not worth digging for.
                if freed or WASTE not in plan.rules.piles:
                    yield Reason(Why.FREES_FOR_DISCARD if freed else Why.DIGS_FOR_DISCARD, card)
            elif step.plays(card) and plan.goes_out(step):
                # `next_card_follows` has better words for the next card of the same suit.
                if step.action.target != plan.first.action.target:
                    yield Reason(Why.FREES_FOR_HOME if freed else Why.DIGS_FOR_HOME, card)
            elif step.plays(card) and step.pairs and plan.sees(*step.played):
                why = Why.FREES_FOR_PAIR if freed else Why.DIGS_FOR_PAIR
                yield Reason(why, card, step.partner_of(card))
            elif step.plays(card) and freed and self._in_this_chain(step):
                yield Reason(Why.FREES_FOR_CHAIN, card, step.onto)
            elif plan.builds_in_place(step, card) and not self._returns(step):
                yield Reason(Why.FREES_AS_PLACE if freed else Why.DIGS_FOR_PLACE, card, step.card)

    def _of_place_left(self, step: PlannedMove, *, digging: bool) -> Iterator[Reason]:
        first = self._plan.first
        source = self._plan.rules.piles[first.action.source]
        if step.action.target != source.name or step.onto or not digging or self._returns(step):
            return
        if source.role is Role.CELL:
            # With another cell free, the card did not need this one.
            if sum(not step.before[name] for name in self._plan.rules.cells) == 1:
                yield Reason(Why.CELL_FOR, step.card)
        elif source.role is Role.TABLEAU:
            yield Reason(Why.DIGS_FOR_GAP if first.after[source.name] else Why.GAP_FOR, step.card)

    def _of_card_moved(self, step: PlannedMove) -> Iterator[Reason]:
        plan, first = self._plan, self._plan.first
        top = first.before[first.action.source][-1]
        if not step.lands_on(top) or step.action.target != first.action.target:
            return
        if plan.builds_in_place(step, top) and not self._was_open(step):
            carried = first.action.size > 1
            yield Reason(Why.CARRIES_PLACE, top, step.card) if carried else self._place_for(step)
        elif plan.goes_out(step) and not plan.discards(step) and self._is_waiting(step):
            if step.action.source in plan.rules.cells:
                yield Reason(Why.HOME_FROM_CELL, step.card)
            elif plan.turns(step):
                yield Reason(Why.HOME_TO_TURN, step.card)

    def _is_waiting(self, step: PlannedMove) -> bool:
        return any(map(step.plays, self._plan.top_cards(self._plan.position)))

    def _was_open(self, step: PlannedMove) -> bool:
        """Whether the moved card was as good a place where it lay, as in a run that is moved."""
        first = self._plan.first
        if first.action.source not in self._plan.rules.tableau:
            return False
        taken = (one for one in self._plan.choices if one.action.target == first.action.source)
        return any(one.plays(step.played[0]) for one in taken)

    def _place_for(self, step: PlannedMove) -> Reason:
        plan, source = self._plan, step.action.source
        if source in plan.rules.tableau:
            left = step.before[source][: -step.action.size]
            if left and left[-1].down:
                return Reason(Why.PLACE_TO_TURN, step.card)
            if not step.after[source]:
                return Reason(Why.PLACE_TO_EMPTY, step.card)
            if left and plan.sees(left[-1]):
                return Reason(Why.PLACE_TO_FREE, step.card, left[-1])
        return Reason(Why.PLACE_FOR, step.card)

    def _of_next_move(self, step: PlannedMove) -> Iterator[Reason]:
        plan, first = self._plan, self._plan.first
        rules, source = plan.rules, first.action.source
        if plan.discards(step) and step.played not in self._possible:
            for card in self._freed:
                covered = step.before.with_piles({source: step.before[source][:-1]})
                was_free = step.card and step.action.source != source
                if was_free and not rules.allows(covered, step.action) and not first.pairs:
                    yield Reason(Why.FREES_TO_DISCARD_OTHER, card, step.card)
        apart = {source, first.action.target}.isdisjoint((step.action.source, step.action.target))
        if apart and step.action.size > 1 and not rules.allows(first.before, step.action):
            yield Reason(Why.ROOM_FOR, step.card)

    def _is_drawn_over(self, card: Card, step: PlannedMove) -> bool:
        """Whether `card` lies in the waste, and a draw covers it again before this step."""
        plan = self._plan
        in_waste = any(one.id == card.id for one in plan.position.piles.get(WASTE, ()))
        return in_waste and self._draws_before(step)

    def _draws_before(self, step: PlannedMove) -> bool:
        earlier = takewhile(lambda one: one is not step, self._plan.later)
        return any(not one.action.source for one in earlier)

    def _in_this_chain(self, step: PlannedMove) -> bool:
        plan = self._plan
        if not (plan.chains(step) and plan.sees(step.onto)):
            return False
        return all(map(plan.chains, plan.later[: plan.later.index(step)]))

    def _returns(self, step: PlannedMove) -> bool:
        return step.plays(self._plan.first.played[0])

    def _completes_suit(self, step: PlannedMove) -> bool:
        """Whether the step completes a suit that has both the first move's card and the card it
        went on.
        """
        plan, first = self._plan, self._plan.first
        if not (plan.builds(first) and first.onto and first.card):
            return False
        suit = [card.id for card in suit_completed(plan, step)]
        return first.card.id in suit and first.onto.id in suit


def suit_completed(plan: Plan, step: PlannedMove) -> Sequence[Card]:
    """The cards that a move sends home all at once, if it does."""
    for name in plan.rules.foundations:
        if len(step.after[name]) - len(step.before[name]) == KING:
            return step.after[name][-KING:]
    return ()


def cards_freed(plan: Plan) -> list[Card]:
    """The cards in view that the first move makes playable."""
    first = plan.first
    was_free = {card.id for card in plan.top_cards(first.before)}
    return [
        card
        for card in plan.top_cards(first.after)
        if card.id not in was_free and plan.sees(card) and not first.plays(card)
    ]


def cards_beneath(plan: Plan) -> Iterator[Card]:
    """The cards that lie under those which the first move takes away."""
    rules, first = plan.rules, plan.first
    for source in first.sources:
        if source in rules.tableau:
            yield from first.before[source][: -first.action.size]
        if isinstance(rules, ClearingGame) and source in rules.tableau:
            under = (name for name, over in rules.covered_by.items() if source in over)
            yield from (card for name in under for card in first.after[name])
