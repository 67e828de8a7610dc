"""The real window."""

import os
from typing import Final

import pygame

from game.app.screen import Screen
from game.engine.errors import InputError
from game.render import art
from game.storage.folder import Folder
from game.storage.settings import LARGEST_SIDE, SMALLEST_SIDE, Preferences, Settings
from game.system.x11 import has_window_manager

_FIRST_SIZE: Final = (1366, 860)
_SHARE_OF_DESKTOP: Final = 0.88
_HEADLESS_DRIVERS: Final = ("offscreen", "dummy")
_HINTS: Final = {
    # Windows would otherwise stretch a blurred picture on a scaled screen.
    "SDL_WINDOWS_DPI_SCALING": "1",
    # The click that brings the window forward is a click on a card too.
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    "SDL_VIDEO_X11_WMCLASS": "cascade",
    "SDL_VIDEO_WAYLAND_WMCLASS": "cascade",
    # Where libdecor is installed, SDL would switch to it late under cage, and hang.
    "SDL_VIDEO_WAYLAND_PREFER_LIBDECOR": "1",
    # QUIT then means a signal or a lost display, which even a kiosk obeys.
    "SDL_QUIT_ON_LAST_WINDOW_CLOSE": "0",
    "SDL_ALLOW_ALT_TAB_WHILE_GRABBED": "0",
    "SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS": "0",
}


def start_video() -> None:
    """Raises if there is no display, where SDL would quietly draw to nothing."""
    named = os.environ.get("SDL_VIDEODRIVER")
    for name, value in _HINTS.items():
        os.environ.setdefault(name, value)
    try:
        pygame.display.init()
    except pygame.error as error:
        raise InputError(f"there is no display to play on ({error})") from error
    driver = pygame.display.get_driver()
    if driver in _HEADLESS_DRIVERS and not named:
        raise InputError("there is no display to play on (the other commands need none)")
    if driver == "x11":
        # Without a GPU the accelerated path costs 38 ms a frame and 110 MB; Wayland needs it.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    pygame.font.init()


class Window(Screen):
    """Keeps its size and full-screen state in the preferences, and measures in pixels."""

    def __init__(
        self, preferences: Preferences[Settings], size: tuple[int, int] | None, fullscreen: bool
    ) -> None:
        super().__init__()
        self._preferences = preferences
        self._size_to_restore: tuple[int, int] | None = None
        remembered = preferences.now
        self._window = pygame.Window(
            "Cascade", size or _fitted(remembered.window_size), resizable=True, allow_high_dpi=True
        )
        self._window.minimum_size = SMALLEST_SIDE, SMALLEST_SIDE
        self._window.set_icon(art.app_icon(128))
        self._set_fullscreen(fullscreen or (remembered.fullscreen and size is None))
        self.surface, self.size = self._window.get_surface(), (0, 0)
        self.refresh()

    def refresh(self) -> bool:
        before = self.surface, self.size
        self.surface = self._window.get_surface()
        self.size = self.surface.size
        self.scale = self.size[0] / max(1, self._window.size[0])
        self._remember_size()
        return before != (self.surface, self.size)

    def toggle_fullscreen(self) -> None:
        self._set_fullscreen(not self._preferences.now.fullscreen)

    def minimise(self) -> None:
        self._window.minimize()

    def flip(self) -> None:
        self._window.flip()

    def _remember_size(self) -> None:
        size = self._window.size
        if (
            not self._preferences.now.fullscreen
            and min(size) >= SMALLEST_SIDE
            and max(size) <= LARGEST_SIDE
        ):
            self._preferences.change(window_size=size)

    def _set_fullscreen(self, fullscreen: bool) -> None:
        self._preferences.change(fullscreen=fullscreen)
        window = self._window
        if not fullscreen:
            window.set_windowed()
            if self._size_to_restore:
                window.size, self._size_to_restore = self._size_to_restore, None
                window.position = pygame.WINDOWPOS_CENTERED
            return
        if pygame.display.get_driver() == "x11" and not has_window_manager():
            # SDL would only ask a window manager, and then draw as if it had been obeyed.
            self._size_to_restore = window.size
            window.size, window.position = pygame.display.get_desktop_sizes()[0], (0, 0)
        window.set_fullscreen(desktop=True)


class KioskWindow(Window):
    """It fills the screen, keeps the keyboard from the window manager, and cannot be closed."""

    def __init__(self) -> None:
        screen_size = pygame.display.get_desktop_sizes()[0]
        super().__init__(Preferences(Folder(None), Settings), screen_size, fullscreen=True)
        self._window.grab_keyboard = True
        pygame.mouse.set_visible(False)
        pygame.display.set_allow_screensaver(False)

    def close_requested(self) -> None:
        """Only the operator's PIN or a signal ends a kiosk."""


def _fitted(remembered: tuple[int, int] | None) -> tuple[int, int]:
    """No larger than the screen, which may have changed since the last time."""
    desktop = pygame.display.get_desktop_sizes()[0]
    share = 1 if remembered else _SHARE_OF_DESKTOP
    width, height = (
        max(SMALLEST_SIDE, min(wanted, round(room * share)))
        for wanted, room in zip(remembered or _FIRST_SIZE, desktop, strict=True)
    )
    return width, height
