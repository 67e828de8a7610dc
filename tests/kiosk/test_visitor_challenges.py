from datetime import date

import pytest

from game.scenes.modern.panels import daily
from game.storage import challenges
from tests.fitting import check_modern

DAY = date(2027, 3, 20)


@pytest.fixture(autouse=True)
def _fixed_day(monkeypatch):
    monkeypatch.setattr(daily, "today", lambda: DAY)


@pytest.mark.parametrize("size", [(800, 480), (1366, 768), (1080, 1920)])
def test_the_challenges_fit_with_long_words(walk_up, wordy_language, size):
    visitor = walk_up("klondike:1", size=size)
    for name in ("games", "challenges"):
        visitor.press(name)
        check_modern(visitor)
    visitor.press("puzzles")
    assert visitor.game.challenge.id == "puzzle:1"


def test_only_games_on_offer_have_challenges_and_nothing_is_kept(walk_up, tmp_path):
    easy = challenges.of_day(DAY)[0]
    visitor = walk_up(f"{easy.rules.id}:1", codes=(easy.rules.id,))
    visitor.press("games")
    visitor.press("challenges")
    shown = [name for name in visitor.words() if name.startswith(("today:", "day:", "tour"))]
    assert {challenges.challenge(name).rules.id for name in shown} == {easy.rules.id}
    visitor.press(easy.id)
    for action in easy.proof:
        visitor.manager.play([action])
    assert visitor.manager.progress.is_met(easy.id)
    visitor.table.restrictions.end_visit()
    visitor.wait(1)
    assert not visitor.manager.progress.is_met(easy.id)
    assert not list(tmp_path.rglob("progress*"))


def test_the_welcome_leads_straight_to_the_challenges(walk_up):
    visitor = walk_up(size=(800, 480))
    visitor.press("challenges")
    visitor.wait(1)
    visitor.press(f"today:{DAY}:3")
    visitor.wait(1)
    assert visitor.game.challenge.id == f"today:{DAY}:3"


def test_the_operator_can_leave_the_challenges_out(walk_up):
    assert "challenges" not in walk_up(challenges=False).words()
    visitor = walk_up("klondike:1", challenges=False)
    visitor.key("Y")
    assert visitor.chrome.panel is None
    visitor.press("games")
    assert "challenges" not in visitor.words()
