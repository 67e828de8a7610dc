"""Real key presses, under real layouts."""

import signal
import subprocess

import pytest

from tests.programs import needs
from tests.window.conftest import SCREEN, desktop

# X's codes for the keys that a US keyboard marks so.
CTRL, F3, ENTER = 37, 69, 36
CODES = {"6": 15, "=": 21, "Q": 24, "W": 25, "Y": 29, "D": 40, "Z": 52, "C": 54, "V": 55}


def press(program, *keys):
    codes = [CODES.get(key, key) for key in keys]
    downs = [word for code in codes for word in ("keydown", code)]
    program.xdotool(*downs, *(word for code in codes[::-1] for word in ("keyup", code)))


@pytest.fixture(scope="module")
def own_display():
    """A layout would outlast its test on the shared one."""
    needs("setxkbmap")
    with desktop(SCREEN) as name:
        yield name


@pytest.fixture
def under(launch, own_display):
    def under(layout):
        subprocess.run(["setxkbmap", "-display", own_display, layout], check=True)
        program = launch("klondike:1", on=own_display)
        program.save_with(0)
        return program

    return under


@pytest.mark.parametrize("layout", ["ru", "gr", "il", "ara"])
def test_letter_shortcuts_work_with_no_latin_letters(under, layout):
    program = under(layout)
    for keys, count in ((["D"], 1), ([CTRL, "Z"], 0), ([CTRL, "Y"], 1)):
        press(program, *keys)
        program.save_with(count)
    press(program, CTRL, "Q")
    assert program.process.wait(60) == 0


def test_a_link_is_pasted_under_a_russian_layout(under):
    program = under("ru")
    press(program, CTRL, "C")
    program.key("F2")
    program.eventually(lambda: program.save_with(0)["seed"] != 1, "another deal")
    for keys in ([F3], [CTRL, "V"], [ENTER]):
        press(program, *keys)
    program.eventually(lambda: program.save_with(0)["seed"] == 1, "the copied deal")


def test_french_keys_go_by_what_is_printed_on_them(under):
    program = under("fr")
    press(program, "D")
    program.save_with(1)
    press(program, CTRL, "W")
    program.save_with(0)
    for key, zoom in (("6", 0.9), ("=", 1.0)):
        press(program, CTRL, key)
        program.eventually(lambda z=zoom: program.stored("settings.json").get("zoom") == z, "zoom")


def hold(program, keys, seconds=1.0):
    """Long enough for X to repeat the key."""
    program.xdotool("keydown", keys, "sleep", seconds, "keyup", keys)


def test_held_undo_repeats_on_the_table_and_not_behind_a_panel(launch):
    program = launch("klondike:1")
    program.save_with(0)
    program.key(*"d" * 9)
    hold(program, "d")
    program.key("m")
    hold(program, "ctrl+z")
    program.key("Escape", "Escape")
    # Files are written in order, so once this key's setting is stored, every earlier move is too.
    program.key("ctrl+minus")
    program.eventually(lambda: program.stored("settings.json").get("zoom") == 0.9, "the zoom")
    assert len(program.stored("games/klondike.json")["actions"]) == 9
    for keys, count in (("ctrl+z", 0), ("ctrl+y", 10)):
        program.xdotool("keydown", keys)
        try:
            program.save_with(count)
        finally:
            program.xdotool("keyup", keys)


@pytest.mark.parametrize("table", [(), ("--classic",)])
def test_a_number_typed_straight_after_f3_loses_no_digit(launch, table):
    program = launch("klondike:1", *table)
    # While it is stopped the keys queue up, so that one turn of its loop takes them all.
    program.process.send_signal(signal.SIGSTOP)
    program.xdotool("key", "--delay", 1, "F3", "4", "2", "7", "Return")
    program.process.send_signal(signal.SIGCONT)

    def seeds():
        saves = (program.data / "games").glob("*.json")
        return [program.stored(f"games/{path.name}")["seed"] for path in saves]

    program.eventually(lambda: 427 in seeds(), "the deal")
