import pytest

from game.engine.errors import InputError
from game.rulesets.codes import parse_code, write_code, write_link
from game.rulesets.registry import GAMES, variants


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("freecell:617", "freecell:617"),
        ("golf", "golf"),
        ("spider,suits=4", "spider,suits=4"),
        (" SPIDER : 4711 , Suits = 4 ", "spider:4711,suits=4"),
        ("#617-3", "klondike:617,draw=3"),
        ("617-1", "klondike:617"),
        (" # 617 - 3 ", "klondike:617,draw=3"),
        ("forty-thieves:2", "forty_thieves:2"),
        ("Forty Thieves:2", "forty_thieves:2"),
        ("freecell:11,982,cells=3", "freecell:11982,cells=3"),
        ("golf:1,000,000", "golf:1000000"),
        ("golf:1,46,692", "golf:146692"),
        *((f"golf:146{mark}692", "golf:146692") for mark in ",. '’_\xa0\u202f\u2009，"),
        ("ｇｏｌｆ：１４６６９２", "golf:146692"),
        ("#146,692-3", "klondike:146692,draw=3"),
        ("FreeCell #617", "freecell:617"),
        ("<cascade:golf:7>", "golf:7"),
        ("cascade:golf:7.", "golf:7"),
        ("“cascade:golf:7,wrap=true”.", "golf:7,wrap=true"),
        ("`golf:7`", "golf:7"),
        ("```text\ngolf:7\n```", "golf:7"),
        ("> > cascade:golf:7\u200b", "golf:7"),
        ("Try cascade:spider:7,suits=4, it is hard!", "spider:7,suits=4"),
        ("cascade:golf:7 is hard", "golf:7"),
        ("cascade:golf:7, wrap=true", "golf:7,wrap=true"),
        ("cascade:golf:7,wrap = true", "golf:7,wrap=true"),
        ("[today](cascade:golf:7)", "golf:7"),
        ("cascade:golf:7\nGolf 8", "golf:7"),
        ("demon:3", "canfield:3"),
        ("40 thieves:3", "forty_thieves:3"),
        ("bakers:3", "bakers_game:3"),
        ("Baker’s Dozen Patience", "bakers_dozen"),
        ("Spider Solitaire:3", "spider:3"),
        ("Forty & Eight", "forty_and_eight"),
        ("solitaire:3,draw=3", "klondike:3,draw=3"),
        ("patience", "klondike"),
        ("Cascade: FreeCell:8589934591", "freecell:8589934591"),
        ("cascade://klondike:5%2Cdraw%3D3/", "klondike:5,draw=3"),
        ("cascade:#617-3", "klondike:617,draw=3"),
        ("klondike:1,timed=TRUE,scoring=Vegas", "klondike:1,scoring=vegas,timed=true"),
        ("pyramid:1,stock-top-playable=no,passes=0", "pyramid:1,passes=0,stock_top_playable=false"),
    ],
)
def test_spellings(text, code):
    rules, seed, _ = parse_code(text)
    assert write_code(rules, seed) == code


@pytest.mark.parametrize("game", GAMES)
def test_every_variant_has_a_link(game):
    for rules in variants(GAMES[game]):
        code = parse_code(write_link(rules, 42))
        assert (code.rules.id, code.rules.options, code.seed) == (game, rules.options, 42)


def test_a_code_knows_whether_it_named_an_option():
    assert parse_code("klondike,draw=1").names_options
    assert not parse_code("klondike:5").names_options


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "unknown game ''"),
        ("poker:1", "unknown game 'poker'"),
        ("golf:", "deal number ''"),
        ("golf:0", "deal number 0"),
        ("golf:-4", "deal number '-4'"),
        ("golf:1.5", "deal number '1.5'"),
        ("golf:8589934592", "deal number 8589934592"),
        ("golf:1,00", "deal number '1,00'"),
        ("golf:1,234.567", "deal number '1,234.567'"),
        ("golf:0.500", "deal number '0.500'"),
        ("golf:7²", "deal number '7²'"),
        ("golf:1,wrap", "'wrap' in the code is not option=value"),
        ("-1", "from 1 to 8589934591"),
        ("146,692", "needs its game, as in klondike:146692"),
        ("spidr:1", "the nearest is spider;"),
        ("freecell 617", "the nearest is freecell;"),
        ("poker:1", r"'poker' \('cascade games' lists them all\)$"),
        ("cascade:klondike:5 draw=3", "deal number"),
        ("either cascade:golf:1 or cascade:golf:2", "unknown game"),
        pytest.param("golf" + " " * 2000, "limit of 2,000 characters", id="long"),
        ("golf:1,draw=3", "golf has no option 'draw'"),
        ("spider:1,suits=3", "suits cannot be '3'"),
        ("617-2", "draw cannot be '2'"),
        ("klondike,draw=1,Draw=3", "given twice"),
    ],
)
def test_a_bad_code_names_its_fault(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_code(text)
