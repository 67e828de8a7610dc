"""A kiosk's visitor takes a lesson, and is led on to a challenge if the kiosk has any."""

import pytest

from tests.learner import Learner


@pytest.mark.parametrize("challenges", [True, False])
def test_a_lesson_leads_to_a_challenge_only_where_they_are_offered(walk_up, compiled, challenges):
    visitor = walk_up("golf:1", size=(800, 480), challenges=challenges, idle_seconds=120)
    visitor.click(visitor.point("s"), touch=True)
    assert visitor.button("learn_offer")
    Learner(visitor).begin().finish()
    shown = visitor.words()
    assert "lesson:play_on" in shown and ("lesson:challenge" in shown) == challenges
    if challenges:
        visitor.press("lesson:challenge")
        assert visitor.game.challenge.id == "tour:golf:1"
        visitor.manager.play(visitor.game.challenge.proof)
        visitor.until(lambda: visitor.chrome.panel)
        visitor.press("met:next")
        assert visitor.game.challenge.id == "tour:golf:2"
