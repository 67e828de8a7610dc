"""Principles of good play that explain a move. They depend on the rules, not the game's name."""

from collections.abc import Iterator
from itertools import takewhile
from typing import Final

from game.advice.reasons.kinds import Reason, Why
from game.advice.reasons.plan import Plan, PlannedMove
from game.advice.reasons.uses import suit_completed
from game.engine.actions import DRAW, REDEAL
from game.engine.cards import ACE, KING, Card, make_card
from game.engine.families import Family
from game.engine.piles import STOCK, WASTE, Role
from game.engine.position import Position
from game.rulesets.building import BuildingGame
from game.rulesets.games.pyramid import Pyramid
from game.rulesets.talon import Talon

_SHORTEST_CHAIN: Final = 3
_MOST_CHAINS_TRIED: Final = 400


def chief_principle(plan: Plan) -> Reason | None:
    """A principle that explains the first move better than any later use of it would."""
    return next(_chief(plan), None)


def lesser_principle(plan: Plan) -> Reason | None:
    if plan.chains(plan.first):
        found = _fits_one_rank(plan) or _fullest_pile(plan)
    elif plan.first.pairs or plan.discards(plan.first):
        found = next(_of_clearing(plan), None) or next(_of_the_stock(plan), None)
    else:
        found = next(_of_building(plan), None) or next(_of_the_stock(plan), None)
    return found or (Reason(Why.TURNS_A_CARD) if plan.turns(plan.first) else None)


def of_idle_move(plan: Plan) -> Reason | None:
    """Explain moving a whole pile to a gap. Its only effect is on which cards are dealt onto it."""
    rules, first = plan.rules, plan.first
    deal = next(filter(plan.deals, plan.later), None)
    if deal is None and WASTE not in rules.piles and rules.allows(first.after, DRAW):
        deal = PlannedMove.of(rules, first.after, DRAW)
    piles = first.action.source, first.action.target
    if deal and any(is_dealt_on(deal, pile) for pile in piles):
        return Reason(Why.PLACED_FOR_DEAL)
    return None


def shifts_pass(plan: Plan, step: PlannedMove) -> bool:
    """Whether it takes a card from the waste, and so brings others to the top in the next pass."""
    talon = getattr(plan.rules, "talon", None)
    if not isinstance(talon, Talon) or step.action.source != WASTE or is_last_pass(plan):
        return False

    def tops(position: Position) -> set[int]:
        cards = [card.id for card in (*position[WASTE], *position[STOCK][::-1])]
        return {*cards[talon.draw - 1 :: talon.draw], *cards[-1:]}

    return bool(tops(step.after) - tops(step.before))


def chain_length(plan: Plan, step: PlannedMove) -> int | None:
    """The length of the longest visible chain from `step`. None if there are too many to try."""
    longest, waiting = 0, [(1, step.after)]
    for _ in range(_MOST_CHAINS_TRIED):
        length, position = waiting.pop()
        longest = max(longest, length)
        waiting += [(length + 1, following.after) for following in plan.moves_from(position)]
        if not waiting:
            return longest
    return None


def _chief(plan: Plan) -> Iterator[Reason]:
    first = plan.first
    if suit_completed(plan, first):
        yield Reason(Why.COMPLETES_SUIT)
    if plan.chains(first):
        yield from _of_chains(plan)
    elif plan.turns(first):
        columns = plan.rules.tableau
        hidden = sorted(filter(None, (plan.face_down(first.before, name) for name in columns)))
        here = plan.face_down(first.before, first.action.source)
        if here == hidden[-1] and hidden.count(here) <= len(hidden) / 2:
            yield Reason(Why.DEEPEST_COLUMN)


def _of_chains(plan: Plan) -> Iterator[Reason]:
    first = plan.first
    others = [step for step in plan.choices if step.action != first.action]
    if others and plan.turns(first) > max(map(plan.turns, others)):
        yield Reason(Why.TURNS_MOST)
    if STOCK not in plan.rules.piles:
        return  # The whole game is one chain.
    rest = takewhile(lambda step: plan.chains(step) and plan.sees(step.card), plan.later)
    chain = [first, *rest]
    if others and len(chain) > 1 and chain_length(plan, first) == len(chain):
        lengths = [chain_length(plan, step) for step in others]
        if all(length and length < len(chain) for length in lengths):
            yield Reason(Why.LONGEST_CHAIN, length=len(chain))
    if len(chain) >= _SHORTEST_CHAIN:
        yield Reason(Why.CHAIN, chain[-1].card, length=len(chain))


def _fits_one_rank(plan: Plan) -> Reason | None:
    """Applies if the card fits on just one rank, and each other playable rank fits on more."""

    def chances(step: PlannedMove) -> int:
        tops = (make_card(rank, step.played[0].suit) for rank in range(ACE, KING + 1))
        tables = (step.before.with_piles({WASTE: (top,)}) for top in tops)
        return sum(plan.rules.allows(table, step.action) for table in tables)

    card = plan.first.played[0]
    others = [step for step in plan.choices if step.played[0].rank != card.rank]
    if others and chances(plan.first) == 1 < min(map(chances, others)):
        return Reason(Why.FITS_ONE_RANK, card, plan.first.onto)
    return None


def _fullest_pile(plan: Plan) -> Reason | None:
    sizes = {step.action: len(step.before[step.action.source]) for step in plan.choices}
    here = sizes.pop(plan.first.action)
    return Reason(Why.FULLEST_PILE) if sizes and here > max(sizes.values()) else None


def _of_clearing(plan: Plan) -> Iterator[Reason]:
    rules, first = plan.rules, plan.first
    if first.pairs:
        ranks = {card.rank for card in first.played}
        out = sum(card.rank in ranks for name in rules.foundations for card in first.after[name])
        if out == sum(card.rank in ranks for card in rules.pack()):
            yield Reason(Why.LAST_PAIR)
        if (
            isinstance(rules, Pyramid)
            and set(first.sources) <= set(rules.tableau)
            and any(
                step.pairs and len(set(step.sources) & set(first.sources)) == 1
                for step in plan.choices
                if not set(step.sources) <= set(rules.tableau)
            )
        ):
            yield Reason(Why.TABLE_PAIR)
        yield from _frees_new_rank(plan)
        if isinstance(rules, Pyramid) and _is_spare_pair(plan):
            yield Reason(Why.SPARE_PAIR)
    elif WASTE in rules.piles:
        yield Reason(Why.GOES_ALONE)
    elif _is_refilled(first):
        yield Reason(Why.REFILLED)


def _frees_new_rank(plan: Plan) -> Iterator[Reason]:
    """Applies if this pair uncovers a new rank, and no other partner from the tableau would."""
    first, tableau = plan.first, plan.rules.tableau
    table = [card for name in tableau for card in first.before[name]]
    if not plan.sees(*table):
        return
    ids = {card.id for card in table}
    # A king pairs with nothing.
    old = {KING} | {card.rank for card in plan.top_cards(first.before) if card.id in ids}

    def freed(step: PlannedMove) -> list[Card]:
        return [c for c in plan.top_cards(step.after) if c.id in ids and c.rank not in old]

    rivals = [
        (step, card)
        for step in plan.choices
        if step.pairs and any(map(first.plays, step.played))
        for card, source in zip(step.played, step.sources, strict=True)
        if source in tableau and not first.plays(card)
    ]
    if rivals and not any(freed(step) for step, _ in rivals):
        yield from (Reason(Why.FREES_NEW_RANK, card, rivals[0][1]) for card in freed(first))


def _is_spare_pair(plan: Plan) -> bool:
    """Whether the pair is from the stock and waste, and leaves enough partners for the tableau."""
    first = plan.first
    table = [card for name in plan.rules.tableau for card in first.after[name]]
    if set(first.sources) != {STOCK, WASTE} or not plan.sees(*table):
        return False
    # The player can count these: they are the cards that are nowhere else.
    left = [card.rank for card in first.after[STOCK] + first.after[WASTE]]
    return all(
        left.count(card.rank) >= sum(one.rank == partner.rank for one in table)
        for card, partner in (first.played, first.played[::-1])
    )


def _of_building(plan: Plan) -> Iterator[Reason]:
    rules, first = plan.rules, plan.first
    source, card = rules.piles[first.action.source], first.played[0]
    if _joins_in_suit(plan):
        yield Reason(Why.IN_SUIT)
    if source.role is Role.RESERVE:
        if len(first.before[source.name]) > 1:
            yield Reason(Why.RESERVE)
    elif any(len(first.after[n]) < len(first.before[n]) for n in rules.named(Role.RESERVE)):
        yield Reason(Why.FROM_RESERVE)
    if _is_refilled(first):
        yield Reason(Why.REFILLED)
    if plan.turns(first) and plan.face_down(first.before, source.name) == 1:
        yield Reason(Why.LAST_HIDDEN)
    if _gaps(plan, first.after) > _gaps(plan, first.before) and _takes_any_card(plan, source.name):
        yield Reason(Why.MAKES_GAP)
    if source.role is Role.CELL and all(first.before[name] for name in rules.cells):
        yield Reason(Why.FREES_A_CELL)
    # Calling a card safe says nothing if it is an ace, or if cards build only in suit: those are
    # always safe.
    telling = card.rank > ACE and _holds_other_suits(plan, card)
    if telling and first.action in rules.safe_moves(first.before):
        yield Reason(Why.SAFE)


def _of_the_stock(plan: Plan) -> Iterator[Reason]:
    rules, first = plan.rules, plan.first
    source = first.action.source
    draw = next((step for step in plan.later if not step.card), None)
    if draw is None or draw.action not in (DRAW, REDEAL):
        return
    is_next = draw is plan.later[0] and draw.action == DRAW
    if WASTE in rules.piles:
        if is_next and WASTE in first.sources and is_last_pass(plan):
            yield Reason(Why.BEFORE_DRAW)
        draws = takewhile(lambda step: not step.card, plan.later)
        if any(step.action == REDEAL for step in draws) and shifts_pass(plan, first):
            yield Reason(Why.SHIFTS_PASS)
    elif draw.action == DRAW and not plan.discards(first):
        fills = not first.onto and _gaps(plan, first.after) < _gaps(plan, first.before)
        if fills and not rules.allows(first.before, DRAW):
            if not any(step.onto for step in plan.later[: plan.later.index(draw)]):
                yield Reason(Why.FILLS_TO_DEAL)
        elif is_next and is_dealt_on(draw, source) and (first.onto or plan.goes_out(first)):
            yield Reason(Why.BEFORE_DEAL)


def is_dealt_on(deal: PlannedMove, pile: str) -> bool:
    dealt = {card.id for card in deal.before[STOCK]}
    return any(card.id in dealt for card in deal.after[pile][-1:])


def is_last_pass(plan: Plan) -> bool:
    return plan.position.pass_number == plan.rules.pass_limit


def _is_refilled(step: PlannedMove) -> bool:
    return len(step.after.piles.get(STOCK, ())) < len(step.before.piles.get(STOCK, ()))


def _gaps(plan: Plan, position: Position) -> int:
    return sum(not position[name] for name in plan.rules.tableau)


def _takes_any_card(plan: Plan, gap: str) -> bool:
    steps = plan.moves_from(plan.first.after)
    return len({step.played[0].rank for step in steps if step.action.target == gap}) > 1


def _holds_other_suits(plan: Plan, card: Card) -> bool:
    rules = plan.rules
    others = {one.suit for one in rules.pack()} - {card.suit}
    return isinstance(rules, BuildingGame) and any(
        rules.builds(make_card(card.rank - 1, suit), card) for suit in others
    )


def _joins_in_suit(plan: Plan) -> bool:
    first, card = plan.first, plan.first.played[0]
    if plan.rules.family is not Family.SPIDER or not first.onto or first.onto.suit != card.suit:
        return False
    under = first.before[first.action.source][: -first.action.size][-1:]
    joined = any(not c.down and (c.suit, c.rank) == (card.suit, card.rank + 1) for c in under)
    return not joined and _holds_other_suits(plan, first.onto)
