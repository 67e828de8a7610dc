import logging
from itertools import combinations

import pygame
import pytest

from game.render import art
from game.render.classic.look import mnemonic
from game.scenes.classic.deck import BACKS
from game.scenes.classic.menus import MENUS
from game.scenes.classic.statistics import draw_figures
from game.scenes.modern.chrome import ModernChrome
from tests.scenes.classic.hands import (
    DEAL,
    WIN,
    choose,
    click,
    figures,
    keys,
    mnemonics,
    pixels,
    shown,
)

DIALOGUES = {
    "deck": "Deck",
    "options": "Options",
    "select_game": "SelectGame",
    "statistics": "Statistics",
    "extras": "Extras",
    "contents": "Help",
    "about": "About",
}


def enter(player, text):
    keys(player, "F3")
    for letter in text:
        player.send(pygame.TEXTINPUT, text=letter)
    keys(player, "Enter")


@pytest.mark.parametrize("item", DIALOGUES)
def test_a_dialogue_is_modal_and_leaves_no_trace(sit, item):
    player = sit(DEAL)
    before = pixels(player.look())
    choose(player, item)
    player.click(player.point("s"))
    click(player, "close")
    keys(player, "F2", "Alt+G")
    assert shown(player) == DIALOGUES[item]
    click(player, "close_dialogue")
    for closer in ("Esc", "Enter"):
        keys(player, *mnemonics(player, item))
        assert shown(player) == DIALOGUES[item]
        keys(player, closer)
    assert (player.game.seed, player.actions, pixels(player.look())) == (4, [], before)


@pytest.mark.parametrize("size", [(320, 320), (320, 700), (1920, 1080)])
def test_everything_fits_the_window(sit, size, caplog):
    player = sit(DEAL, size=size)
    caplog.set_level(logging.DEBUG)
    for opener in [("Alt+G",), *(mnemonics(player, item) for item in DIALOGUES)]:
        keys(player, *opener)
        dialogue, window = player.chrome.dialogue, player.chrome.parts.window
        assert all(window.contains(button.rect) for button in player.chrome.gui.buttons)
        assert dialogue is None or window.contains(dialogue.rect)
        keys(player, "Esc")
    assert "cut short" not in caplog.text


def test_no_two_items_of_a_menu_share_a_mnemonic(sit):
    commands = sit().table.commands
    for groups in MENUS.values():
        letters = [mnemonic(commands[name].label) for group in groups for name in group]
        assert all(letters) and len(set(letters)) == len(letters)


def test_arrows_walk_the_menus_and_a_greyed_item_does_nothing(sit):
    player = sit(DEAL)
    menus = player.chrome.menus
    keys(player, "F10", "Down", "Enter")
    assert (menus.open, menus.lit) == ("&Game", "undo")
    keys(player, "Up", "Up")
    assert menus.lit == "exit"
    keys(player, "Right", "Down", "Enter")
    assert (shown(player), menus.open) == ("About", None)
    keys(player, "Esc", "Left Alt", "G", "O")
    assert shown(player) == "Options"


def test_one_stroke_opens_a_menu_and_chooses_and_a_click_outside_only_closes(sit):
    player = sit(DEAL)
    click(player, "&Help")
    player.click(player.point("t6"), button=3)
    assert (player.chrome.menus.open, player.actions) == (None, [])
    player.down(player.button("&Help").rect.center)
    player.move(player.button("&Game").rect.center)
    player.move(player.button("options").rect.center)
    assert "scoring" in player.chrome.menus.remark
    player.up(player.button("options").rect.center)
    assert shown(player) == "Options"


@pytest.mark.parametrize(
    ("control", "deals"),
    [
        ("draw_1", True),
        ("scoring_vegas", True),
        ("scoring_none", True),
        ("timed", True),
        ("draw_3", False),
        ("status_bar", False),
        ("outline_dragging", False),
        ("keep_score", False),
    ],
)
def test_only_draw_scoring_and_timing_deal_again(sit, control, deals):
    player = sit(DEAL)
    keys(player, "Space")
    own = player.manager.own.now
    choose(player, "options", control, "cancel")
    assert (player.actions, player.manager.own.now) == (["draw"], own)
    choose(player, "options", control, "ok")
    assert (player.actions == []) == deals
    assert not player.manager.own.now.keep_score


def test_options_are_set_by_keyboard_and_remembered(sit):
    player = sit(DEAL)
    tall = player.chrome.parts.felt.h
    keys(player, "F5", "Up", "Tab", "Down", "Down", "Tab", "Space", "Alt+B", "L", "Enter")
    player = sit()
    own = player.manager.own.now
    assert list(player.game.rules.options.values()) == [1, "none", False, "auto", 0, "king"]
    assert (own.status_bar, own.outline_dragging, figures(player)) == (False, True, "")
    assert player.chrome.parts.felt.h > tall


def test_enter_presses_the_button_that_has_the_focus(sit):
    player = sit(DEAL)
    keys(player, "F5", "O", "Shift+Tab", "Enter")
    assert (shown(player), player.game.rules.options["draw"]) == (None, 3)


def test_a_dialogue_follows_its_title_bar_within_the_window(sit):
    player = sit(DEAL)
    keys(player, "F5")
    player.drag(player.chrome.dialogue.rect.move(0, 12).midtop, (0, 0))
    click(player, "draw_1")
    assert player.chrome.dialogue.rect.topleft == (0, 0)


def test_a_back_is_chosen_from_twelve(sit):
    assert len(BACKS) == 12 and sum(art.BACKS[name].frames > 1 for name in BACKS) >= 3
    player = sit(DEAL)
    choose(player, "deck", "robot", "cancel")
    assert player.stage.sprites.card_look.back == "beach"
    choose(player, "deck", "robot", "robot")
    assert (shown(player), player.stage.sprites.card_look.back) == (None, "robot")
    keys(player, "Alt+G", "C", "Down", "Right", "Enter")
    player = sit()
    assert (player.stage.sprites.card_look.back, player.manager.settings.back) == (
        BACKS[7],
        "style",
    )


def test_a_number_is_one_layout_at_either_draw_and_keeps_the_other_options(sit):
    player = sit(DEAL)
    enter(player, "617")
    three = player.game
    enter(player, "#617-1")
    one = player.game
    assert (three.seed, three.rules.options["draw"], one.rules.options["draw"]) == (617, 3, 1)
    assert one.start == three.start and one.rules.options["timed"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("0", "1 to 1,000,000"),
        ("1000001", "1 to 1,000,000"),
        ("²", "1 to 1,000,000"),
        ("5-2", "draw"),
        ("#", "Type a game number"),
        ("freecell:1", "modern table"),
        ("<b>", "1 to 1,000,000"),
    ],
)
def test_a_bad_number_is_explained_and_changes_nothing(sit, text, cause):
    player = sit(DEAL)
    enter(player, text)
    assert cause in player.chrome.dialogue.remark and player.game.seed == 4


def test_a_copied_link_pastes_back_and_mnemonics_type_nothing(sit):
    player = sit(DEAL)
    keys(player, "Alt+G")
    for key, letter in (("S", "S"), ("Alt+C", "C")):
        player.key(key)
        player.send(pygame.TEXTINPUT, text=letter)
    assert player.chrome.dialogue.field.get_text() == "4"
    keys(player, "Esc", "F5", "V", "Enter", "F3", "Ctrl+V", "Enter")
    assert (player.game.seed, player.game.rules.options["scoring"]) == (4, "standard")


def test_statistics_are_by_draw_and_are_erased_only_on_a_yes(sit):
    player = sit(DEAL)
    player.manager.play(WIN)
    player.wait(0.1)
    keys(player, "Esc", "N", "F5", "O", "V", "Enter", "Space", "F2", "F2")
    one, three = (draw_figures(player.manager.records.results, draw) for draw in (1, 3))
    assert (one["Deals played"], one["Deals won"], one["Best Vegas score"]) == ("1", "0", "–")
    assert (three["Deals played"], three["Win rate"], three["Best Vegas score"]) == (
        "1",
        "100%",
        "–",
    )
    keys(player, "F4", "R", "Enter")
    assert (shown(player), len(player.manager.records.results)) == ("Statistics", 2)
    click(player, "reset", "yes")
    assert sit().manager.records.results == []


def test_help_scrolls_by_key_arrow_track_and_wheel(sit):
    player = sit(DEAL, size=(320, 320))
    keys(player, "F1", "A")
    page = player.chrome.dialogue.page
    assert player.chrome.dialogue.topic == "&Additions"
    for scroll in (
        lambda: keys(player, "Down"),
        lambda: click(player, "down"),
        lambda: player.send(pygame.MOUSEWHEEL, y=-1),
        lambda: player.click(page.bar.move(0, -1).midbottom),
        lambda: keys(player, "End"),
    ):
        before = page.offset
        scroll()
        assert page.offset > before


def test_the_frames_buttons_and_the_desktops_icons_work(sit):
    player = sit(DEAL)
    host = player.host
    click(player, "minimise", "maximise", "close")
    assert host.minimised and host.fullscreen and not host.closed
    keys(player, "F2", "Alt+G", "Esc")
    assert player.manager.window_closed and player.game.seed == 4
    icon = player.button("reopen").rect.move(0, -5).midbottom
    player.click(icon)
    player.click(icon)
    player.wait(0.45)  # Too slow for the loop's filter, but still a double click here.
    player.click(icon)
    assert (player.manager.window_closed, player.actions) == (False, [])
    choose(player, "exit", "modern")
    assert isinstance(player.chrome, ModernChrome) and not host.closed
    player = sit(DEAL)
    choose(player, "exit")
    keys(player, "Down", "Down", "Down", "Enter")
    assert player.host.closed


def test_damaged_settings_are_reported_and_odd_values_fall_back(sit, tmp_path):
    file = tmp_path / "data" / "classic-settings.json"
    file.parent.mkdir()
    file.write_text("{")
    player = sit()
    assert "damaged" in player.chrome.dialogue.words
    click(player, "ok")
    assert shown(player) is None
    sit(table="modern")
    (tmp_path / "data" / "games" / "classic.json").unlink()
    file.write_text('{"variant": "golf", "back": "tartan", "vegas_deals": 3, "sound": true}')
    player = sit()
    assert (player.game.rules.options["draw"], player.chrome.card_look.back) == (3, "beach")
    assert player.manager.settings.sound


@pytest.mark.parametrize("size", [(1366, 768), (640, 480)])
@pytest.mark.parametrize(
    "command", ["options", "extras", "statistics", "select_game", "about", "contents", "deck"]
)
@pytest.mark.thorough(keep=4)
def test_a_dialogue_widens_to_fit_its_words(sit, request, command, size):
    def opened():
        player = sit("klondike:4", size=size)
        player.table.run(command)
        player.look()
        return player, player.chrome.dialogue.rect

    usual = opened()[1]
    request.getfixturevalue("wordy_language")
    player, rect = opened()
    shown = [one for one, inside in player.table.report().nodes if inside]
    assert rect.w >= usual.w + (command != "deck")
    assert player.host.surface.get_rect().contains(rect)
    assert all(rect.contains(one.rect) for one in shown)
    for one, other in combinations(shown, 2):
        assert not one.rect.inflate(-2, -one.rect.h // 2).colliderect(other.rect), (one, other)
