"""Keys as SDL reports them from a real keyboard, with their scancodes."""

import pygame
import pytest
from pygame.event import Event

from game.system import sdl
from game.ui.input.keys import key_name

CTRL = pygame.KMOD_LCTRL


@pytest.mark.parametrize(
    ("letter", "place", "name"),
    [
        ("я", pygame.KSCAN_Z, "Ctrl+Z"),
        ("ζ", pygame.KSCAN_Z, "Ctrl+Z"),
        ("ז", pygame.KSCAN_Z, "Ctrl+Z"),
        ("z", pygame.KSCAN_Y, "Ctrl+Z"),  # German.
        ("z", pygame.KSCAN_W, "Ctrl+Z"),  # French.
        (";", pygame.KSCAN_Z, "Ctrl+;"),  # Dvorak, which has a Z elsewhere.
        ("6", pygame.KSCAN_6, "Ctrl+6"),
    ],
)
def test_a_key_is_named_by_its_latin_letter_or_else_by_its_place(sit, letter, place, name):
    sit("golf:1")
    assert key_name(Event(pygame.KEYDOWN, key=ord(letter), scancode=place, mod=CTRL)) == name


def hold(player, name, times, mod=0):
    """pygame repeats a held key as further presses."""
    place = getattr(pygame, f"KSCAN_{name}")
    details = {"key": pygame.key.key_code(name.lower()), "scancode": place, "mod": mod}
    for _ in range(times):
        player.send(pygame.KEYDOWN, unicode="", **details)
        player.look()
    player.send(pygame.KEYUP, unicode="", **details)


@pytest.fixture
def player(sit):
    player = sit("klondike:1")
    for _ in range(10):
        hold(player, "D", 3)
    assert len(player.actions) == 10
    return player


def test_only_undo_and_redo_repeat_on_the_table(player):
    hold(player, "Z", 6, CTRL)
    assert len(player.actions) == 4
    hold(player, "Y", 3, CTRL)
    assert len(player.actions) == 7


def test_undo_does_not_repeat_behind_a_panel(player):
    hold(player, "M", 4)
    assert player.chrome.panel.name == "menu"
    hold(player, "Z", 6, CTRL)
    assert len(player.actions) == 9


def test_the_classic_table_takes_a_held_key_once(sit):
    player = sit("klondike:1", table="classic")
    hold(player, "SPACE", 4)
    hold(player, "F10", 2)
    assert player.actions == ["draw"] and player.chrome.menus.open


def test_a_held_key_repeats_in_a_field(player):
    player.key("F3")
    player.look()
    player.send(pygame.TEXTINPUT, text="123456")
    hold(player, "BACKSPACE", 4)
    fields = [one.node for one, _ in player.table.report().nodes if one.node.role == "field"]
    assert [field.text for field in fields] == ["12"]


@pytest.mark.parametrize("table", ["modern", "classic"])
def test_an_input_method_gets_keys_only_while_a_field_is_open(sit, table):
    is_on = sdl._library("base", "SDL2").SDL_IsTextInputActive
    player = sit("klondike:1", table=table)
    states = [is_on()]
    for key in ("F3", "Esc", "F4"):
        player.key(key)
        states.append(is_on())
    assert states == [0, 1, 0, 0]
