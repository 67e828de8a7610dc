"""With Fair hints on, a challenge's hint uses only the cards that have been seen."""

import random
from dataclasses import replace

import pytest

from game.advice.deadline import Deadline
from game.advice.fair_goal_hints import fair_goal_hint, fair_way_to_goal
from game.engine.actions import DRAW
from game.engine.goals import Challenge, Goal, Kind
from game.engine.patience import Patience
from game.rulesets.codes import parse_code
from game.solver.outcome import Verdict
from tests.advice.test_reasons import reshuffled
from tests.challenges import clearing, line, winning
from tests.play.test_challenges import coached, wait
from tests.rulesets.tables import table
from tests.storage.managers import act


def hint_in(challenge):
    game = Patience.of(challenge)
    return fair_goal_hint(game, fair_way_to_goal(game, Deadline.from_now(clock=lambda: 0)).line)


def chain_of_three(proof, **piles):
    game = table("golf", w="2H", **piles)
    goal = Goal(Kind.CHAIN, amount=3, within=4)
    challenge = Challenge("puzzle:1", game.rules, goal, line(proof), position=game.position)
    assert challenge.is_proved()
    return challenge


@pytest.mark.parametrize(
    ("code", "goal"),
    [
        ("golf:7", {"kind": "chain", "length": 6}),
        ("tripeaks:7", {"kind": "score", "score": 300}),
        ("klondike:7", {"kind": "cards", "cards": ["AS"]}),
        ("klondike:7", {"kind": "win"}),
    ],
)
def test_the_hint_is_the_same_however_the_hidden_cards_lie(compiled, code, goal):
    rules, seed, _ = parse_code(code)
    challenge = Challenge("puzzle:1", rules, Goal.from_json(goal), (), seed)
    others = (reshuffled(rules, challenge.start, random.Random(n)) for n in range(2))
    hints = {hint_in(challenge), *(hint_in(replace(challenge, position=at)) for at in others)}
    assert len(hints) == 1 and hints.pop().move


def test_the_goal_is_promised_only_if_no_hidden_card_matters():
    sure = hint_in(chain_of_three("t1-w t1-w t1-w", t1="5S 4S 3S", s="9C JC"))
    assert sure.verdict is Verdict.WIN and sure.reason.endswith("This leads to the goal.")
    unsure = hint_in(chain_of_three("draw t1-w t1-w t1-w", t1="7S 6S 5S", s="4C 4D"))
    assert (unsure.move, unsure.verdict) == (DRAW, Verdict.UNKNOWN)
    assert unsure.reason.endswith("It may not lead to the goal.")


@pytest.mark.parametrize("fair", [False, True])
def test_only_an_ordinary_hint_knows_that_the_stock_has_lost_the_goal(tmp_path, solver, fair):
    challenge = winning("golf", spare=0)
    manager, coach, _ = coached(tmp_path, solver, challenge)
    manager.preferences.change(fair_hints=fair)
    act(manager, *[DRAW] * 13)
    coach.adviser.ask()
    wait(coach)
    assert ("You could still reach it" in coach.adviser.words) != fair
    assert (coach.adviser.hint.verdict is Verdict.UNKNOWN) == fair


def test_fair_hints_at_the_table_play_a_challenge_to_its_end(tmp_path, solver):
    challenge = clearing("golf:7")
    manager, coach, _ = coached(tmp_path, solver, challenge)
    manager.preferences.change(fair_hints=True)
    for _ in challenge.proof:
        coach.adviser.play_hint()
        wait(coach)
    assert manager.game.ended and manager.game.helped
