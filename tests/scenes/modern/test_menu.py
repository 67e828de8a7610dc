"""The header, the menu, and the panels for house rules and the coach."""

import pytest

from game.render.styles import all_styles
from game.rulesets.registry import GAMES
from game.storage.settings import KINDS_OF_DEAL, dealing
from game.ui.layout import Layout
from tests.fitting import check_modern, controls
from tests.lines import winnable

SIZES = [(1366, 768), (800, 480), (1080, 1920), (360, 640)]


def test_the_menu_is_short_and_each_option_is_in_one_place(sit):
    player, places = sit(size=(1366, 768)), set()
    for game in GAMES:
        player.manager.switch_to(game)
        player.key("M")
        found = controls(player)
        assert len(found) <= 15 and {"deals", "pause", "coach"} <= set(found), game
        places.add((found["pause"], found["settings"]))
        names = list(found)
        if "house_rules" in found:
            player.press("house_rules")
            names += controls(player)
        options = [f"option:{option.name}" for option in player.game.rules.known_options]
        assert sorted(n for n in names if n.startswith("option:")) == sorted(options)
        player.key("Esc")
    assert len(places) == 1


def test_the_fullest_menu_has_sixteen_controls(sit):
    sit("klondike:1").key("D")
    player = sit("klondike:2")
    player.key("M")
    found = controls(player)
    assert len(found) == 16 and {"bring_back", "option:draw", "house_rules"} <= set(found)
    assert player.words()["bring_back"] == "Back to my game · Deal 1"


@pytest.mark.parametrize("key", ["M", "Shift+X", "C"])
def test_a_low_window_needs_no_scrolling(sit, key):
    player = sit("klondike:1", size=(800, 480))
    player.key(key)
    check_modern(player)
    assert player.chrome.panel.scroller.furthest == 0


def test_scoring_is_changed_among_the_house_rules(sit):
    player = sit("klondike:1")
    for name in ("menu", "house_rules", "option:scoring:vegas"):
        player.press(name)
    assert player.game.rules.options["scoring"] == "vegas"
    assert player.chrome.panel.name == "house_rules"


def test_a_new_difficulty_deals_again_and_undo_brings_the_game_back(sit):
    player = sit("golf:1")
    player.key("D")
    player.press("menu")
    player.press("deals:random")
    assert (player.game.seed, player.actions) == (1, ["draw"])
    player.press("deals:easy")
    player.until(lambda: not player.manager.dealing)
    assert player.chrome.header.titles == ("Golf", "Easy")
    player.key("Ctrl+Z")
    assert (player.game.seed, player.actions) == (1, ["draw"])


@pytest.mark.parametrize("size", SIZES[:2])
def test_each_kind_of_deal_has_its_own_explanation(sit, size):
    player, meanings = sit("golf:1", size=size), {}
    player.key("M")
    assert player.words()["deals:title"] == "Deals"
    choice = next(one.node for one in player.chrome.panel_sheet.shown if one.name == "deals")
    assert list(choice.values.values())[:4] == ["Easy", "Medium", "Hard", "Any winnable"]
    for kind in KINDS_OF_DEAL:
        player.manager.preferences.change(**dealing(kind))
        player.table.invalidate()
        check_modern(player)
        meanings[kind] = player.words()["deals:meaning"]
    assert len(set(meanings.values())) == len(KINDS_OF_DEAL)
    assert all(meanings[grade].startswith("Winnable") for grade in ("easy", "medium", "hard"))


def test_a_game_without_grades_offers_none(sit):
    player = sit("canfield:1", deals="winnable", grade="hard")
    player.key("M")
    player.look()
    choice = next(one.node for one in player.chrome.panel_sheet.shown if one.name == "deals")
    assert (list(choice.values), choice.value) == (["winnable", "fair", "random"], "winnable")


def test_the_coachs_commands_and_settings_are_in_one_panel(sit):
    player = sit("klondike:1")
    player.press("menu")
    player.press("coach")
    assert set(controls(player)) == {
        *("close", "hint", "chances", "take_back", "review", "show_me", "learn"),
        *("win_light", "gentle_hints", "fair_hints"),
    }
    player.press("gentle_hints")
    assert player.manager.settings.gentle_hints


def test_play_from_here_takes_a_won_game_itself_back(sit):
    code, line = winnable("golf")
    player = sit(code)
    player.manager.play(line)
    player.until(lambda: player.chrome.panel)
    player.key("R")
    player.key("Home")
    player.press("play_from_here")
    assert player.actions == [] and not player.table.coach.retry.running


def test_today_is_in_the_header_and_pause_in_the_menu(sit):
    player = sit("klondike:1")
    assert player.button("pause") is None
    player.press("daily")
    assert player.chrome.panel.name == "today"
    player.key("M")
    player.press("pause")
    assert player.chrome.hides_cards


def test_the_title_widens_to_name_a_long_variant(sit):
    player = sit("klondike:1,draw=3,scoring=vegas,passes=3", size=(1366, 768))
    header = player.chrome.header
    placed = Layout(player.chrome.skin).place(header.describe(), player.chrome.geometry.controls)
    assert "vegas" in next(part.node.words for part in placed.walk() if part.name == "variant")


@pytest.mark.parametrize("size", SIZES)
def test_the_header_leaves_room_for_the_score(sit, size):
    player = sit("klondike:1", size=size)
    header = player.chrome.header
    assert header.score_room.w >= player.chrome.skin.px(110)
    assert not any(header.score_room.colliderect(button.rect) for button in header.sheet.buttons)


@pytest.mark.parametrize("style", all_styles())
def test_new_deal_is_red_only_in_its_icon(sit, style):
    player = sit("klondike:1", size=(1366, 768), style=style)
    picture = player.look().subsurface(player.button("new_deal").rect)
    pixels = [picture.get_at((x, y)) for x in range(picture.width) for y in range(picture.height)]
    red = sum(pixel.r > 170 and pixel.r - pixel.g > 60 for pixel in pixels)
    assert 0 < red < len(pixels) / 20
