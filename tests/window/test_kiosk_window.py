"""The kiosk in a real window, under a window manager that would gladly close it."""

import ctypes
import signal
from contextlib import contextmanager
from pathlib import Path

import pygame
import pytest

from game.cli.main import run
from tests.programs import needs
from tests.rigs.touch_screen import touch_screen
from tests.waiting import eventually
from tests.window.conftest import Program


class SaverInfo(ctypes.Structure):
    _fields_ = [
        ("window", ctypes.c_ulong),
        ("state", ctypes.c_int),
        ("kind", ctypes.c_int),
        ("ms_to_go", ctypes.c_ulong),
        ("ms_idle", ctypes.c_ulong),
        ("rest", ctypes.c_long * 8),
    ]


class CursorImage(ctypes.Structure):
    _fields_ = [
        ("place", ctypes.c_short * 2),
        ("size", ctypes.c_ushort * 2),
        ("hot_spot", ctypes.c_ushort * 2),
        ("serial", ctypes.c_ulong),
        ("pixels", ctypes.POINTER(ctypes.c_ulong)),
    ]


@contextmanager
def connected(display):
    x11 = ctypes.CDLL("libX11.so.6")
    x11.XOpenDisplay.restype = ctypes.c_void_p
    connection = ctypes.c_void_p(x11.XOpenDisplay(display.encode()))
    yield x11, connection
    x11.XCloseDisplay(connection)


def ask_to_close(display, window):
    """As a window manager does for its close button."""
    with connected(display) as (x11, connection):
        protocols, delete = (
            x11.XInternAtom(connection, name, False)
            for name in (b"WM_PROTOCOLS", b"WM_DELETE_WINDOW")
        )
        message = (ctypes.c_long * 24)(33, 0, 0, 0, int(window), protocols, 32, delete)
        x11.XSendEvent(connection, ctypes.c_ulong(int(window)), False, ctypes.c_long(0), message)


def pointer_shows(display):
    fetch = ctypes.CDLL("libXfixes.so.3").XFixesGetCursorImage
    fetch.restype = ctypes.POINTER(CursorImage)
    with connected(display) as (_, connection):
        image = fetch(connection).contents
        return any(pixel >> 24 & 255 for pixel in image.pixels[: image.size[0] * image.size[1]])


def blanks_when_idle(display):
    """With the server told to blank after one second."""
    with connected(display) as (x11, connection):
        x11.XSetScreenSaver(connection, 1, 0, 1, 1)
        x11.XResetScreenSaver(connection)  # The idle time now starts with the server's timer.
        info, root = SaverInfo(), ctypes.c_ulong(x11.XDefaultRootWindow(connection))

        def blank():
            ctypes.CDLL("libXss.so.1").XScreenSaverQueryInfo(connection, root, ctypes.byref(info))
            return info.state == 1

        # `ms_to_go` reaches zero before the timer fires, so it cannot end the wait.
        eventually(lambda: blank() or info.ms_idle > 2500, "the server's second run out")
        x11.XSync(connection, False)  # The server runs its timers between requests.
        blanked = blank()
        x11.XSetScreenSaver(connection, 0, 0, 1, 1)
        x11.XResetScreenSaver(connection)
        return blanked


def test_no_key_and_no_window_manager_ends_it_but_sigterm_saves_and_does(launch, display):
    program = launch("--kiosk", "klondike:617")
    screen = tuple(map(int, program.xdotool("getdisplaygeometry").split()))
    program.save_with(0)
    program.key("alt+F4", "ctrl+q", "F11", "alt+Return", "alt+Tab", "super+d", "ctrl+alt+Right")
    ask_to_close(display, program.window)
    program.key("Escape", "d")
    program.save_with(1)
    assert program.size == screen
    program.key("d")
    program.save_with(2)
    assert program.stop() == 1  # Only the operator's Quit may lead to a login prompt.
    assert program.stored("games/klondike.json")["actions"] == ["draw", "draw"]
    assert program.stored("settings.json") is None


def test_outside_a_kiosk_the_window_managers_close_saves_and_quits(launch, display):
    program = launch("klondike:617")
    program.key("d")
    program.save_with(1)
    ask_to_close(display, program.window)
    assert program.process.wait(60) == 0


def test_a_fatal_fault_ends_it_without_pygames_shutdown_which_can_hang(launch, capfd):
    program = launch("--kiosk", "klondike:617")
    program.key("d")
    program.save_with(1)
    assert program.stop(signal.SIGSEGV) == -signal.SIGSEGV
    assert "Fatal Python error: Segmentation fault" in capfd.readouterr().err


@pytest.mark.parametrize("kiosk", [True, False])
def test_only_a_kiosk_hides_the_pointer_and_keeps_the_screen_awake(launch, display, kiosk):
    program = launch("klondike:617", *["--kiosk"] * kiosk)
    program.save_with(0)
    program.xdotool("mousemove", "--window", program.window, 300, 500)
    program.eventually(lambda: pointer_shows(display) != kiosk, "the pointer as it should be")
    assert blanks_when_idle(display) != kiosk


def test_left_alone_it_clears_the_visit_and_a_click_deals_afresh(launch, tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data/kiosk.toml").write_text("idle_seconds = 5")
    program = launch("--kiosk", "klondike:4000000")
    program.key("d")
    program.save_with(1)
    program.eventually(lambda: not program.stored("games/klondike.json"), "the reset", 180)
    program.click((600, 60))
    assert program.save_with(0)["seed"] != 4_000_000


def test_a_mistake_stays_on_the_screen_until_a_keyboard_leaves_it(display, tmp_path, capfd):
    (tmp_path / "data").mkdir()
    (tmp_path / "data/kiosk.toml").write_text("sound = 11")
    program = Program(display, tmp_path / "data", ["--kiosk"])
    try:
        eventually(lambda: program.picture().get_at((5, 5))[:3] > (0, 0, 0), "the notice")
        program.click((5, 5))
        program.key("Escape")
        assert program.process.poll() is None and "sound: 11 is not" in capfd.readouterr().err
        program.key("ctrl+q")
        assert program.process.wait(60) == 2
    finally:
        program.stop(signal.SIGKILL)


def test_it_waits_for_its_display_and_turns_picture_and_touches_together(tmp_path):
    needs("Xorg", "xwd")
    (tmp_path / "kiosk.toml").write_text('games = ["golf:7"]\nclassic = false\nrotate = 270')
    shot = ["screenshot", "golf:7", str(tmp_path / "a.png"), "--kiosk", "--size=480x800"]
    assert run([*shot, f"--data-dir={tmp_path}"]) == 0
    title, game = pygame.Rect(20, 10, 440, 70), (240, 500)
    expected = pygame.image.load(tmp_path / "a.png").subsurface(title)
    number = next(n for n in range(400, 600) if not Path(f"/tmp/.X11-unix/X{n}").exists())
    program = Program(f":{number}", tmp_path, ["--kiosk"])
    try:
        eventually((tmp_path / "cascade.log").exists, "that it is waiting")
        with touch_screen(800, 480, number) as screen:
            screen.mount(270)

            def upright():
                shown = screen.picture().subsurface(title)
                return pygame.image.tobytes(shown, "RGB") == pygame.image.tobytes(expected, "RGB")

            eventually(upright, "the title")
            screen.tap(game)
            # Anywhere but on the game's picture, it would have dealt at random or not at all.
            assert program.save_with(0, "golf")["seed"] == 7
    finally:
        program.stop(signal.SIGKILL)
