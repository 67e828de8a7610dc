"""Boards and positions are read as the game that was meant, from wherever they were copied."""

import json

import pytest

from game.engine.errors import InputError
from game.formats.documents import documents, only_document
from game.formats.positions import write_position
from game.play.outside import is_position, read_opened, read_pasted
from game.rulesets.codes import parse_code
from game.rulesets.registry import GAMES, ruleset
from tests.formats.test_other_programs import played, pysol, solvitaire
from tests.rulesets.tables import dealt

FREECELL = ruleset("freecell")
BOARD = pysol(dealt("freecell:9"))


@pytest.mark.parametrize("code", [*GAMES, "freecell,cells=2", "klondike,draw=3"])
@pytest.mark.parametrize("moves", [0, 12])
def test_a_board_that_fits_the_game_on_the_table_is_that_game(code, moves):
    rules = parse_code(code).rules
    game = played(rules, 5, moves)
    opened = read_opened(pysol(game), rules)
    assert (opened.rules.id, opened.rules.options) == (rules.id, rules.options)


@pytest.mark.parametrize("table", GAMES)
def test_a_freecell_deal_is_freecell_on_any_table_that_deals_otherwise(table):
    columns = BOARD.partition("\n")[2]
    meant = table if table == "bakers_game" else "freecell"
    assert read_opened(columns, ruleset(table)).rules.id == meant


@pytest.mark.parametrize("table", ["bakers_game", "freecell,cells=2"])
def test_a_board_that_names_its_game_is_not_of_the_table(table):
    opened = read_opened("Game: freecell\n" + BOARD, parse_code(table).rules)
    assert (opened.rules.id, opened.rules.options) == ("freecell", FREECELL.options)


def test_a_board_too_wide_for_freecell_is_of_the_game_that_it_fits():
    assert read_opened(pysol(dealt("fan:1")), FREECELL).rules.id == "fan"


@pytest.mark.parametrize("text", [BOARD, solvitaire(dealt("freecell:9"))], ids=["board", "json"])
@pytest.mark.parametrize(
    "wrap",
    [
        "```\n{}\n```".format,
        "```{}```".format,
        "Can you win this?\r\n```text\r\n{}\r\n```\r\nI gave up.".format,
        "`{}`".format,
        lambda text: "".join(f"> {line}\n" for line in text.splitlines()),
        lambda text: "".join(f">> {line}\n" for line in f"```\n{text}\n```".splitlines()),
    ],
)
def test_a_position_from_a_chat(text, wrap):
    assert read_pasted(wrap(text.strip()), FREECELL).start == dealt("freecell:9").start


def test_a_link_in_a_comment_does_not_take_the_place_of_the_board():
    assert is_position("# from cascade:golf:7\n" + BOARD)
    assert not is_position("Here is the one that I told you about:\ncascade:golf:7.")


@pytest.mark.parametrize("case", [str.upper, str.lower])
@pytest.mark.parametrize("code", ["klondike:2,draw=3", "spider:2,suits=4", "yukon:2", "canfield:2"])
def test_a_solvitaire_deck_in_one_case_lies_as_the_game_deals_it(code, case):
    game = dealt(code)
    deck = json.loads(solvitaire(game))
    deck["tableau piles"] = [list(map(case, pile)) for pile in deck["tableau piles"]]
    setup = only_document(json.dumps(deck))(parse_code(code))
    assert write_position(game.rules, setup.position) == write_position(game.rules, game.start)


@pytest.mark.parametrize("key", ["draw", " Draw", "scoring"])
def test_an_option_outside_options_is_refused_by_name(key):
    game = dealt("klondike:2")
    save = {"format": 1, "ruleset": "klondike", "seed": 2, "actions": []}
    for data in (write_position(game.rules, game.start), json.loads(solvitaire(game)), save):
        with pytest.raises(InputError, match=f"(?i){key.strip()}' is an option"):
            only_document(json.dumps(data | {key: 3}))(parse_code("klondike"))


def test_a_kpat_save_is_named_as_one():
    save = '<?xml version="1.0"?>\n<kpat-game game-type="klondike">\n' + "<card/>\n" * 9000
    with pytest.raises(InputError, match=r"KPat save.*PySolFC"):
        read_pasted(save, FREECELL)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        pytest.param("AS" + " " * 99_000 + "KS\nQS", "10,000 characters", id="spaces"),
        pytest.param("-" * 9_000 + "x\nQS", "is not a card", id="a rule that is none"),
        pytest.param("Founds: " + "KS " * 3_000, "500 cards", id="cards"),
        pytest.param(json.dumps({"tableau piles": [["AS"] * 501]}), "500", id="a long pile"),
        pytest.param(json.dumps({"game": "golf", "tableau": [[]] * 101}), "100", id="piles"),
        pytest.param(json.dumps({"tableau piles": [["AS"] * 99] * 99}), "10,000", id="a deck"),
    ],
)
def test_far_too_much_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        read_opened(text, FREECELL)


def test_positions_are_read_one_at_a_time():
    _place, first = next(documents("{}\nnot JSON"))
    with pytest.raises(InputError, match="tableau"):
        first(None)
