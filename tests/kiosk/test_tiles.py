"""What the tiles say about each game and variant."""

from itertools import product

import pytest
from pygame import Surface, mask

from game.rulesets.registry import GAMES, SHIPPED
from game.scenes.modern.panels.visitor_games import _with_badge
from game.scenes.modern.panels.visitor_words import rating, variant
from game.ui.nodes import Picture
from tests.fitting import check_sheet


@pytest.mark.parametrize(
    "tiles",
    [
        {
            "klondike": "Solitaire, Easy, The familiar game, also called Klondike",
            "golf": "Golf, Hard, Play a card one higher or one lower",
        },
        {
            "klondike,draw=3": "Solitaire, Harder, Klondike · Draw three cards at a time",
            "klondike": "Solitaire, Easier, Klondike · Draw one card at a time",
        },
        {
            "spider": "Spider, Easier, With one suit · Build runs from king to ace",
            "spider,suits=2": "Spider, Medium, With two suits · Build runs from king to ace",
            "spider,suits=4": "Spider, Harder, With four suits · Build runs from king to ace",
        },
        {
            "spider,suits=4": "Spider, With four suits · Build runs from king to ace",
            "freecell:11982": "FreeCell, Deal 11982",
        },
    ],
)
def test_a_small_tile_says_what_it_deals(walk_up, tiles):
    others = "yukon", "fan", "mod3", "pyramid"
    shown = walk_up(size=(800, 480), codes=(*tiles, *others)).words()
    assert {code: shown[f"game:{code}"] for code in tiles} == tiles


@pytest.mark.parametrize(
    ("game", "one", "other", "ratings"),
    [
        ("golf", {"wrap": True}, {}, ("Easier", "Harder")),
        ("pyramid", {"passes": 0}, {}, ("Easier", "Harder")),
        ("klondike", {}, {"scoring": "vegas"}, ("Easier", "Harder")),
        ("klondike", {"scoring": "vegas", "passes": 3}, {"scoring": "vegas"}, ("Easier", "Harder")),
        ("klondike", {"passes": 1}, {"draw": 3}, ("", "")),
        ("klondike", {"timed": True}, {}, ("Easy", "Easy")),
    ],
)
def test_a_variant_is_called_easier_only_if_no_rule_of_it_is_harder(game, one, other, ratings):
    offered = [GAMES[game](one), GAMES[game](other)]
    assert tuple(rating(rules, offered) for rules in offered) == ratings


@pytest.mark.parametrize("name", SHIPPED)
def test_every_game_has_a_line_and_no_two_of_its_variants_read_alike(name):
    game = GAMES[name]
    choices = ([(option.name, value) for value in option.choices] for option in game.known_options)
    offered = [game(dict(options)) for options in product(*choices)]
    assert game.caption
    assert len({tuple(variant(rules, offered)) for rules in offered}) == len(offered)


@pytest.mark.parametrize("size", [(800, 480), (480, 800)])
def test_the_longest_variant_fits_the_smallest_tile(walk_up, size):
    longest = "klondike:617,draw=3,scoring=vegas,timed=true,turn=manual,passes=3,gaps=any"
    visitor = walk_up(size=size, codes=(longest, *SHIPPED), name="Rosewood")
    check_sheet(visitor.program.welcome.sheet, visitor.host.surface.get_rect())


@pytest.mark.parametrize("top", [2, 30])
def test_a_badge_takes_the_corner_with_no_cards(sit, top):
    table = Surface((150, 56))
    table.fill("darkgreen")
    cards = table.fill("magenta", (0, top, 150, 24))
    badged = _with_badge(Picture(paint=lambda skin, size: table), "Easy")
    painted = badged.paint(sit(size=(800, 480)).chrome.skin, table.size)
    assert painted.get_buffer().raw != table.get_buffer().raw
    assert mask.from_threshold(painted, "magenta", (1, 1, 1)).count() == cards.w * cards.h
