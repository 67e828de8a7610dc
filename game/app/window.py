"""The real window."""

import math
import os
import sys
from time import monotonic
from typing import Final

import pygame
from pygame.event import Event

from game.app.fatal_signals import end_on_fatal_signals
from game.app.placing import fitted_size, kept_inside, screen_showing
from game.app.rotation import Rotation
from game.app.screen import Screen
from game.engine.errors import InputError
from game.render import art
from game.storage.files.folder import Folder
from game.storage.settings import LARGEST_SIDE, SMALLEST_SIDE, Preferences, Settings
from game.system.sdl import borders, show_areas, work_areas
from game.system.windows_scale import measure_again
from game.system.x11 import WindowState, has_window_manager, screen_scale, window_state
from game.translation import N_, _

_TABLE_TITLES: Final = {"classic": N_("Solitaire")}
_SETTLING_SECONDS: Final = 0.3
_CHANGES: Final = (
    pygame.WINDOWSIZECHANGED,
    pygame.WINDOWMOVED,
    pygame.WINDOWMAXIMIZED,
    pygame.WINDOWMINIMIZED,
    pygame.WINDOWRESTORED,
)
HEADLESS_DRIVERS: Final = ("offscreen", "dummy")
_READER_FIRST: Final = sys.platform in ("win32", "darwin")
"""These systems need the screen reader's link to be made before the window is shown."""
_HINTS: Final = {
    # Windows would otherwise stretch a blurred picture on a scaled screen.
    "SDL_WINDOWS_DPI_SCALING": "1",
    # The click that brings the window forward is a click on a card too.
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
    "SDL_MAC_CTRL_CLICK_EMULATE_RIGHT_CLICK": "1",
    # Vsync applies only where SDL shows the surface through a renderer: on macOS and Wayland.
    "SDL_RENDER_VSYNC": "1",
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    "SDL_VIDEO_X11_WMCLASS": "cascade",
    "SDL_VIDEO_WAYLAND_WMCLASS": "cascade",
    # Choose libdecor from the start. Otherwise SDL switches to it later under cage, and hangs.
    "SDL_VIDEO_WAYLAND_PREFER_LIBDECOR": "1",
    # With this off, QUIT means only a signal or a lost display, which even a kiosk obeys.
    "SDL_QUIT_ON_LAST_WINDOW_CLOSE": "0",
    "SDL_ALLOW_ALT_TAB_WHILE_GRABBED": "0",
    "SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS": "0",
}


def start_video() -> None:
    """Start SDL's video. Raise InputError if there is no display, which SDL would not report."""
    end_on_fatal_signals()
    named = os.environ.get("SDL_VIDEODRIVER")
    for name, value in _HINTS.items():
        os.environ.setdefault(name, value)
    try:
        pygame.display.init()
    except pygame.error as error:
        raise InputError(f"there is no display to play on ({error})") from error
    driver = pygame.display.get_driver()
    if driver in HEADLESS_DRIVERS and not named:
        raise InputError("there is no display to play on (the other commands need none)")
    if driver == "x11":
        # Without a GPU, acceleration costs 38 ms a frame and 110 MB. Only X11 can do without it.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    pygame.font.init()


class Window(Screen):
    """A window that keeps its size, place and state as preferences. `size` is in real pixels."""

    def __init__(
        self, preferences: Preferences[Settings], size: tuple[int, int] | None, fullscreen: bool
    ) -> None:
        super().__init__()
        self._preferences = preferences
        self._size_to_restore: tuple[int, int] | None = None
        self._on_x11 = pygame.display.get_driver() == "x11"
        self._unmanaged = self._on_x11 and not has_window_manager()
        self._own_scale = screen_scale(pygame.display.get_desktop_sizes()[0]) if self._on_x11 else 1
        """The scale that Cascade must apply itself, because X11 does not scale windows."""
        self._changed_at: float | None = None
        self._asked_at = -math.inf
        self._minimised = False
        remembered = preferences.now
        self._maximised = remembered.maximised and size is None
        rooms = work_areas()
        display = screen_showing(remembered.window_place, remembered.window_size, rooms)
        place = None if size or display is None else remembered.window_place
        display = display if place and display else 0
        self._window = pygame.Window(
            self.title_words,
            size or fitted_size(remembered.window_size, self._own_scale, rooms[display]),
            place or pygame.WINDOWPOS_UNDEFINED,
            resizable=True,
            allow_high_dpi=True,
            hidden=_READER_FIRST,
        )
        self._reader_due = pygame.display.get_driver() not in HEADLESS_DRIVERS
        if _READER_FIRST:
            self._connect_reader()
            self._window.show()
        self._window.minimum_size = SMALLEST_SIDE, SMALLEST_SIDE
        # pygame has just set its own icon, which on a Mac replaces the bundle's in the Dock.
        self._window.set_icon(art.app_icon(512 if sys.platform == "darwin" else 128))
        if size is None:
            _keep_on_screen(self._window, place, rooms[display])
        self._remember_size()
        preferences.change(maximised=self._maximised)
        if self._maximised:
            self._window.maximize()
        self._set_fullscreen(fullscreen or (remembered.fullscreen and size is None))
        self.surface, self.size = self._window.get_surface(), (0, 0)
        self._take_rate_of(display)
        self.refresh()

    @property
    def pointer_scale(self) -> float:
        return self.scale / self._own_scale

    @property
    def title_words(self) -> str:
        title = _TABLE_TITLES.get(self._preferences.now.table)
        return _(title) if title else "Cascade"

    @property
    def desktop_place(self) -> tuple[pygame.Rect, bool]:
        return pygame.Rect(self._window.position, self.size), self._window.focused

    def refresh(self) -> bool:
        before = self.surface, self.size
        self.surface = self._window.get_surface()
        self.size = self.surface.size
        self.scale = self._own_scale * self.size[0] / max(1, self._window.size[0])
        return before != (self.surface, self.size)

    def observe(self, event: Event) -> None:
        if event.type == pygame.WINDOWSIZECHANGED and pygame.display.get_driver() == "windows":
            measure_again(self._window.handle)  # The display's scale may have changed.
            self.refresh()
        if event.type == pygame.WINDOWDISPLAYCHANGED:
            self._take_rate_of(event.display_index)
        elif event.type in _CHANGES:
            self._changed_at = monotonic()
            if event.type not in (pygame.WINDOWSIZECHANGED, pygame.WINDOWMOVED):
                self._minimised = event.type == pygame.WINDOWMINIMIZED
            if event.type in (pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED):
                self._maximised = event.type == pygame.WINDOWMAXIMIZED

    def remember(self) -> None:
        """Save the window's size, place and state, once they have stopped changing.

        A new size arrives separately from its cause, such as being maximised.
        """
        if self._changed_at is None or self._minimised:
            return
        if not self.closed and monotonic() - self._changed_at < _SETTLING_SECONDS:
            return
        self._changed_at = None
        state = self._state()
        if state.fullscreen != self._preferences.now.fullscreen and self._on_x11:
            # SDL does not notice when the window manager switches full screen.
            self._set_fullscreen(state.fullscreen)
            pygame.event.post(Event(pygame.WINDOWEXPOSED))  # Make an idle scene redraw.
        if not state.fullscreen:
            self._preferences.change(maximised=state.maximised)
            if not state.maximised:
                self._remember_size()
                self._remember_place()

    def toggle_fullscreen(self) -> None:
        fullscreen = self._state().fullscreen
        if fullscreen != self._preferences.now.fullscreen:
            # SDL can leave full screen only if it knows that the window is in it.
            self._set_fullscreen(fullscreen)
        self._set_fullscreen(not fullscreen)
        self._asked_at = monotonic()

    def quit(self) -> None:
        super().quit()
        if self._minimised and not self.closed:
            self._window.restore()  # The player must see the question about quitting.
            self._window.focus()

    def minimise(self) -> None:
        self._window.minimize()

    def present(self, repainted: list[pygame.Rect]) -> None:
        whole = self.surface.get_rect()
        self._show([area.clip(whole) for area in repainted])

    def flip(self) -> None:
        self._show([])

    def _show(self, areas: list[pygame.Rect]) -> None:
        """Hand these areas to the window system, or the whole picture if none is given."""
        if self._window.title != self.title_words:
            self._window.title = self.title_words
        if not (areas and show_areas(self._window, areas)):
            self._window.flip()
        self._connect_reader()

    def _connect_reader(self) -> None:
        if self._reader_due:
            self._reader_due = False
            self.reader.connect(self._window.handle)

    def _state(self) -> WindowState:
        """The window's real state. Just after we ask for a change, assume that it will happen."""
        asked = self._preferences.now.fullscreen
        if self._unmanaged or monotonic() - self._asked_at < _SETTLING_SECONDS:
            return WindowState(asked, self._maximised)
        if self._on_x11 and (state := window_state(self._window.handle)):
            return state
        fills_a_screen = self._window.size in pygame.display.get_desktop_sizes()
        return WindowState(asked or (fills_a_screen and not self._maximised), self._maximised)

    def _take_rate_of(self, display: int) -> None:
        rates = dict(enumerate(pygame.display.get_desktop_refresh_rates()))
        self.rate = rates.get(display) or Screen.rate

    def _remember_size(self) -> None:
        size = self._window.size
        if min(size) >= SMALLEST_SIDE and max(size) <= LARGEST_SIDE:
            self._preferences.change(window_size=size)

    def _remember_place(self) -> None:
        # Wayland tells no window where it is, and lets none choose.
        if pygame.display.get_driver() != "wayland":
            self._preferences.change(window_place=self._window.position)

    def _set_fullscreen(self, fullscreen: bool) -> None:
        leaving = self._preferences.now.fullscreen and not fullscreen
        self._preferences.change(fullscreen=fullscreen)
        self.has_title_bar = not (fullscreen or self._unmanaged)
        window = self._window
        if not fullscreen:
            window.set_windowed()
            if leaving and self._preferences.now.maximised:
                window.maximize()  # SDL forgets in full screen that the window was maximised.
            if self._size_to_restore:
                window.size, self._size_to_restore = self._size_to_restore, None
                window.position = pygame.WINDOWPOS_CENTERED
            return
        if self._unmanaged:
            # SDL only asks a window manager for full screen. Without one, we must resize
            # ourselves.
            self._size_to_restore = window.size
            window.size, window.position = pygame.display.get_desktop_sizes()[0], (0, 0)
        window.set_fullscreen(desktop=True)


class KioskWindow(Window):
    """A full-screen window that grabs the keyboard and cannot be closed."""

    def __init__(self) -> None:
        screen_size = pygame.display.get_desktop_sizes()[0]
        super().__init__(Preferences(Folder(None), Settings), screen_size, fullscreen=True)
        self._window.grab_keyboard = True
        pygame.mouse.set_visible(False)
        pygame.display.set_allow_screensaver(False)
        self.cut_off = False
        """Whether it was ended by a signal or by the loss of its display, and not by a person."""

    def observe(self, event: Event) -> None:
        super().observe(event)
        self.cut_off |= event.type == pygame.QUIT

    def close_requested(self) -> None:
        """Only the operator's PIN or a signal ends a kiosk."""

    def remember(self) -> None:
        """A kiosk has no size or state to save."""


class TurnedKioskWindow(KioskWindow):
    """For a screen that is mounted on its side, or upside down."""

    def __init__(self, degrees: int) -> None:
        self._rotation = Rotation(degrees)
        self._display: tuple[pygame.Surface, tuple[int, int]] | None = None
        super().__init__()

    def refresh(self) -> bool:
        display = self._window.get_surface()
        if lost := self._display != (display, display.size):
            self._display = display, display.size
            self.size = self._rotation.upright_size(display.size)
            self.surface = pygame.Surface(self.size, 0, display)
        self.scale = self._own_scale * display.width / max(1, self._window.size[0])
        return lost

    def upright(self, event: Event) -> Event:
        return self._rotation.upright_event(event, self._window.size)

    def present(self, repainted: list[pygame.Rect]) -> None:
        self._rotation.paint(self.surface, repainted, self._window.get_surface())
        self._show([])

    def flip(self) -> None:
        self.present([self.surface.get_rect()])


def kiosk_window(degrees: int) -> KioskWindow:
    return TurnedKioskWindow(degrees) if degrees else KioskWindow()


def _keep_on_screen(
    window: pygame.Window, place: tuple[int, int] | None, room: pygame.Rect
) -> None:
    """Put the window at `place`, and fit it in with its frame, whose size is known only now."""
    opened = pygame.Rect(place or window.position, window.size)
    fitting = kept_inside(opened, borders(window), room)
    if fitting.size != opened.size:
        window.size = fitting.size
    # On X11 a new window's place is taken for its frame's, so it would creep at each launch.
    if place or fitting.size != opened.size:
        window.position = fitting.topleft
