"""Explains why a line skips a move that looks obvious."""

from collections.abc import Iterator
from itertools import pairwise

from game.advice.reasons.kinds import Reason, Why
from game.advice.reasons.plan import Plan, PlannedMove
from game.advice.reasons.principles import chain_length, is_last_pass, shifts_pass
from game.engine.actions import DRAW
from game.engine.piles import STOCK, WASTE
from game.rulesets.talon import Talon


def passed_over(plan: Plan) -> Reason | None:
    """Why the obvious move is skipped, if there is one.

    Any hint may cite a later use of the card in its line. A fair hint may also cite what is in
    view, and so may a draw, which would look like an oversight if it came without a word.
    """
    obvious = _obvious(plan)
    uses = (reason for step in obvious for reason in _later_uses(plan, step))
    if found := next(uses, None):
        return found
    return _in_view(plan, obvious[0]) if obvious and (plan.fair or not plan.first.card) else None


def _obvious(plan: Plan) -> list[PlannedMove]:
    """The obvious moves that the first step skips, the most obvious first.

    More moves count as obvious when the first step only draws.
    """
    rules, first = plan.rules, plan.first
    if plan.goes_out(first) or (first.action.source and not first.card):
        return []
    out = [s for s in plan.choices if plan.goes_out(s) and not first.plays(s.played[0])]
    safe = rules.safe_moves(plan.position)
    steps = [step for step in out if not step.onto or plan.discards(step) or step.action in safe]
    if not first.card:
        steps += [step for step in plan.choices if plan.turns(step)]
        steps += out
        steps += [
            step
            for step in plan.choices
            if (plan.chains(step) or step.pairs) and step.action.source in rules.tableau
        ]
    return steps


def _later_uses(plan: Plan, passed: PlannedMove) -> Iterator[Reason]:
    if plan.chains(passed):
        card = passed.played[0]
        for step, following in pairwise(plan.later):
            if step.plays(card) and plan.chains(following) and plan.sees(following.card):
                yield Reason(Why.KEPT_FOR_CHAIN, card, following.card)
    elif passed.pairs:
        for card in passed.played:
            for step in (step for step in plan.later if step.plays(card)):
                other = step.partner_of(card)
                if other and plan.sees(other) and not passed.plays(other):
                    yield Reason(Why.KEPT_FOR_PAIR, card, other)
    elif plan.goes_out(passed):
        card = passed.played[0]
        for step in (plan.first, *plan.soon):
            if plan.builds_in_place(step, card) and plan.sees(step.card):
                yield Reason(Why.KEPT_AS_PLACE, card, step.card)


def _in_view(plan: Plan, passed: PlannedMove) -> Reason | None:
    rules, first, card = plan.rules, plan.first, passed.played[0]
    stays = not plan.deals(first) and any(
        step.played == passed.played and step.action == passed.action
        for step in plan.moves_from(first.after)
    )
    if plan.fair and stays and plan.draws_for_a_card:
        return Reason(Why.STOCK_FIRST, card)
    if any(step.plays(card) and _ends_alike(plan, step, passed) for step in plan.soon):
        return Reason(Why.PLAYED_SOON, card)
    endless = WASTE in rules.piles and STOCK in rules.piles and rules.pass_limit is None
    looks = first.action == DRAW and endless and plan.shows_a_card(first)
    if plan.fair and looks and (stays or not shifts_pass(plan, passed)):
        return Reason(Why.LOOK_FIRST, card)
    if stays:
        return Reason(Why.CAN_WAIT, card)
    if not first.card and shifts_pass(plan, passed):
        return Reason(Why.KEPT_FOR_PASS, card)
    if not first.card and WASTE in passed.sources and _comes_round(plan):
        return Reason(Why.COMES_ROUND, plan.position[WASTE][-1])
    if not plan.fair:
        return Reason(Why.PLAN_DRAWS, card)
    if plan.chains(passed) and not plan.turns(passed) and chain_length(plan, passed) == 1:
        return Reason(Why.KEPT_AS_LINK, card)
    cards = (one for pile in plan.position.piles.values() for one in pile)
    return None if plan.knows(*cards) else Reason(Why.JUDGEMENT, card)


def _comes_round(plan: Plan) -> bool:
    """Whether the waste's top card will be on top again."""
    talon = getattr(plan.rules, "talon", None)
    return isinstance(talon, Talon) and talon.draw == 1 and not is_last_pass(plan)


def _ends_alike(plan: Plan, step: PlannedMove, passed: PlannedMove) -> bool:
    return plan.goes_out(step) or not plan.goes_out(passed)
