"""Par is made by a line that replays, is the same each time, and earns the third star."""

import json

import pytest

from game.advice.par import ALLOWANCES, par_from, par_line
from game.cli.main import run as command
from game.engine.actions import parse_action
from game.engine.patience import Patience
from game.engine.stars import Par, Stars, stars_of
from game.play.coach.coach import Coach
from game.play.game_manager import GameManager
from game.rulesets.codes import parse_code
from game.rulesets.games import SHIPPED_GAMES
from game.solver.budget import Budget
from game.solver.fair.sight import deals_hidden_cards
from game.storage.files.folder import Folder
from game.storage.settings import Preferences, Settings
from tests.lines import winnable
from tests.waiting import eventually


def played(code, line):
    game = Patience(*parse_code(code)[:2])
    for action in line:
        game.play(action)
    return game


@pytest.mark.thorough(keep=8)
@pytest.mark.parametrize("game", SHIPPED_GAMES, ids=lambda game: game.id)
def test_every_game_has_a_par_that_its_line_makes(game, compiled):
    code, first_found = winnable(game.id)
    rules, seed = parse_code(code)[:2]
    line = par_line(rules, seed, Budget())
    par = par_from(rules, seed, line)
    assert par.is_made_by(played(code, line)) and line == par_line(rules, seed, Budget())
    assert (par.kind == "score") == (game.id in ("golf", "tripeaks", "pyramid"))
    assert par.kind == "score" or len(line) <= len(first_found)
    assert deals_hidden_cards(rules) == (game.id in ALLOWANCES)


def test_a_line_that_goes_round_the_stock_too_often_is_shortened(compiled):
    assert len(par_line(*parse_code("double_klondike:120")[:2], Budget())) <= 278


def test_an_open_game_leaves_room_for_detours(compiled):
    rules, seed = parse_code("freecell:617")[:2]
    line = par_line(rules, seed, Budget())
    assert par_from(rules, seed, line).value >= len(line) + 10


def test_a_lost_deal_and_an_interrupted_search_have_no_par(compiled):
    assert par_line(*parse_code("freecell:11982")[:2], Budget()) == ()
    assert par_line(*parse_code("freecell:617")[:2], Budget(interrupted=lambda: True)) == ()


@pytest.mark.parametrize("game", ["klondike", "tripeaks"])
def test_deal_prints_par_and_a_win_that_makes_it(game, capfd, compiled):
    assert command(["deal", f"{game}:1", "--par", "--json"]) == 0
    deal = json.loads(capfd.readouterr().out)
    [(kind, value)] = deal["par"].items()
    assert Par(kind, value).is_made_by(played(deal["code"], map(parse_action, deal["moves"])))


@pytest.mark.parametrize(
    ("flag", "spare", "stars"),
    [
        (None, 0, Stars(True, True, True)),
        (None, -1, Stars(True, True, False)),
        ("helped", 0, Stars(True, False, True)),
        ("played_out", 0, Stars()),
        ("untouched", 0, Stars()),
    ],
)
def test_each_star_has_its_own_condition(flag, spare, stars):
    code, line = winnable("freecell")
    game = played(code, line)
    if flag:
        setattr(game, flag, True)
    assert stars_of(game, Par("moves", len(line) + spare)) == stars


def test_replaying_a_deal_betters_its_stars_even_if_the_player_moves_on_at_once(solver, compiled):
    folder = Folder(None)
    preferences = Preferences(folder, Settings)
    preferences.change(deals="random")
    manager = GameManager(folder, solver, preferences)
    Coach(manager).stars.watching = True
    code = parse_code("freecell:617")
    line = par_line(code.rules, code.seed, Budget())
    place = 1 + next(place for place, action in enumerate(line) if action.target == "c1")
    slow = [*line[:place], *map(parse_action, ["c1-c4", "c4-c1"] * 30), *line[place:]]
    for actions, stars in ((slow, 2), (line, 3), (slow, 3)):
        manager.open(code)
        manager.play(actions)
        manager.new_deal()
        eventually(lambda: solver.poll() or solver.idle)
        assert manager.progress.stars(code.rules, 617) == stars
