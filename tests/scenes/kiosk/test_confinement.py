import json

import pygame
import pytest

from game.rulesets.codes import parse_code
from game.scenes.classic.menus import MENUS
from game.scenes.kiosk.corner import PRESS_SECONDS
from game.scenes.kiosk.pin import Lock, PinPad
from game.scenes.profiles import PROFILES
from game.system import clipboard

EVERY_KEY = sorted(
    {key for profile in PROFILES.values() for c in profile.commands for key in c.keys}
    | {"Alt+F4", "Alt+Tab", "Ctrl+V", "Ctrl+W"}
)


def confined(visitor):
    host = visitor.host
    return not (host.closed or host.minimised or host.fullscreen)


def names(visitor):
    visitor.look()
    return {button.name for button in visitor.chrome.gui.buttons}


@pytest.fixture(autouse=True)
def copied(monkeypatch):
    texts = []
    monkeypatch.setattr(clipboard, "copy", texts.append)
    monkeypatch.setattr(clipboard, "paste", lambda: "cascade:klondike:4242")
    return texts


@pytest.mark.parametrize("table", PROFILES)
def test_no_key_leaves_the_game(walk_up, table, copied):
    visitor = walk_up("klondike:1", table=table, size=(640, 480))
    for key in EVERY_KEY:
        visitor.key(key)
        visitor.key("Esc")
    assert confined(visitor) and copied == []


def test_the_modern_menu_offers_only_what_the_operator_does(walk_up):
    visitor = walk_up(games=("golf", "pyramid"), size=(1400, 900))
    visitor.press("menu")
    shown = names(visitor)
    for panel in ("games", "settings"):
        visitor.table.run(panel)
        shown |= names(visitor)
    assert {name for name in shown if name.startswith("game:")} == {"game:golf", "game:pyramid"}
    assert shown.isdisjoint({"quit", "copy_link", "fullscreen", "sound", "classic"})
    assert shown.isdisjoint({"copy_position", "diagnostics"})
    assert visitor.game.rules.id == "golf" and visitor.table.sounds.muted


@pytest.mark.parametrize("classic", [True, False])
def test_the_classic_table_is_the_operators_choice(walk_up, classic):
    visitor = walk_up("klondike:1", size=(1400, 900), classic=classic, sound=True)
    visitor.press("menu")
    assert ("classic" in names(visitor)) == classic
    visitor.press("settings")
    assert "sound" in names(visitor)


def test_nothing_on_the_classic_table_leaves_the_game(walk_up, copied):
    visitor = walk_up("klondike:1", table="classic")
    assert names(visitor) == {"close", *MENUS}
    for _ in range(2):
        visitor.click(visitor.chrome.parts.title.center, touch=True)
    visitor.press("close")
    assert names(visitor) - {"close", *MENUS} == {"reopen", "modern"}
    visitor.key("Ctrl+Q")
    assert confined(visitor) and copied == []


@pytest.mark.parametrize("table", PROFILES)
def test_a_deal_is_chosen_by_finger_and_never_by_link(walk_up, table):
    visitor = walk_up("klondike:1", table=table)
    visitor.key("F3")
    assert names(visitor).isdisjoint({"paste", "copy"})
    visitor.press("9")
    visitor.press("clear")
    visitor.key("Ctrl+V")
    for letter in "golf:":
        visitor.send(pygame.TEXTINPUT, text=letter)
    for digit in "617":
        visitor.press(digit)
    visitor.press("open_deal" if "open_deal" in names(visitor) else "ok")
    assert (visitor.game.rules.id, visitor.game.seed) == ("klondike", 617)


def test_what_is_dropped_on_it_is_not_opened(walk_up, tmp_path):
    save = tmp_path / "save.json"
    save.write_text(json.dumps({"format": 1, "ruleset": "golf", "seed": 2, "actions": []}))
    visitor = walk_up("klondike:1")
    visitor.send(pygame.DROPFILE, file=str(save))
    visitor.send(pygame.DROPTEXT, text="cascade:golf:2")
    assert visitor.game.rules.id == "klondike"


@pytest.mark.parametrize("table", PROFILES)
def test_one_tap_plays_a_card(walk_up, table):
    rules = parse_code("klondike").rules
    seed, move = next(
        (seed, move)
        for seed in range(1, 50)
        for move in rules.moves(rules.deal(seed))
        if move.target in rules.foundations
    )
    visitor = walk_up(f"klondike:{seed}", table=table)
    visitor.click(visitor.point(move.source), touch=True)
    assert visitor.actions == [f"{move.source}-f1"]


def hold(visitor, point, seconds=PRESS_SECONDS + 0.1):
    visitor.down(point, touch=True)
    visitor.wait(seconds)
    visitor.up(point, touch=True)


def enter(visitor, pin):
    for digit in pin:
        visitor.press(digit)
    visitor.press("leave")


@pytest.mark.parametrize("table", PROFILES)
@pytest.mark.parametrize("corner", [(8, 8), (885, 15), (8, 592), (892, 592)])
@pytest.mark.thorough(keep=3)
def test_the_pin_leaves_from_any_corner(walk_up, table, corner):
    visitor = walk_up("klondike:1", table=table, pin="0451")
    before = names(visitor)
    hold(visitor, corner)
    assert names(visitor) == before, "the button under the finger was pressed"
    enter(visitor, "0451")
    assert visitor.host.closed and not visitor.host.restarting
    assert walk_up().program.attract, "the visit outlasted the operator's leaving"


def test_the_pin_leaves_from_the_attract_mode(walk_up):
    visitor = walk_up("golf:1", pin="0451")
    visitor.until(lambda: visitor.program.attract)
    hold(visitor, (8, 592))
    for key in (*"0451", "Enter"):
        visitor.key(key)
    assert visitor.host.closed


def test_only_a_long_still_press_in_a_corner_asks_for_the_pin(walk_up):
    visitor = walk_up("klondike:1", pin="0451", idle_seconds=120)
    hold(visitor, (8, 592), PRESS_SECONDS - 0.5)
    visitor.wait(1)
    hold(visitor, (450, 592))
    visitor.down((8, 592), touch=True)
    visitor.move((200, 592), touch=True)
    visitor.wait(PRESS_SECONDS + 1)
    assert visitor.program.prompt is None


def test_without_a_pin_there_is_no_way_out(walk_up):
    visitor = walk_up("klondike:1")
    hold(visitor, (8, 592))
    assert visitor.program.prompt is None


def test_a_wrong_pin_bars_even_the_right_one_for_a_while_and_closing_does_not_help(walk_up):
    visitor = walk_up("klondike:1", pin="0451", idle_seconds=120)
    hold(visitor, (8, 592))
    for wait in (2.1, 4.1, 0):
        enter(visitor, "1111")
        visitor.wait(wait)
    visitor.press("close")
    hold(visitor, (8, 592))
    enter(visitor, "0451")
    assert not visitor.host.closed
    visitor.wait(5)
    enter(visitor, "0451")
    assert visitor.host.closed


def test_the_wait_doubles_up_to_five_minutes():
    lock, waits = Lock("0451"), []
    for _ in range(10):
        assert not lock.opens_to("451")
        waits.append(lock.seconds_barred)
        while lock.seconds_barred:
            lock.step()
    assert waits == [2, 4, 8, 16, 32, 64, 128, 256, 300, 300]


def test_a_pad_left_open_closes_and_the_visit_still_ends(walk_up):
    visitor = walk_up("klondike:1", pin="0451")
    hold(visitor, (8, 592))
    assert isinstance(visitor.program.prompt, PinPad)
    visitor.wait(40)
    assert visitor.program.attract and confined(visitor)
