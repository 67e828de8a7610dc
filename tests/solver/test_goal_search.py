"""The search for a challenge's goal, against the rules and against trying every line."""

from dataclasses import replace
from functools import reduce

import pytest

from game.engine.actions import DRAW_ONE
from game.engine.cards import parse_card
from game.engine.goals import Goal, Kind
from game.rulesets.codes import parse_code
from game.rulesets.games import SHIPPED_GAMES
from game.solver.budget import Budget
from game.solver.goal_distance import measurer
from game.solver.goal_search import Pursuit, line_to_goal, opening
from game.solver.outcome import Verdict
from game.solver.solve import try_seed


def cards(names: str) -> Goal:
    return Goal(Kind.CARDS, tuple(map(parse_card, names.split())))


def can_be_met(rules, goal, start, line=()) -> bool:
    """By trying every legal line within the limit, with no key and no bound."""
    if goal.met_after(rules, start, line):
        return True
    moves = rules.moves(reduce(rules.apply, line, start)) if len(line) < goal.within else []
    return any(can_be_met(rules, goal, start, (*line, a)) for a in moves if a != DRAW_ONE)


@pytest.mark.parametrize(
    ("code", "goal"),
    [
        ("freecell:1", cards("AS AH")),
        ("klondike:2", cards("AC AD AH AS")),
        ("klondike:2", Goal(Kind.SCORE, amount=150)),
        ("forty_thieves:1", cards("AD AH")),
        ("spider:1", cards("KS")),
        ("tripeaks:1", Goal(Kind.SCORE, amount=500)),
        ("golf:1,wrap=true", Goal(Kind.CHAIN, amount=9)),
        ("pyramid:1", cards("KH")),
        ("yukon:1", Goal(Kind.WIN)),
    ],
)
def test_the_line_meets_the_goal_with_its_last_move(code, goal):
    rules, seed, _ = parse_code(code)
    start = rules.deal(seed)
    verdict, line = line_to_goal(rules, goal, opening(rules, start), Budget(2000))
    assert verdict is Verdict.WIN
    assert goal.met_after(rules, start, line) == len(line)


@pytest.mark.parametrize(
    ("game", "goal"),
    [
        ("golf", Goal(Kind.CHAIN, amount=3, within=5)),
        ("tripeaks", Goal(Kind.SCORE, amount=100, within=5)),
        ("pyramid", Goal(Kind.SCORE, amount=50, within=3)),
        ("black_hole", replace(cards("3H"), within=4)),
        ("klondike", replace(cards("AH"), within=3)),
        ("yukon", replace(cards("AH"), within=2)),
        ("fan", replace(cards("AH"), within=2)),
    ],
)
def test_it_is_lost_only_when_no_line_fits_the_limit(game, goal):
    rules, verdicts = parse_code(game).rules, set()
    for start in map(rules.deal, range(1, 21)):
        verdict = line_to_goal(rules, goal, opening(rules, start), Budget()).verdict
        assert verdict is (Verdict.WIN if can_be_met(rules, goal, start) else Verdict.LOSS)
        verdicts.add(verdict)
    assert len(verdicts) == 2


@pytest.mark.parametrize("game", SHIPPED_GAMES, ids=lambda game: game.id)
def test_the_bound_never_exceeds_the_moves_that_a_real_line_took(game):
    rules = game()
    outcomes = ((seed, try_seed(rules, seed, Budget())) for seed in range(1, 500))
    seed, line = next((seed, one.line) for seed, one in outcomes if one.verdict is Verdict.WIN)
    for goal in (Goal(Kind.WIN), cards("AH"), cards("3C 3D"), cards("8S")):
        position = rules.deal(seed)
        distance, moves = measurer(rules, goal, position), goal.met_after(rules, position, line)
        for played, action in enumerate(line[: moves or 0]):
            assert distance(position).least <= moves - played
            position = rules.apply(position, action)


def test_it_counts_the_moves_and_the_chain_so_far():
    rules, seed, _ = parse_code("golf:1,wrap=true")
    goal, now = Goal(Kind.CHAIN, amount=9), opening(rules, rules.deal(seed))
    line = line_to_goal(rules, goal, now, Budget()).line
    now = reduce(Pursuit(rules, goal, now.position).after, line[:-2], now)
    in_time, too_late = (replace(goal, within=len(line) - fewer) for fewer in (0, 1))
    assert len(line_to_goal(rules, in_time, now, Budget()).line) == 2
    assert line_to_goal(rules, too_late, now, Budget()).verdict is Verdict.LOSS


def test_a_spent_budget_proves_nothing():
    rules = parse_code("freecell").rules
    goal = replace(cards("5C 5D 5H 5S"), within=45)
    outcome = line_to_goal(rules, goal, opening(rules, rules.deal(1)), Budget(3))
    assert outcome.verdict is Verdict.UNKNOWN
