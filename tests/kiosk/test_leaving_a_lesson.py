"""A visitor has no menu, so every way out of a lesson must lead back to their own game."""

import pytest

from tests.learner import Learner


@pytest.fixture
def learner(walk_up, compiled):
    visitor = walk_up("golf:1", size=(800, 480), idle_seconds=120)
    visitor.click(visitor.point("s"), touch=True)
    return Learner(visitor).begin()


def test_the_cross_brings_the_game_back(learner):
    visitor = learner.player
    learner.reach_a_stretch()
    visitor.press("close_message")
    assert (visitor.game.seed, visitor.actions) == (1, ["draw"])


@pytest.mark.parametrize("ending", ["play on", "new deal", "another game"])
def test_any_other_ending_keeps_offering_the_game(learner, ending):
    visitor = learner.player
    if ending == "play on":
        learner.finish()
        visitor.press("lesson:play_on")
    elif ending == "new deal":
        visitor.manager.new_deal()
    else:
        visitor.manager.switch_to("pyramid")
        visitor.until(lambda: not visitor.manager.dealing)
        visitor.manager.switch_to("golf")
    visitor.until(lambda: not visitor.manager.dealing)
    if "ended the lesson" in learner.reads:
        visitor.press("close_message")
    visitor.manager.play(visitor.game.rules.moves(visitor.game.position)[:1])
    visitor.press("lesson:back")
    assert (visitor.game.seed, visitor.actions) == (1, ["draw"])
    assert visitor.button("lesson:back") is None
