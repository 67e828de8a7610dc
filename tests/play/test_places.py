"""Which places count as a choice, on boards made for the purpose and along every game's win."""

import pytest

from game.engine.cards import numbered, parse_card
from game.engine.offers import Spot
from game.play.places import sensible_places
from game.rulesets.codes import parse_code
from game.rulesets.registry import GAMES
from tests.lines import winnable


def moves_from(rules, position, spot):
    return [offer for offer in rules.offers(position) if offer.source == spot and offer.target]


def places(code, source, **piles):
    rules = parse_code(code).rules
    cards = iter(numbered([parse_card(name) for pile in piles.values() for name in pile.split()]))
    position = rules.position_of(
        {n: tuple(next(cards) for _ in p.split()) for n, p in piles.items()}
    )
    moves = moves_from(rules, position, Spot(source, len(position[source]) - 1))
    return [offer.target for offer in sensible_places(rules, position, moves)]


def full(first, last):
    """Columns that take no low card."""
    return {f"t{number}": "KS" for number in range(first, last + 1)}


@pytest.mark.parametrize(
    ("code", "piles", "expected"),
    [
        ("freecell", {"t1": "9C AH", "t2": "2S"}, ["f1"]),
        ("forty_thieves", {"t1": "9C AH", "t2": "2H"}, ["f1"]),
        ("yukon", {"t1": "9C AH", "t2": "2S"}, ["f1"]),
        ("freecell", {"t1": "9C 2H", "t2": "3S", "f2": "AH"}, ["f2"]),
        ("freecell", {"t1": "9C 3H", "t2": "4S", "f1": "AH 2H", **full(3, 8)}, ["f1", "t2"]),
        ("freecell", {"t1": "9C 3H", "f1": "AH 2H", **full(2, 8)}, ["f1"]),
        ("freecell", {"t1": "9C 5H", **full(2, 8)}, ["c1"]),
        ("freecell", {"t1": "9C 5H", "t2": "6S", **full(3, 8)}, ["t2"]),
        ("freecell", {"t1": "9C 5H", "t2": "6S", "t3": "6C", **full(4, 8)}, ["t2", "t3"]),
        ("freecell", {"t1": "9C 5H"}, ["t2"]),
        ("freecell", {"t1": "9C 5H", "t5": "6S"}, ["t2", "t5"]),
        ("freecell", {"t1": "5H", "t5": "6S"}, ["t5"]),
        ("klondike", {"t1": "KH"}, []),
        ("klondike", {"t1": "-2C KH"}, ["t2"]),
        ("spider", {"t1": "9S 5S", "s": "AS " * 10}, ["t2"]),
        ("spider", {"t1": "5S", "t2": "-2S 6S", "t3": "-2S 6S"}, ["t2", "t3"]),
        ("aces_up", {"t1": "9C 2H", "t2": "8H", "s": "3H 3C 3S 3D"}, ["f1"]),
        ("aces_up", {"t1": "9C 5H", "t2": "8H", "s": "3H 3C 3S 3D"}, ["f1", "t3"]),
        ("aces_up", {"t1": "9C 5H", "t2": "8H"}, ["f1"]),
    ],
)
def test_the_sensible_places_of_a_card(code, piles, expected):
    assert sorted(places(code, "t1", **piles)) == expected


def test_one_cell_is_as_good_as_another():
    assert places("freecell", "c1", c1="5H", **full(1, 8)) == []


@pytest.mark.parametrize("game", GAMES)
def test_no_two_empty_places_of_a_kind_are_offered(game):
    code, line = winnable(game)
    wanted = parse_code(code)
    rules, position, seen = wanted.rules, wanted.rules.deal(wanted.seed), 0
    for action in line[:60]:
        for spot in {offer.source for offer in rules.offers(position) if offer.target}:
            found = sensible_places(rules, position, moves_from(rules, position, spot))
            empty = [rules.piles[o.target] for o in found if not position[o.target]]
            assert len({(spec.role, spec.mark) for spec in empty}) == len(empty)
            assert len(found) == 1 or not any(o.target in rules.cells for o in found)
            seen += len(found)
        position = rules.apply(position, action)
    assert seen
