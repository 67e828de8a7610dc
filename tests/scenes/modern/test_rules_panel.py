"""The rules card puts first what its reader needs, and leaves out what the game lacks."""

import pytest
from msgspec.structs import replace

from game.play.places import builds_foundations
from game.play.restrictions import Restrictions
from game.rulesets.registry import GAMES, patiences
from game.scenes.modern.panels.reading import Entry, Heading

SMALL = (800, 480)


def blocks_of(player):
    player.key("F1")
    return list(player.chrome.panel.blocks())


def test_a_listener_hears_the_reading_keys_first(sit, monkeypatch):
    pytest.importorskip("accesskit", exc_type=ImportError)
    from tests.reader import Reader

    player = sit("klondike:1", size=SMALL)
    reader = Reader(player, monkeypatch)
    reader.hears()
    said = reader.hears("F1")
    order = ["Read this pile", "Read the score", "Next pile", player.game.rules.rules_text[0]]
    order += ["Tips", "Open Settings", "Right-click"]
    places = [said.index(words) for words in order]
    assert places == sorted(places) and places[0] < 40 and said.count(order[0]) == 1


def test_a_visitor_reads_how_to_move_a_card_first(sit):
    player = sit("klondike:1", size=SMALL)
    player.chrome.context = replace(player.chrome.context, restrictions=Restrictions(public=True))
    player.key("F1")
    assert player.chrome.panel.body()[0].words.startswith("Tap a card to play it, or drag")


def test_only_these_games_have_no_foundations_to_move_cards_to():
    assert {game for game in patiences() if not builds_foundations(GAMES[game]())} == {
        *("spider", "spiderette", "simple_simon", "scorpion", "golf", "tripeaks", "black_hole"),
        *("pyramid", "aces_up", "mod3"),
    }


@pytest.mark.parametrize(("game", "told"), [("freecell", True), ("spider", False), ("golf", False)])
def test_moving_to_a_foundation_is_explained_only_where_it_can_be_done(sit, game, told):
    blocks = blocks_of(sit(f"{game}:1", size=SMALL))
    assert any("Right-click" in block for block in blocks) == told
    assert any(block[0] == "F" for block in blocks if isinstance(block, Entry)) == told


def test_options_have_the_menus_names_and_keys_say_what_they_do(sit):
    blocks = blocks_of(sit("klondike:1", size=SMALL))
    headings = [block.text for block in blocks if isinstance(block, Heading)]
    draw = GAMES["klondike"].known_options[0].title
    assert headings == ["Tips", draw, "Scoring and house rules", "Mouse and touch", "Keys"]
    keys = dict(block for block in blocks if isinstance(block, Entry))
    assert keys["Shift+G"] == "Show the Game over message again" and keys["L"] == "Open Looks"
