"""Starts a kiosk, once it has its settings and a display."""

import logging
import os
import time
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import Final

import pygame

from game.app.application import chosen_settings, run_in
from game.app.crash_log import CrashError
from game.app.loop import Loop
from game.app.pacing import wake
from game.app.window import HEADLESS_DRIVERS, KioskWindow, kiosk_window, start_video
from game.engine.errors import InputError, quoted
from game.engine.patience import Patience
from game.kiosk.data.plan import FILE, KioskPlan, kiosk_plan, rotation_in_spite_of_mistakes
from game.kiosk.mistake import MistakeScene
from game.kiosk.scene import Kiosk, restrictions_for
from game.render import art
from game.render.styles import FELTS, style_name
from game.scenes.language import follow_language
from game.scenes.switching.profiles import PROFILES
from game.scenes.switching.switcher import Environment, Wanted
from game.scenes.switching.updates import Updates
from game.storage.files.folder import Folder
from game.storage.settings import STYLES_OWN
from game.worker.client import SolverClient

DISPLAY_TRIES: Final = 30
_PAUSE_SECONDS: Final = 1

log = logging.getLogger(__name__)


def play_kiosk(
    wanted: Wanted,
    data_folder: Path,
    replaced: Callable[[], bool] = lambda: False,
    *,
    table: str | None = None,
    style: str | None = None,
    language: str | None = None,
) -> bool:
    """Run the kiosk. Return True if it should restart, for an update or new settings."""
    chosen = chosen_settings(wanted, table, style, language)
    try:
        plan = checked_plan(data_folder, wanted, chosen)
    except InputError:
        if mended_on_screen(data_folder, wanted, chosen):
            return True
        raise
    wait_for_display()
    with closing(SolverClient()) as solver:
        solver.wake = wake
        solver.start()
        window = kiosk_window(plan.rotate)
        env, folder = Environment(window, solver), Folder(data_folder)
        restart = run_in(window, Kiosk(env, folder, plan, Updates(replaced), wanted, plan.table))
    _fail_if_cut_off(window)
    return restart


def _fail_if_cut_off(window: KioskWindow) -> None:
    """Exit with status 1, so that systemd starts the kiosk again instead of offering a login.

    Call this once everything is saved. It skips SDL's shutdown, which can crash with no display.
    """
    if window.cut_off:
        log.warning("the kiosk has lost its display, or was stopped by a signal")
        os._exit(1)


def checked_plan(data_folder: Path, wanted: Wanted, chosen: dict[str, str]) -> KioskPlan:
    """Read and check `kiosk.toml`. What the command line has `chosen` overrides it."""
    looks = {"felt": (*FELTS, STYLES_OWN), "back": (*art.BACKS, STYLES_OWN), "table": PROFILES}
    plan = kiosk_plan(data_folder, style_name, looks)
    table = chosen.get("table", plan.table)
    plan = replace(plan, style=chosen.get("style", plan.style), table=table)
    if table in restrictions_for(plan).closed_tables:
        raise InputError(f"{FILE} does not offer the {table} table")
    if isinstance(wanted, Patience) and wanted.challenge and not plan.challenges:
        raise InputError(f"{FILE} does not offer challenges")
    if wanted and wanted.rules.id not in plan.games:
        raise InputError(f"{FILE} does not offer {wanted.rules.title}")
    return plan.starting_in(chosen["language"]) if "language" in chosen else plan


def _start_video() -> None:
    # A kiosk's window needs no frame, and libdecor can spin for ever once the compositor has gone.
    os.environ.setdefault("SDL_VIDEO_WAYLAND_ALLOW_LIBDECOR", "0")
    start_video()


def wait_for_display() -> None:
    """Wait for a display. If none comes, crash, so that systemd restarts the display too."""
    for tries_left in reversed(range(DISPLAY_TRIES)):
        try:
            _start_video()
        except InputError as error:
            pygame.display.quit()
            if not tries_left:
                raise CrashError(f"no display came in {DISPLAY_TRIES} seconds") from error
            if tries_left == DISPLAY_TRIES - 1:
                log.warning("there is no display yet, so the kiosk is waiting for one")
            time.sleep(_PAUSE_SECONDS)
        else:
            return


def mended_on_screen(data_folder: Path, wanted: Wanted, chosen: dict[str, str]) -> bool:
    """Show the mistake in `kiosk.toml` until the file is corrected, and then return True.

    Return False if there is no display, or if the window is closed first.
    """

    def mistake() -> str:
        try:
            checked_plan(data_folder, wanted, chosen)
        except InputError as error:
            return str(error)
        return ""

    try:
        _start_video()
    except InputError:
        if os.environ.get("SDL_VIDEODRIVER") != "wayland" or "WAYLAND_DISPLAY" not in os.environ:
            return False
        wait_for_display()  # cage is running, but its monitor is off.
    if pygame.display.get_driver() in HEADLESS_DRIVERS:
        return False
    log.warning("%s", mistake())
    follow_language(chosen.get("language"))  # The faulty file cannot give a language.
    window = kiosk_window(rotation_in_spite_of_mistakes(data_folder))
    Loop(window, MistakeScene(window, mistake)).run()
    _fail_if_cut_off(window)
    if window.restarting:
        pygame.quit()
    return window.restarting


def open_kiosk_panel(kiosk: Kiosk, name: str) -> None:
    """Open a panel for a screenshot. A visit must have begun."""
    own = {
        "table": lambda: None,
        "still_playing": kiosk.ask_if_playing,
        "language": kiosk.offer_languages,
        "pin": kiosk.ask_for_pin,
        "operator": kiosk.show_operators_page,
    }
    known = ["welcome", *own, *(c.panel for c in kiosk.table.commands.values() if c.panel)]
    if name not in known:
        raise InputError(f"unknown panel {quoted(name)} (a kiosk has {', '.join(known)})")
    if name in own:
        own[name]()
    else:
        kiosk.table.open_panel(name)
