"""What a move gains in itself. These explain a move when its line shows no use for it."""

from collections.abc import Iterator

from game.advice.reasons.kinds import Reason, Why
from game.advice.reasons.plan import SOON, Plan
from game.advice.reasons.principles import is_dealt_on
from game.advice.reasons.uses import cards_beneath, cards_freed
from game.engine.actions import DRAW
from game.engine.cards import ACE, KING, SUITS, Card, Pile
from game.engine.families import Family
from game.engine.piles import STOCK, WASTE
from game.engine.position import Position
from game.rulesets.building import BuildingGame, follows_home
from game.rulesets.clearing import ClearingGame
from game.rulesets.games.aces_up import AcesUp


def gain(plan: Plan) -> Reason | None:
    if plan.chains(plan.first):
        return next(_of_a_chain(plan), None)
    if isinstance(plan.rules, ClearingGame):
        return next(_of_a_pair(plan), None)
    return next(_of_building(plan), None)


def _of_a_chain(plan: Plan) -> Iterator[Reason]:
    if len(plan.choices) == 1 and not plan.position.piles.get(STOCK):
        yield Reason(Why.ONLY_CARD)
    for step in plan.later[:1]:
        if plan.chains(step) and plan.sees(step.card):
            yield Reason(Why.LEADS_TO, step.card)
    yield from _nearer_to_face_down(plan)
    if _draws_next(plan):
        yield Reason(Why.WHILE_IT_FITS)


def _of_a_pair(plan: Plan) -> Iterator[Reason]:
    table = {card.id for name in plan.rules.tableau for card in plan.position[name]}
    yield from (Reason(Why.UNCOVERS, card) for card in cards_freed(plan) if card.id in table)
    yield from (Reason(Why.HELPS_UNCOVER, card) for card in cards_beneath(plan) if plan.sees(card))
    yield from _of_the_waste(plan)


def _of_building(plan: Plan) -> Iterator[Reason]:
    rules, first = plan.rules, plan.first
    if _joins_its_row(plan):
        yield Reason(Why.CONTINUES_PILE if first.onto else Why.STARTS_PILE)
    if plan.goes_out(first) and _holds_nothing(plan):
        yield Reason(Why.ACE_HOLDS_NOTHING if first.played[0].rank == ACE else Why.HOLDS_NOTHING)
    if length := _longer_run(plan):
        yield Reason(Why.LONGER_RUN, length=length)
    if first.action.source in rules.cells:
        yield Reason(Why.EMPTIES_CELL)
    if _makes_room_for_a_king(plan):
        yield Reason(Why.GAP_FOR_A_KING)
    yield from _of_the_waste(plan)
    yield from _of_the_foundations(plan)
    yield from _nearer_to_face_down(plan)
    yield from _of_discarding(plan)
    if first.action.source in rules.tableau and not _is_covered_again(plan):
        yield from _of_a_new_place(plan)
    if first.action.source == WASTE and first.after[WASTE] and not _draws_next(plan):
        yield Reason(Why.NEXT_IN_WASTE)
    if _has_one_place(plan):
        yield Reason(Why.ONLY_PLACE, first.onto)


def _of_the_waste(plan: Plan) -> Iterator[Reason]:
    if WASTE in plan.first.sources and _draws_next(plan):
        yield Reason(Why.BEFORE_COVERED)


def _of_the_foundations(plan: Plan) -> Iterator[Reason]:
    """How the move helps a card in view on its way to a foundation."""
    rules, first, moved = plan.rules, plan.first, plan.first.played[0]
    if not isinstance(rules, BuildingGame) or rules.family is Family.SPIDER:
        return
    if plan.goes_out(first):
        piles = (pile for name, pile in first.after.piles.items() if name not in rules.foundations)
        for card in (card for pile in piles for card in pile if plan.sees(card)):
            if first.action.target in rules.foundations_taking(first.after, card):
                yield Reason(Why.READY_FOR, card)
    elif not _is_covered_again(plan):
        for card in reversed([card for card in cards_beneath(plan) if plan.sees(card)]):
            if rules.foundations_taking(first.after, card):
                yield Reason(Why.NEARER_NEEDED, card)
            elif _goes_home_before(rules, first.before, card, moved):
                yield Reason(Why.OFF_LOWER_CARD, card)


def _of_a_new_place(plan: Plan) -> Iterator[Reason]:
    """Applies if the move uncovers a card that something in the stock may be built on."""
    rules, first = plan.rules, plan.first
    if not (isinstance(rules, BuildingGame) and WASTE in rules.piles and _draws_next(plan)):
        return
    # The player can count what is left, but can't tell the stock from the face-down cards.
    unseen = [card for pile in first.after.piles.values() for card in pile if not plan.knows(card)]
    for card in cards_freed(plan):
        if any(rules.takes(first.after, (card,), one.face_up()) for one in unseen):
            yield Reason(Why.PLACE_FOR_A_DRAW, card)


def _goes_home_before(rules: BuildingGame, position: Position, card: Card, other: Card) -> bool:
    """Whether `card` is the lower of one suit, in a game with a single foundation for each suit."""
    lower, higher = rules.from_base(position, (card, other))
    one_each = len(rules.foundations) == len(SUITS) and len(rules.pack()) == len(SUITS) * KING
    in_suit = rules.goes_home is follows_home
    return one_each and in_suit and lower.suit == higher.suit and lower.rank < higher.rank


def _of_discarding(plan: Plan) -> Iterator[Reason]:
    first = plan.first
    deal = next(filter(plan.deals, plan.later[:SOON]), None)
    if plan.discards(first) and deal and is_dealt_on(deal, first.action.source):
        yield Reason(Why.DISCARD_BEFORE_DEAL)
    if not isinstance(plan.rules, AcesUp):
        return
    beneath = [card for card in cards_beneath(plan) if card.rank != ACE]
    if beneath and first.played[0].rank == ACE:
        yield Reason(Why.ACE_OFF_CARDS)
    elif plan.discards(first) and not first.after[STOCK]:
        yield Reason(Why.DISCARD_AT_THE_END)


def _has_one_place(plan: Plan) -> bool:
    """Whether the card it is built on is the only one in the game that takes it."""
    rules, first = plan.rules, plan.first
    if not isinstance(rules, BuildingGame) or rules.cells or not plan.builds(first):
        return False
    return sum(rules.takes(first.before, (card,), first.played[0]) for card in rules.pack()) == 1


def _joins_its_row(plan: Plan) -> bool:
    """Whether it takes a misplaced card to a row that is built up from a marked rank."""
    first = plan.first
    source, target = (plan.rules.piles[name] for name in (first.action.source, first.action.target))
    was_placed = source.mark == str(first.before[source.name][0].rank)
    return bool(target.ranks) and not was_placed


def _is_covered_again(plan: Plan) -> bool:
    """Whether the line soon puts a card on the pile that the first move takes from."""
    return any(step.action.target == plan.first.action.source for step in plan.soon)


def _draws_next(plan: Plan) -> bool:
    return any(step.action == DRAW for step in plan.later[:1])


def _nearer_to_face_down(plan: Plan) -> Iterator[Reason]:
    if not _is_covered_again(plan) and any(card.down for card in cards_beneath(plan)):
        yield Reason(Why.NEARER_FACE_DOWN)


def _holds_nothing(plan: Plan) -> bool:
    """Whether no card that is still to be played could be built on the one that moves."""
    rules, first = plan.rules, plan.first
    piles = (pile for name, pile in first.after.piles.items() if name not in rules.foundations)
    return isinstance(rules, BuildingGame) and not any(
        rules.takes(first.before, first.played, card.face_up()) for pile in piles for card in pile
    )


def _longer_run(plan: Plan) -> int:
    """In Spider and its kin, the length of the card's run in suit, if the move lengthens it."""
    first = plan.first
    if plan.rules.family is not Family.SPIDER or not plan.builds(first):
        return 0
    source, target = first.before[first.action.source], first.after[first.action.target]
    was = _run_through(source, len(source) - first.action.size)
    now = _run_through(target, len(first.before[first.action.target]))
    return now if now > was else 0


def _run_through(pile: Pile, place: int) -> int:
    """The length of the run in suit that includes the card at `place`."""

    def joined(upper: int) -> bool:
        under, card = pile[upper - 1], pile[upper]
        return not under.down and (under.suit, under.rank) == (card.suit, card.rank + 1)

    start, end = place, place + 1
    while start > 0 and joined(start):
        start -= 1
    while end < len(pile) and joined(end):
        end += 1
    return end - start


def _makes_room_for_a_king(plan: Plan) -> bool:
    """Whether it empties a column, and more kings need one than there were empty columns."""
    rules, first = plan.rules, plan.first
    if not (isinstance(rules, BuildingGame) and rules.only_kings_fill_gaps):
        return False
    piles = [first.after[name] for name in rules.tableau]
    emptied = first.action.source in rules.tableau and not first.after[first.action.source]
    placed = [card for pile in piles for card in pile[:1] if not card.down]
    placed += [card for name in rules.foundations for card in first.after[name]]
    waiting = sum(c.rank == KING for c in rules.pack()) - sum(c.rank == KING for c in placed)
    return emptied and rules.base(first.after) == ACE and waiting >= piles.count(())
