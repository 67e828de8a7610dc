import logging

import pygame
import pytest

from game.engine.statistics import Result
from game.render.styles import all_styles
from game.rulesets.registry import GAMES, ruleset
from game.scenes.classic.chrome import ClassicChrome
from game.scenes.modern.panels.menu import MenuPanel
from game.storage.settings import ZOOMS
from game.system import clipboard
from game.system.device import Device
from tests.fitting import check_modern
from tests.lines import winnable
from tests.tour import open_everything

SIZES = [(360, 640), (800, 480), (1366, 768), (1080, 1920), (3840, 2160)]


@pytest.mark.parametrize("size", SIZES, ids=lambda size: "{}x{}".format(*size))
@pytest.mark.parametrize("style", all_styles())
@pytest.mark.thorough(keep=2)
def test_every_panel_fits(sit, caplog, style, size):
    caplog.set_level(logging.DEBUG, "game.render.skin")
    code, line = winnable("klondike,draw=3,timed=true,turn=manual")
    player = sit(code, size=size, style=style, win_light=True)
    player.manager.prove(line)
    open_everything(player, line)
    assert caplog.messages == []


@pytest.mark.parametrize("size", [(1366, 768), (320, 320), (700, 1000), (800, 480)])
@pytest.mark.thorough(keep=1)
def test_every_panel_fits_at_the_largest_text_size(sit, caplog, size):
    caplog.set_level(logging.DEBUG, "game.render.skin")
    code, line = winnable("klondike,draw=3,timed=true,turn=manual")
    player = sit(code, size=size, zoom=ZOOMS[-1])
    player.manager.prove(line)
    open_everything(player, line)
    assert caplog.messages == []


@pytest.mark.parametrize("size", [(800, 480), (360, 640)])
@pytest.mark.thorough(keep=1)
def test_every_panel_fits_words_that_are_twice_as_long(sit, wordy_language, size):
    code, line = winnable("klondike,draw=3,timed=true,turn=manual")
    player = sit(code, size=size)
    player.manager.prove(line)
    open_everything(player, line)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.thorough(keep=4)
def test_each_games_menu_and_rules_fit_a_small_window(sit, caplog, game):
    caplog.set_level(logging.DEBUG, "game.render.skin")
    player = sit(f"{game}:8589934591", size=(360, 640), style="cyberpunk")
    for key in ("M", "Page Down", "Page Down", "F1"):
        player.key(key)
        check_modern(player)
    assert caplog.messages == []
    text = str(list(player.chrome.panel.blocks()))
    assert all(option.title in text for option in player.game.rules.known_options)
    assert "Ctrl+Z" in text


def test_the_header_keeps_its_words_while_they_fit_and_then_gives_the_plate_a_row(sit):
    def header(width):
        player = sit(size=(width, 700))
        player.look()
        buttons = player.chrome.header.sheet.buttons[1:]
        own_row = buttons[0].rect.top > player.chrome.header.plate.top
        return sum(not button.tooltip for button in buttons), own_row

    found = [header(width) for width in (1366, 940, 800, 660, 400)]
    worded = [count for count, _ in found]
    assert worded == sorted(set(worded), reverse=True) and (worded[0], worded[-1]) == (7, 0)
    assert [own_row for _, own_row in found] == [False] * 4 + [True]


def test_one_panel_is_open_at_a_time_and_escape_never_quits(sit):
    player = sit()
    player.press("menu")
    player.press("rules")
    assert player.button("statistics") is None
    for _ in range(4):
        player.key("Esc")
    assert player.chrome.panel is None
    assert not (player.host.closed or player.host.minimised)


def test_a_press_outside_a_panel_closes_it_and_plays_no_card(sit):
    player = sit("klondike:1")
    player.press("menu")
    player.click(player.point("s"))
    assert (player.chrome.panel, player.actions) == (None, [])


def test_an_option_deals_again_and_leaves_the_menu_open(sit):
    player = sit("spider:1")
    player.press("menu")
    player.press("option:suits:2")
    assert player.game.rules.options["suits"] == 2 and isinstance(player.chrome.panel, MenuPanel)
    seed = player.game.seed
    player.press("option:suits:2")
    assert player.game.seed == seed
    player.press("option:suits:1")
    assert player.game.rules.options["suits"] == 1


@pytest.mark.parametrize(
    ("panel", "button"),
    [
        *(("looks", b) for b in ("style:retro", "felt:wine", "back:fox", "faces:jumbo")),
        *(("looks", "four_colour"), ("settings", "left_handed"), ("settings", "zoom:1.3")),
    ],
)
@pytest.mark.thorough(keep=2)
def test_a_look_changes_at_once_and_is_kept(sit, panel, button):
    name = button.partition(":")[0]

    def left_edge(player):
        return pygame.image.tobytes(
            player.look().subsurface(0, 0, 260 if panel == "settings" else 700, 700), "RGB"
        )

    player = sit("klondike:617", size=(1366, 768))
    player.press("menu")
    player.press(panel)
    before, old = left_edge(player), getattr(player.manager.settings, name)
    player.press(button)
    assert left_edge(player) != before
    assert old != getattr(player.manager.settings, name) == getattr(sit().manager.settings, name)


def test_unknown_names_in_the_settings_fall_back_alone(sit):
    player = sit(style="gothic", felt="tartan", back="gone", four_colour=True)
    assert (player.chrome.style_name, player.chrome.card_look.back) == ("steampunk", "clockwork")
    assert player.chrome.card_look.four_colour


def test_the_system_decides_contrast_and_motion_until_the_player_does(sit):
    device = Device(high_contrast=True, reduce_motion=True)
    player = sit(device=device, animation="device")
    assert (player.chrome.card_look.faces, player.stage.pace) == ("jumbo", 0)
    player = sit(device=device, animation="normal", faces="standard")
    assert (player.chrome.card_look.faces, player.stage.pace) == ("standard", 1)


def test_control_plus_and_minus_size_the_controls(sit):
    player = sit(size=(1366, 768))
    heights = []
    for key in ("Ctrl++", "Ctrl+-", "Ctrl+-"):
        player.key(key)
        heights.append(player.button("hint").rect.h)
    assert heights == [55, 48, 43]


def test_on_a_dense_screen_controls_keep_their_size_in_points(sit):
    assert sit(size=(2000, 1400), scale=2).button("hint").rect.h == 96


def test_tab_reaches_every_control_and_enter_presses_it(sit):
    player = sit("klondike:1", size=(1366, 768))
    gui = player.chrome.gui
    player.key("D")
    while gui.focus != "menu":
        player.key("Tab")
    player.key("Enter")
    assert isinstance(player.chrome.panel, MenuPanel)
    player.look()
    names = {button.name for button in player.chrome.panel_sheet.buttons if button.available()}
    visited = set()
    for _ in names:
        player.key("Tab")
        visited.add(gui.focus)
    assert visited == names
    for key in ("Down", "Left", "Left", "Down", "Right", "Space"):
        player.key(key)
    assert player.chrome.panel.name == "choose_deal"


def test_the_rules_scroll_by_wheel_key_and_finger(sit):
    player = sit(size=(800, 480))
    player.key("F1")
    player.look()
    scroller, offsets = player.chrome.panel.scroller, [0]
    x, y = scroller.rect.center
    for scroll in (
        lambda: player.send(pygame.MOUSEWHEEL, y=-1),
        lambda: player.key("Down"),
        lambda: player.drag((x, y), (x, y - 60)),
        lambda: player.key("End"),
    ):
        scroll()
        assert scroller.offset > offsets[-1]
        offsets.append(scroller.offset)
    assert offsets[-1] == scroller.furthest


def test_a_deal_is_entered_on_the_number_pad(sit):
    player = sit("spider:1,suits=2")
    player.key("F3")
    for name in ("6", "1", "8", "rub_out", "7", "open_deal"):
        player.press(name)
    assert (player.game.seed, player.game.rules.options["suits"], player.chrome.panel) == (
        617,
        2,
        None,
    )


def test_a_typed_code_is_text_and_not_commands(sit):
    player = sit("klondike:1")
    player.key("F3")
    for letter in "pyramid:55":
        player.key(letter if letter != ":" else "Shift+;")
        player.send(pygame.TEXTINPUT, text=letter)
    player.key("Backspace")
    assert (player.actions, player.chrome.panel.text) == ([], "pyramid:5")
    player.key("Enter")
    assert (player.game.rules.id, player.game.seed) == ("pyramid", 5)


def test_a_copied_link_pastes_back_to_the_same_deal(sit):
    player = sit("klondike:617,draw=3")
    player.press("menu")
    for name in ("choose_deal", "copy_link", "close"):
        player.press(name)
    assert clipboard.paste() == "cascade:klondike:617,draw=3"
    for key in ("F2", "F3", "Ctrl+V", "Enter"):
        player.key(key)
    assert (player.game.seed, player.game.rules.options["draw"]) == (617, 3)


@pytest.mark.parametrize(
    ("text", "cause"), [("0", "not between"), ("<b>poker\n", "<b>poker"), ("²", "²")]
)
def test_a_bad_code_is_named_and_changes_nothing(sit, text, cause):
    player = sit("klondike:1")
    clipboard.copy(text)
    player.key("F3")
    player.press("paste")
    player.press("open_deal")
    assert cause in player.chrome.panel.problem and player.game.seed == 1


def test_reset_asks_first_and_erases_one_variant(sit):
    player = sit("klondike:1")
    for draw in (1, 3):
        options = ruleset("klondike", {"draw": draw}).options
        player.manager.records.add(Result(str(draw), "klondike", options, 1, True, 99, 60_000, 500))
    player.key("F4")
    player.press("reset")
    player.press("reset")
    assert len(player.manager.records.results) == 2
    player.press("next")
    player.press("reset")
    player.press("erase")
    assert [result.options["draw"] for result in sit().manager.records.results] == [1]


def test_the_menu_leads_to_the_classic_table_and_quits(sit):
    player = sit()
    player.press("menu")
    player.press("classic")
    assert isinstance(player.chrome, ClassicChrome) and not player.host.closed
    player = sit()
    player.press("menu")
    player.press("quit")
    assert player.host.closed


@pytest.mark.parametrize("style", all_styles())
@pytest.mark.parametrize("size", [(1202, 704), (1366, 768), (1920, 1080)])
@pytest.mark.thorough(keep=4)
def test_on_a_laptop_the_menu_needs_no_scrolling(sit, caplog, style, size):
    caplog.set_level(logging.DEBUG, "game.render.skin")
    player = sit("klondike:1", size=size, style=style)
    player.key("M")
    check_modern(player)
    assert (player.chrome.panel.scroller.furthest, caplog.messages) == (0, [])


def test_a_panels_key_repeat_does_not_reach_the_next_table(sit):
    sit().key("M")
    player = sit(table="classic")
    for _ in range(3):
        player.send(
            pygame.KEYDOWN, key=pygame.K_SPACE, scancode=pygame.KSCAN_SPACE, mod=0, unicode=""
        )
    assert player.actions == ["draw"]


def test_the_windows_own_keys_work_while_typing(sit):
    player = sit()
    for key in ("F3", "Alt+Enter", "Ctrl+Q"):
        player.key(key)
    assert player.host.fullscreen and player.host.closed


def test_the_settings_lead_to_the_diagnostics(sit):
    player = sit()
    player.key("O")
    player.press("diagnostics")
    assert ("Data folder", str(player.folder.path)) in player.chrome.panel.blocks()
