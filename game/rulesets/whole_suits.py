"""The rules shared by games like Spider, which are won by sorting whole suits on the columns."""

from dataclasses import replace
from itertools import takewhile

from game.engine.actions import DRAW, Action, move
from game.engine.cards import ACE, KING, Pile, make_pack
from game.engine.options import Option, switch
from game.engine.piles import STOCK, PileSpec, Role
from game.engine.position import Position
from game.rulesets.building import BuildingGame, down_in_any_suit, down_in_suit
from game.translation import N_, _


def finished_runs(count: int, x: float, y: float, step: float = 0.19) -> list[PileSpec]:
    return [
        PileSpec(f"f{n + 1}", Role.FOUNDATION, x, y + n * step, outlined=n == 0)
        for n in range(count)
    ]


def deal_into_gaps_option(default: bool, house_rule: bool = False) -> Option:
    option = switch(
        "deal_into_gaps",
        N_("Deal to empty columns"),
        default,
        N_("When this is off, you must put a card in every column before you deal."),
        on=N_("Deal even with an empty column"),
        off=N_("Fill every column before you deal"),
        helps=True,
    )
    return replace(option, house_rule=house_rule)


def row_moves(rules: BuildingGame, position: Position, into_gaps: bool) -> list[Action]:
    """The action that deals a row, if one can be dealt now."""
    may_deal = into_gaps or all(position[name] for name in rules.tableau)
    return [DRAW] if position[STOCK] and may_deal else []


def row_refusal(rules: BuildingGame, position: Position) -> str:
    """Why no row can be dealt."""
    if not position[STOCK]:
        return _("There are no more cards to deal.")
    if sum(len(position[name]) for name in (*rules.tableau, *rules.cells)) < len(rules.tableau):
        return _("You can't deal, because too few cards are left to fill every column.")
    return _("Put a card in every column before you deal.")


def is_whole_suit(cards: Pile) -> bool:
    """Whether the cards are one whole suit, face up and in order from king down to ace."""
    return len(cards) == KING and not cards[0].down and all(map(down_in_suit, cards[1:], cards))


def cards_from_king(column: Pile) -> int:
    """How many cards run down in suit from a face-up king at the bottom of the column."""
    if not column or column[0].down or column[0].rank != KING:
        return 0
    return 1 + len(list(takewhile(bool, map(down_in_suit, column[1:], column))))


def finished_run_gone(rules: BuildingGame, position: Position, name: str) -> Position:
    """The position after every whole suit on top of column `name` has gone to a foundation."""
    while (column := position[name]) and column[-1].rank == ACE and is_whole_suit(column[-KING:]):
        home = next(pile for pile in rules.foundations if not position[pile])
        changed = {name: column[:-KING], home: column[-KING:][::-1]}
        position = position.with_piles(changed).turned_up(name)
    return position


def whole_suit_fault(foundation: Pile) -> str | None:
    whole = sorted(foundation) == make_pack([card.suit for card in foundation[:1]])
    return None if whole else _("is not a whole suit")


def sorting_progress(rules: BuildingGame, position: Position) -> int:
    """Progress that falls with each undealt card, occupied column and break in a run."""
    cost = len(position.piles.get(STOCK, ())) * 12
    for name in rules.tableau:
        column = position.piles[name]
        cost += 16 if column else 0
        for under, card in zip(column, column[1:], strict=False):
            if under.down:
                cost += 20
            elif card.rank + 1 != under.rank:
                cost += 14 if card.rank < under.rank else 16
            elif card.suit != under.suit:
                cost += 8
    return rules.cards_home(position) - cost


def joining_moves(rules: BuildingGame, position: Position) -> list[Action]:
    """Finishing moves that join runs in suit, or failing that, lift one run off another.

    There are none while the stock has cards, because the player has not seen those.
    """
    if position.piles.get(STOCK):
        return []
    return _joins(rules, position) or sorted(
        (action for action in _whole_runs(rules, position) if _frees_a_run(position, action)),
        key=lambda action: (
            not _joins(rules, position.moved(action.source, action.target, action.size)),
            not position[action.target],
        ),
    )


def _whole_runs(rules: BuildingGame, position: Position) -> list[Action]:
    """Every move of a column's whole top run. Gaps are alike, so only the first is tried."""
    tops = {name: position[name][-1] for name in rules.tableau if position[name]}
    gap = [name for name in rules.tableau if name not in tops][:1]
    found = []
    for source in tops:
        size = rules.run_length(position[source])
        card = position[source][-size]
        takers = [name for name, top in tops.items() if rules.builds(card, top)]
        found += [move(source, target, size) for target in takers + gap]
    return found


def _joins(rules: BuildingGame, position: Position) -> list[Action]:
    return [
        action
        for action in _whole_runs(rules, position)
        for under in position[action.target][-1:]
        if under.suit == position[action.source][-1].suit
    ]


def _frees_a_run(position: Position, action: Action) -> bool:
    """Whether a move lifts a run off a card that it does not fit, or else puts it in a gap.

    No move that passes this test undoes another, so the finish cannot loop.
    """
    column = position[action.source]
    if action.size == len(column):
        return False
    in_order = down_in_any_suit(column[-action.size], column[-action.size - 1])
    return not in_order or not position[action.target]
