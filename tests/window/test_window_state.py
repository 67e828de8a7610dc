"""The window under a real window manager."""

import json
import subprocess

import pygame
import pytest

from tests.player import Player
from tests.programs import needs
from tests.window.conftest import SCREEN, desktop


def state(program):
    return program.run("xprop", "-id", program.window, "_NET_WM_STATE")


def ask(program, change):
    needs("wmctrl", "xprop")
    program.run("wmctrl", "-i", "-r", program.window, "-b", change)


def has_stored(program, **wanted):
    program.eventually(lambda: wanted.items() <= program.stored("settings.json").items(), wanted)


def frame(program):
    needs("xwininfo", "xprop")
    lines = (
        line.partition(":") for line in program.run("xwininfo", "-id", program.window).splitlines()
    )
    info = {name.strip(): value for name, _, value in lines}
    x, y = (int(info[f"Absolute upper-left {axis}"]) for axis in "XY")
    extents = program.run("xprop", "-id", program.window, "_NET_FRAME_EXTENTS").partition("=")[2]
    left, right, top, bottom = map(int, extents.split(","))
    width, height = program.size
    return pygame.Rect(x - left, y - top, width + left + right, height + top + bottom)


def is_on_screen(program):
    return pygame.Rect((0, 0), SCREEN).contains(frame(program))


def test_a_maximised_window_comes_back_so_and_keeps_its_own_size(launch):
    program = launch("klondike:1", "--size", "800x600")
    ask(program, "add,maximized_vert,maximized_horz")
    has_stored(program, maximised=True, window_size=[800, 600])
    assert program.stop() == 0

    program = launch()
    program.eventually(lambda: "MAXIMIZED" in state(program), "it maximised")
    assert is_on_screen(program)
    program.key("F11")
    program.eventually(lambda: program.size == SCREEN, "full screen")
    program.key("F11", "d")
    program.save_with(1)  # So it has done with F11, and its own maximising cannot come after ours.
    program.eventually(lambda: program.size[0] == SCREEN[0] and program.size != SCREEN, "it back")
    ask(program, "remove,maximized_vert,maximized_horz")
    program.eventually(lambda: program.size == (800, 600), "its own size")
    has_stored(program, maximised=False, window_size=[800, 600])


@pytest.mark.parametrize("size", [(3000, 2000), SCREEN, (500, 2000)])
def test_a_size_too_large_for_the_screen_is_cut_to_fit_with_its_frame(launch, tmp_path, size):
    (tmp_path / "data").mkdir()
    (tmp_path / "data/settings.json").write_text(json.dumps({"window_size": size}))
    program = launch("freecell:1")
    program.eventually(lambda: is_on_screen(program), "it all", timeout=10)
    assert frame(program).height == SCREEN[1]


def test_it_reopens_where_it_was_left_and_does_not_creep(launch):
    program = launch("freecell:1", "--size", "700x500")
    program.xdotool("windowmove", "--sync", program.window, 611, 77)
    left = frame(program)
    for _ in range(2):
        assert program.stop() == 0
        program = launch()
        assert frame(program) == left


@pytest.mark.parametrize("place", [(2500, 100), (-900, -900), (1300, 800), (10**12, 0)])
def test_a_place_that_is_no_longer_on_a_screen_hides_none_of_it(launch, tmp_path, place):
    (tmp_path / "data").mkdir()
    stored = {"window_size": (700, 500), "window_place": place}
    (tmp_path / "data/settings.json").write_text(json.dumps(stored))
    program = launch("freecell:1")
    assert is_on_screen(program) and program.size == (700, 500)


@pytest.mark.parametrize("settled", [False, True])
def test_one_press_of_f11_follows_the_window_managers_full_screen(launch, settled):
    program = launch("freecell:1", "--size", "800x600")
    ask(program, "add,fullscreen")
    program.eventually(lambda: program.size == SCREEN, "full screen")
    if settled:
        has_stored(program, fullscreen=True, window_size=[800, 600])
    program.key("F11")
    program.eventually(lambda: program.size == (800, 600), "the window again", timeout=10)

    program.key("F11")
    program.eventually(lambda: program.size == SCREEN, "full screen")
    has_stored(program, fullscreen=True)  # Or the wait below could be ended by an older file.
    ask(program, "remove,fullscreen")
    program.eventually(lambda: "FULLSCREEN" not in state(program), "the window again")
    has_stored(program, fullscreen=False)
    program.key("F11")
    program.eventually(lambda: program.size == SCREEN, "full screen", timeout=10)
    assert program.stop() == 0
    has_stored(program, window_size=[800, 600])


@pytest.mark.parametrize(
    ("screen", "dpi", "scale"), [((3840, 2160), 96, 2), ((2560, 1440), 144, 1.5), (SCREEN, 96, 1)]
)
def test_controls_are_scaled_on_x11_and_clicks_land(launch, solver, screen, dpi, scale):
    needs("xrdb")
    size = 1300, 840
    twin = Player(solver, None, "klondike:1", size=size, scale=scale)
    with desktop(screen) as display:
        xrdb = ["xrdb", "-display", display, "-nocpp", "-merge"]
        subprocess.run(xrdb, input=f"Xft.dpi: {dpi}\n", text=True, check=True)
        program = launch("klondike:1", "--size", "{}x{}".format(*size), on=display)
        program.save_with(0)
        program.click(twin.point("s"))
        program.save_with(1)
        program.click(twin.button("undo").rect.center)
        program.save_with(0)
        assert program.stop() == 0
