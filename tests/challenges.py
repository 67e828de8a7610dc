"""Challenges for tests, which depend on no shipped table."""

from functools import cache

from game.engine.actions import DRAW, parse_action
from game.engine.goals import Challenge, Goal, Kind
from game.engine.patience import Patience
from game.rulesets.codes import parse_code
from tests.lines import winnable


def line(text):
    return tuple(map(parse_action, text.split()))


def made(code, goal, proof, name="puzzle:1"):
    rules, seed = parse_code(code)[:2]
    challenge = Challenge(name, rules, Goal.from_json(goal), tuple(proof), seed)
    assert challenge.is_proved()
    return challenge


def two_aces(within=9, name="puzzle:1"):
    """Nine moves are needed, so any detour loses the goal."""
    goal = {"kind": "cards", "cards": ["AS", "AH"]} | ({"within": within} if within else {})
    proof = line("t7-c1 t7-c2 t6-c3 t6-c4 t6-t3 t6-f1 c2-t6 t7-c2 t7-f2")
    return made("freecell:1", goal, proof, name)


def winning(variant, spare=None):
    code, proof = winnable(variant)
    limit = {} if spare is None else {"within": len(proof) + spare}
    return made(code, {"kind": "win"} | limit, proof)


@cache
def clearing(code):
    """The third card that is cleared by playing whatever can be played, with no move to spare."""
    game, cleared = Patience(*parse_code(code)[:2]), []
    while len(cleared) < 3:
        action = next((move for move in game.rules.moves(game.position) if move.source), DRAW)
        cleared += game.position[action.source][-1:] if action.source else []
        game.play(action)
    goal = Goal(Kind.CARDS, (cleared[-1],), within=len(game.steps))
    return made(code, goal.to_json(), game.actions, f"tour:{code}")
