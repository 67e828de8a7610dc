from game.rulesets.registry import GAMES
from game.scenes.modern.panels import game_pictures


def test_a_game_is_painted_only_when_it_is_scrolled_into_sight(sit, monkeypatch):
    painted, paint = set(), game_pictures.game_picture
    monkeypatch.setattr(
        game_pictures, "game_picture", lambda view, *how: painted.add(view) or paint(view, *how)
    )
    player = sit("klondike:1", size=(480, 800))
    player.table.open_panel("games")
    player.look()
    assert 0 < len(painted) < len(GAMES) / 2
    for _ in GAMES:
        player.key("Page Down")
        player.look()
    assert len(painted) == len(GAMES)
