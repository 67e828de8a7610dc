"""A visitor's challenge leads on to another, or out by the kiosk's own list of games."""

from game.storage import challenges
from tests.scenes.modern.test_challenge_table import begin, meet


def test_a_visitor_meets_a_puzzle_and_leaves_by_the_list_of_games(walk_up):
    visitor = begin(walk_up("golf:1"), challenges.puzzle(1))
    assert "goal" in visitor.words() and visitor.button("goal:leave") is None
    meet(visitor)
    visitor.press("met:leave")
    assert visitor.chrome.panel.name == "games"
    visitor.key("Esc")
    visitor.press("new_deal")
    assert visitor.chrome.panel.name == "games" and visitor.game.challenge
