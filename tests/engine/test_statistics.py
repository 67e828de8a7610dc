from dataclasses import replace

import pytest

from game.engine.statistics import (
    Result,
    Summary,
    clock_text,
    figures,
    records_broken,
    result_of,
    summarise,
)
from game.rulesets.registry import ruleset
from tests.rulesets.tables import won_game


def result(won, moves=100, time_ms=60_000, score=None):
    return Result("id", "klondike", {"draw": 3}, 1, won, moves, time_ms, score)


def test_no_results():
    assert summarise([]) == Summary(0, 0, None, None, None, None, 0, 0, 0, 0, None, None, 0)


def test_records_come_only_from_wins_that_the_player_made_alone_from_the_deal():
    results = [
        result(False, 3, 1000, 700),
        result(True, 120, 50_000, 600),
        result(True, 90, 80_000, 500),
        replace(result(True, 60, 9000, 900), helped=True),
        replace(result(True, 70, 3000, 800), opened=True),
    ]
    assert summarise(results) == Summary(
        5, 4, 0.8, 90, 50_000, 600, 4, 4, 3, 1, 35_500, 85, 143_000
    )


@pytest.mark.parametrize(
    ("changes", "broken"),
    [
        ({}, []),
        ({"time_ms": 59_000, "moves": 101}, ["time"]),
        ({"time_ms": 1, "moves": 1, "score": 501}, ["time", "moves", "score"]),
        ({"moves": 1, "helped": True}, []),
        ({"moves": 1, "opened": True}, []),
        ({"moves": 1, "won": False}, []),
    ],
)
def test_records_broken(changes, broken):
    first = result(True, score=500)
    later = replace(first, id="later", time_ms=0, moves=0, score=9999)
    helped = replace(later, id="helped", helped=True)
    results = [helped, first, replace(first, id="this", **changes), later]
    assert records_broken(results, "this") == broken
    assert records_broken(results, first.id) == ["time", "moves", "score"]
    assert records_broken(results, helped.id) == records_broken(results, "absent") == []


@pytest.mark.parametrize(
    ("history", "current", "best"), [("L", 0, 0), ("W", 1, 1), ("WWWLWW", 2, 3), ("WLLLL", 0, 1)]
)
def test_streaks(history, current, best):
    summary = summarise([result(letter == "W") for letter in history])
    assert (summary.current_streak, summary.best_streak) == (current, best)


def test_a_result_belongs_to_one_variant():
    assert result(True).is_of(ruleset("klondike", {"draw": 3}))
    assert not result(True).is_of(ruleset("klondike"))
    assert not result(True).is_of(ruleset("klondike", {"draw": 3, "timed": True}))
    assert not replace(result(True), game="yukon").is_of(ruleset("klondike", {"draw": 3}))


def test_a_result_has_the_score_with_its_bonus():
    game = won_game("klondike,timed=true")
    made, seconds = result_of(game), len(game.steps)
    assert (made.won, made.moves, made.time_ms) == (True, seconds, seconds * 1000)
    assert made.score == game.score.base + 700_000 // seconds


def test_figures_for_people():
    rules = ruleset("klondike", {"scoring": "vegas"})
    shown = dict(figures(rules, summarise([result(True, score=-47)])))
    assert shown["Best score"] == "-$47"
    shown = dict(figures(rules, summarise([result(False, score=-47)])))
    assert shown["Best score"] == "–"
    assert shown["Win rate"] == "0%"
    assert shown["Best winning time"] == "–"


@pytest.mark.parametrize(("ms", "text"), [(999, "0:00"), (61_000, "1:01"), (3_605_000, "1:00:05")])
def test_clock_text(ms, text):
    assert clock_text(ms) == text


def test_a_result_is_recognised_however_it_is_spelled():
    typed = Result("a", " Klondike", {"draw": "3", "scoring": "Standard"}, 1, True, 99, 1000, 500)
    assert typed.is_of(ruleset("klondike", {"draw": 3}))
    assert not typed.is_of(ruleset("klondike"))
