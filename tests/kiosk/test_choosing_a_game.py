"""A tile leads to the game that it names, and looking at the tiles loses nothing."""

import pytest

from game.rulesets.codes import write_code
from game.scenes.modern.panels import daily
from game.storage import challenges
from tests.learner import Learner
from tests.scenes.modern.test_challenge_table import begin

OFFER = {"codes": ("klondike", "klondike,draw=3", "golf"), "idle_seconds": 600}


def draw(visitor):
    visitor.pause()
    visitor.click(visitor.point("s"), touch=True)
    visitor.settle()
    return visitor.game.seed, visitor.actions


def choose(visitor, code):
    visitor.press("games")
    visitor.press(f"game:{code}")
    visitor.until(lambda: not visitor.manager.dealing)
    assert write_code(visitor.game.rules) == code and not visitor.game.challenge
    return visitor.game.seed, visitor.actions


@pytest.mark.parametrize("game", ["klondike", "golf"])
def test_a_tile_leads_from_a_challenge_back_to_the_visitors_own_game(walk_up, game):
    visitor = walk_up(f"{game}:1", **OFFER)
    own = draw(visitor)
    draw(begin(visitor, challenges.tour_of(game)[0]))
    assert choose(visitor, game) == own


def test_a_tile_leads_from_a_challenge_to_a_new_deal_if_the_visitor_had_none(walk_up):
    visitor = begin(walk_up("golf:1", **OFFER), challenges.tour_of("klondike")[0])
    draw(visitor)
    assert choose(visitor, "klondike")[1] == []


def test_each_variants_tile_keeps_its_own_game(walk_up):
    visitor = walk_up("klondike:1", **OFFER)
    one = draw(visitor)
    choose(visitor, "klondike,draw=3")
    three = draw(visitor)
    begin(visitor, challenges.tour_of("klondike")[0])
    assert choose(visitor, "klondike") == one
    assert choose(visitor, "klondike,draw=3") == three
    assert choose(visitor, "klondike,draw=3") == three


@pytest.mark.parametrize("begun", [True, False])
@pytest.mark.parametrize("by_way_of", [[], ["klondike"]])
def test_a_tile_leads_out_of_a_lesson(walk_up, compiled, begun, by_way_of):
    visitor = walk_up("golf:1", **OFFER)
    own = draw(visitor) if begun else None
    learner = Learner(visitor).begin()
    learner.reach_step()
    learner.make_step()
    for code in (*by_way_of, "golf"):
        now = choose(visitor, code)
    assert not visitor.table.coach.lesson.page and not visitor.game.counted
    assert now == own if begun else now[1] == []


@pytest.mark.parametrize("presses", [["close"], ["games"], ["challenges", "close"]])
def test_closing_the_list_returns_to_the_classic_game(walk_up, presses):
    visitor = walk_up("klondike:1", table="classic", size=(1366, 768), idle_seconds=600)
    own = draw(visitor)
    for name in ("games", *presses):
        visitor.press(name)
    assert visitor.manager.settings.table == "classic"
    assert (visitor.game.seed, visitor.actions) == own


def test_a_challenge_chosen_from_the_classic_table_stays(walk_up):
    visitor = walk_up("klondike:1", table="classic", idle_seconds=600)
    for name in ("games", "challenges"):
        visitor.press(name)
    visitor.press(challenges.of_day(daily.today())[0].id)
    assert visitor.game.challenge and visitor.manager.settings.table == "modern"


@pytest.mark.parametrize("size", [(1366, 768), (1080, 1920)])
def test_the_sign_has_the_tiles_name_over_the_proper_one(walk_up, size):
    shown = walk_up("klondike:1,draw=3", size=size).words()
    assert (shown["playing"], shown["variant"]) == ("Solitaire", "Klondike · Draw: three cards")


@pytest.mark.parametrize("button", ["new_deal", "finished"])
def test_a_visitor_can_keep_playing_instead_of_giving_up(walk_up, button):
    visitor = walk_up("golf:1", **OFFER)
    own = draw(visitor)
    visitor.press(button)
    assert visitor.words()["no"] == "Keep playing"
    visitor.press("no")
    assert (visitor.game.seed, visitor.actions) == own and not visitor.chrome.panel
