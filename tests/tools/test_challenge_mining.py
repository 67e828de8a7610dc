"""The tool that mines challenges, on a few of each sort."""

from dataclasses import replace
from random import Random

import pytest

from game.engine.goals import Kind
from game.rulesets.registry import BEST_KNOWN
from game.solver.outcome import Verdict
from game.storage import challenges
from tools.challenges import puzzles, today, tour
from tools.challenges.players import Digger, success
from tools.challenges.short_goals import search


@pytest.mark.thorough(keep=2)
@pytest.mark.parametrize("first", range(1, 21))
def test_the_obvious_play_fails_a_shipped_puzzle_and_no_shorter_line_solves_it(first):
    for number in range(first, challenges.puzzle_count(), 100):
        puzzle = challenges.puzzle(number)
        rules, goal, start = puzzle.rules, puzzle.goal, puzzle.start
        assert Digger(rules, goal, start).obvious_moves(goal.within or 25) is None
        if goal.within:
            sooner = replace(goal, within=goal.within - 1)
            assert search(rules, sooner, start).verdict is Verdict.LOSS


def test_a_mined_puzzle_is_proved():
    row = next(puzzles.of_game("golf,wrap=true"))
    assert row.challenge("puzzle:1").is_proved()
    assert row.difficulty > 0.5


def test_each_day_is_planned_with_three_kinds_and_one_guest():
    for recipes in today.plan(30):
        assert len({recipe.kind for recipe in recipes}) == 3
        assert sum(recipe.rules.id in BEST_KNOWN for recipe in recipes) == 2


def test_fresh_tries_pass_a_first_step_more_often_than_a_fourth():
    steps = list(tour.steps("freecell"))
    first, fourth = (tour.first_found(*steps[n], n).challenge("") for n in (0, 3))
    assert (first.goal.kind, fourth.goal.kind) == (Kind.CARDS, Kind.WIN)
    assert success(first, 10, Random(1)) > 0.7 > 0.4 > success(fourth, 10, Random(1))
