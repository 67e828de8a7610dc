"""Hints that are followed come to an end, though each is found with no memory of the last."""

from itertools import count

import pytest

from game.advice.deadline import Deadline
from game.advice.hints import HintKind
from game.cli import hinting
from game.cli.inputs import Puzzle
from game.engine.actions import parse_action
from game.engine.patience import Patience
from game.formats.positions import write_position
from game.formats.saves import write_save
from game.solver.outcome import Outcome, Verdict
from tests.rulesets.tables import dealt, homes, play, table, written

LINE = "t1-c1 t1-c2 t1-f1 c2-f1 c1-f1"
TO_AND_FRO = {
    "": "t1-c1 c1-t2 t1-c2 t1-f1 c2-f1 t2-f1",
    "t1-c1": "c1-t2 t1-c2 t1-f1 c2-f1 t2-f1",
    "t1-c1 c1-t2": "t2-c1 t1-c2 t1-f1 c2-f1 c1-f1",
}


def late_freecell():
    return table("freecell", t1="JS QS KS", **homes("TS", "KC", "KD", "KH"))


def search_gives(monkeypatch, lines):
    """Each line wins from the position after the actions that it is listed under."""
    outcomes = {
        play(late_freecell(), before).position: Outcome(
            Verdict.WIN, tuple(map(parse_action, line.split()))
        )
        for before, line in lines.items()
    }
    real = hinting.solve
    monkeypatch.setattr(
        hinting, "solve", lambda rules, at, budget: outcomes.get(at) or real(rules, at, budget)
    )


def hint(game, bare=False, fair=False):
    """Its clock stands still, so that a busy machine changes nothing."""
    puzzle = Puzzle(game.rules, game.position, None if bare else game)
    return hinting.hint_for(puzzle, fair, Deadline.from_now(clock=lambda: 0.0))


def followed(game, bare=False, fair=False):
    """The last hint. On the way, none takes back the one before."""
    keys = [game.rules.key(game.position)]
    while (found := hint(game, bare, fair)).move:
        game.play(found.move)
        keys.append(game.rules.key(game.position))
        assert keys[-1] not in keys[-3:-1], written(game.actions)
        assert len(keys) < 300, "the hints go on and on"
    return found


@pytest.mark.parametrize("bare", [False, True])
def test_searches_that_undo_each_other_do_not_make_a_loop(monkeypatch, bare):
    search_gives(monkeypatch, TO_AND_FRO)
    assert followed(late_freecell(), bare).kind is HintKind.WON


def test_a_step_back_is_still_hinted_when_no_earlier_line_led_here(monkeypatch):
    search_gives(monkeypatch, {**TO_AND_FRO, "": LINE, "t1-c1": LINE.removeprefix("t1-c1")})
    assert str(hint(play(late_freecell(), "t1-c1 c1-t2")).move) == "t2-c1"


@pytest.mark.parametrize("fair", [False, True])
@pytest.mark.parametrize("bare", [False, True])
def test_a_winnable_deal_is_won(compiled, bare, fair):
    assert followed(dealt("freecell:617"), bare, fair).kind is HintKind.WON


@pytest.mark.parametrize(
    ("code", "bare", "fair"),
    [
        ("klondike:617", False, False),
        ("klondike:617", False, True),
        ("scorpion:1", False, False),
        ("beleaguered_castle:1", True, False),
        ("pyramid:1,passes=0", True, False),
        pytest.param("freecell:11982", False, False, marks=pytest.mark.thorough),
        pytest.param("freecell:11982", True, True, marks=pytest.mark.thorough),
    ],
)
def test_a_lost_deal_ends_in_a_plain_statement(compiled, code, bare, fair):
    game = dealt(code)
    last = followed(game, bare, fair)
    assert game.steps and last.move is None
    assert "No move will help" in last.reason or "No useful move" in last.reason


@pytest.mark.thorough(keep=1)
@pytest.mark.parametrize("bare", [False, True])
def test_a_fair_plan_has_no_detour(compiled, bare):
    followed(dealt("forty_and_eight:7"), bare, fair=True)


def test_a_hint_is_given_when_the_clock_runs_out():
    game, ticks = play(dealt("forty_thieves:3"), "draw"), count()
    deadline = Deadline.from_now(clock=lambda: next(ticks) / 5)
    found = hinting.hint_for(Puzzle(game.rules, game.position, game), deadline=deadline)
    assert found.move and found.verdict is Verdict.UNKNOWN


def test_a_position_with_unseen_cards_gets_a_fair_hint_unasked(cascade, file):
    game = dealt("golf:3")
    position = write_position(game.rules, game.position, begun=False)
    name = file(position | {"stock": ["??"] * len(position["stock"])})
    (found,) = cascade("hint", name, "--json").objects
    assert [found] == cascade("hint", name, "--json", "--fair").objects
    assert found["move"] and found["verdict"] == "unknown"


@pytest.mark.parametrize("flags", [(), ("--fair",)])
def test_a_save_with_guessed_cards_has_no_verdict_even_when_all_show(cascade, file, flags):
    rules = dealt("freecell:1").rules
    game = Patience.at(rules, dealt("freecell:1").start)
    game.guessed = 2
    (found,) = cascade("hint", file(write_save(game)), "--json", *flags).objects
    assert found["move"] and found["verdict"] == "unknown"
    assert "only cards you have seen" in found["reason"] and "possible" not in found["reason"]
