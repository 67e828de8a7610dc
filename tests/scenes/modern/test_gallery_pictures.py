from game.render.cards.thumbnails import game_picture
from game.rulesets.registry import GAMES


def test_a_game_is_painted_only_when_it_is_scrolled_into_sight(sit):
    player = sit("klondike:1", size=(480, 800))
    game_picture.cache_clear()
    player.table.open_panel("games")
    player.look()
    assert 0 < game_picture.cache_info().misses < len(GAMES)
    for _ in GAMES:
        player.key("Page Down")
        player.look()
    assert game_picture.cache_info().misses == len(GAMES)
