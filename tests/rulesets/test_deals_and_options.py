from collections import Counter

import pytest

from game.rulesets.registry import GAMES, ruleset, variants
from tests.rulesets.tables import dealt


@pytest.mark.parametrize(
    ("game", "down", "up", "others"),
    [
        ("klondike", [0, 1, 2, 3, 4, 5, 6], [1] * 7, {"s": 24}),
        ("freecell", [0] * 8, [7, 7, 7, 7, 6, 6, 6, 6], {}),
        ("spider", [5] * 4 + [4] * 6, [1] * 10, {"s": 50}),
        ("forty_thieves", [0] * 10, [4] * 10, {"s": 64}),
        ("yukon", [0, 1, 2, 3, 4, 5, 6], [1, 5, 5, 5, 5, 5, 5], {}),
        ("golf", [0] * 7, [5] * 7, {"s": 16, "w": 1}),
        ("tripeaks", [1] * 18 + [0] * 10, [0] * 18 + [1] * 10, {"s": 23, "w": 1}),
        ("pyramid", [0] * 28, [1] * 28, {"s": 24}),
    ],
)
def test_the_shape_of_a_deal(game, down, up, others):
    piles = dict(dealt(f"{game}:617").start.piles)
    for number, (hidden, shown) in enumerate(zip(down, up, strict=True), start=1):
        assert [card.down for card in piles.pop(f"t{number}")] == [True] * hidden + [False] * shown
    assert {name: len(pile) for name, pile in piles.items() if pile} == others


@pytest.mark.parametrize(
    ("game", "choices"),
    [
        (
            "klondike",
            {
                "draw": [1, 3],
                "scoring": ["standard", "vegas", "none"],
                "timed": [False, True],
                "turn": ["auto", "manual"],
                "passes": [0, 1, 3],
                "gaps": ["king", "any"],
            },
        ),
        ("freecell", {"cells": [4, 3, 2, 1]}),
        ("spider", {"suits": [1, 2, 4], "deal_into_gaps": [False, True]}),
        ("forty_thieves", {}),
        ("yukon", {}),
        ("golf", {"wrap": [False, True]}),
        ("tripeaks", {"wrap": [True, False]}),
        (
            "pyramid",
            {"passes": [3, 0], "stock_top_playable": [True, False], "relaxed": [False, True]},
        ),
    ],
)
def test_options_with_the_default_first(game, choices):
    assert ruleset(game).options == {name: values[0] for name, values in choices.items()}
    for name, values in choices.items():
        assert {rules.options[name] for rules in variants(GAMES[game])} == set(values)


@pytest.mark.parametrize(("suits", "copies"), [(1, 8), (2, 4), (4, 2)])
def test_spiders_pack(suits, copies):
    counts = Counter(ruleset("spider", {"suits": suits}).pack())
    assert list(counts.values()) == [copies] * 13 * suits
