"""Why a line's first move is made, in terms of cards in view. See docs/developers/coach.md."""

from collections.abc import Sequence

from game.advice.reasons.gains import gain
from game.advice.reasons.kinds import Reason, Why
from game.advice.reasons.passed_over import passed_over
from game.advice.reasons.plan import Plan
from game.advice.reasons.principles import chief_principle, lesser_principle, of_idle_move
from game.advice.reasons.uses import (
    next_card_follows,
    use_in_line,
    use_in_view,
    use_later,
    use_out_of_view,
)
from game.engine.actions import Action
from game.engine.piles import WASTE
from game.engine.position import Position
from game.engine.ruleset import Ruleset
from game.engine.wording import sentences


def has_hidden_cards(rules: Ruleset, position: Position) -> bool:
    return any(card.face is None for pile in rules.view(position) for card in pile.cards)


def reasons_for(
    rules: Ruleset,
    position: Position,
    line: Sequence[Action],
    fair: bool = False,
    played: Sequence[Action] = (),
) -> list[Reason]:
    """The purpose of the line's first move, and why a more obvious move is not made.

    Either may be missing. If `fair`, neither depends on the face of an unseen card.
    `played` holds the actions that led to the position, if they are known.
    """
    if not line:
        return []
    plan = Plan(rules, position, line, fair)
    if rules.won(plan.first.after) and not plan.shows_a_card(plan.first):
        return [Reason(Why.WINS)]
    found = _purpose_of(plan) if plan.first.card else None
    waits = passed_over(plan)
    if fair and plan.draws_for_a_card and not (waits and waits.why is Why.STOCK_FIRST):
        found = Reason(Why.DRAWS_TOWARDS)
    in_chain = bool(played) and played[-1].target == WASTE
    reasons = filter(None, (found, waits))
    return [one._replace(in_columns=rules.has_columns, in_chain=in_chain) for one in reasons]


def _purpose_of(plan: Plan) -> Reason | None:
    """The most telling of the true reasons for a card move."""
    if plan.is_idle:
        return of_idle_move(plan)
    if plan.finishes and not plan.turns(plan.first):
        return Reason(Why.ALL_GO_HOME)
    return (
        chief_principle(plan)
        or use_in_line(plan)
        or use_in_view(plan)
        or lesser_principle(plan)
        or next_card_follows(plan, plan.soon)
        or use_out_of_view(plan)
        or use_later(plan)
        or gain(plan)
        or next_card_follows(plan, plan.further)
    )


def purpose(
    rules: Ruleset,
    position: Position,
    line: Sequence[Action],
    fair: bool = False,
    played: Sequence[Action] = (),
) -> str:
    """The reasons in words, or nothing."""
    return sentences(*(one.words for one in reasons_for(rules, position, line, fair, played)))
