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


def test_a_games_picture_has_the_chosen_back(sit):
    player = sit("klondike:1")
    skin = player.chrome.skin

    def painted(back):
        player.manager.preferences.change(back=back)
        picture = game_pictures.picture_of(GAMES["klondike"], player.manager.settings, 100)
        return picture.shows, picture.paint(skin, (200, 100)).get_buffer().raw

    own, owl = painted("style"), painted("owl")
    assert own[0] != owl[0] and own[1] != owl[1] and own[1] == painted(skin.style.back)[1]
