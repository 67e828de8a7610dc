"""How far a position is from a goal: a bound that is never too high, and a rougher guide."""

from collections.abc import Callable
from functools import partial
from math import ceil
from typing import NamedTuple

from game.engine.cards import DOWN_BIT, KING, SUITS, Card, make_card
from game.engine.families import Family
from game.engine.goals import Goal, Kind, is_won_by_clearing
from game.engine.piles import WASTE
from game.engine.position import Position
from game.engine.ruleset import Ruleset
from game.rulesets.building import BuildingGame
from game.rulesets.clearing import ClearingGame
from game.rulesets.games.pyramid import Pyramid
from game.solver.known_games import is_shipped


class Distance(NamedTuple):
    least: int
    """No line meets the goal in fewer moves. A bound that is too high would give false losses."""
    in_the_way: int
    """How many cards have yet to move: those that are wanted, and all that lie on them."""


def measurer(rules: Ruleset, goal: Goal, start: Position) -> Callable[[Position], Distance]:
    """The measure for a win or for named cards, in any position that follows from `start`."""
    if goal.kind in (Kind.WIN, Kind.CARDS) and is_shipped(rules):
        cards = goal.cards or tuple(rules.pack())
        if is_won_by_clearing(rules, start):
            return partial(_to_clear, rules, frozenset(cards))
        if isinstance(rules, BuildingGame) and _builds_four_suits(rules):
            named = rules.from_base(start, cards)
            wanted = {make_card(r, c.suit) for c in named for r in range(1, c.rank + 1)}
            return partial(_to_send_home, rules, frozenset(wanted))
    return partial(_to_uncover, rules, goal)


def _builds_four_suits(rules: BuildingGame) -> bool:
    one_pack = len(rules.pack()) == KING * len(SUITS)
    return one_pack and len(rules.foundations) == len(SUITS) and rules.family is not Family.SPIDER


def _to_clear(rules: Ruleset, wanted: frozenset[int], position: Position) -> Distance:
    """Each wanted card has to leave the tableau, and so has every card that covers it."""
    piles = position.piles
    leaving: dict[str, int] = {}
    for name in rules.tableau:
        for place, card in enumerate(piles[name]):
            if card & ~DOWN_BIT in wanted:
                leaving[name] = len(piles[name]) - place
                break
    if isinstance(rules, ClearingGame):
        waiting = list(leaving)
        while waiting:
            for over in rules.covered_by[waiting.pop()]:
                if piles[over] and over not in leaving:
                    leaving[over] = len(piles[over])
                    waiting.append(over)
    count = sum(leaving.values())
    return Distance(ceil(count / 2) if isinstance(rules, Pyramid) else count, count)


def _to_send_home(rules: BuildingGame, wanted: frozenset[int], position: Position) -> Distance:
    """One move for each wanted card, and one for each place where a column must be split."""
    piles, carries = position.piles, rules.carries
    out = len(wanted)
    for name in rules.foundations:
        out -= len(wanted.intersection(rules.from_base(position, piles[name])))
    splits = covering = 0
    for name in rules.tableau:
        column = rules.from_base(position, piles[name])
        below: list[Card] = []
        for place, card in enumerate(column):
            is_wanted = card & ~DOWN_BIT in wanted
            if below:
                under = column[place - 1]
                if not is_wanted or any(c.suit == card.suit and c.rank < card.rank for c in below):
                    covering += 1
                    if not carries(card, under) or (not is_wanted and under is below[-1]):
                        splits += 1
            if is_wanted:
                below.append(card)
    # A redeal that gathers up the columns splits them all in one move.
    gathers = WASTE not in piles and (rules.pass_limit or 1) > position.pass_number
    return Distance(out if gathers else out + splits, out + covering)


def _to_uncover(rules: Ruleset, goal: Goal, position: Position) -> Distance:
    """For any other game nothing is certain, so the bound is 0."""
    depths: dict[int, int] = {}
    missing = goal.cards_missing(rules, position) if goal.cards else []
    for name in rules.tableau if missing else ():
        for depth, card in enumerate(reversed(position[name])):
            face = card & ~DOWN_BIT
            depths[face] = min(depth, depths.get(face, depth))
    return Distance(0, sum(1 + depths.get(card, KING) for card in missing))
