"""Puts the parts together for `play`, with or without a kiosk, and for `screenshot`."""

import io
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pygame

from game.app.kiosk import checked_plan, mended_on_screen, open_kiosk_panel, wait_for_display
from game.app.offscreen import Offscreen
from game.app.recovery import Program, run_guarded
from game.app.screen import Screen
from game.app.window import Window, kiosk_window, start_video
from game.engine.errors import InputError
from game.engine.ruleset import Ruleset
from game.kiosk.scene import Kiosk
from game.render.audio.speaker import SPEAKER
from game.render.styles import style_name
from game.rulesets import add_ons
from game.rulesets.registry import patiences
from game.scenes.language import follow_language
from game.scenes.switching.desktop_switcher import DesktopSwitcher
from game.scenes.switching.profiles import table_for
from game.scenes.switching.switcher import AnyWanted, Environment, SceneSwitcher, Wanted
from game.scenes.switching.updates import Updates
from game.storage.files.folder import Folder
from game.storage.settings import Preferences, Settings
from game.system.device import read_device
from game.translation import ENGLISH, nearest_language
from game.ui.access.report import Report
from game.worker.client import SolverClient


def play(
    wanted: AnyWanted,
    data_folder: Path,
    replaced: Callable[[], bool] = lambda: False,
    *,
    table: str | None = None,
    size: tuple[int, int] | None = None,
    fullscreen: bool = False,
    style: str | None = None,
    solver: SolverClient | None = None,
    language: str | None = None,
) -> bool:
    """Play until the window closes.

    Return True if the player chose to restart into an update. `replaced` says whether an update is
    installed. Pass a `solver` that is already starting to get the first deal sooner.
    """
    chosen = _chosen(wanted, table, style, language)
    start_video()
    folder = Folder(data_folder)
    follow_language(language)  # A notice about damaged settings needs a language.
    preferences = Preferences(folder, Settings)
    preferences.change(**chosen)
    follow_language(preferences.now.language)
    with closing(solver or SolverClient()) as solver:
        if preferences.now.deals == "winnable":
            solver.start()  # It loads while the window opens.
        else:
            solver.close()  # It starts again when it is first needed.
        window = Window(preferences, size, fullscreen)
        env = Environment(window, solver, read_device())
        return _run(window, DesktopSwitcher(env, folder, preferences, wanted, Updates(replaced)))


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
    chosen = _chosen(wanted, table, style, language)
    try:
        plan = checked_plan(data_folder, wanted, chosen)
    except InputError:
        if mended_on_screen(data_folder, wanted, chosen):
            return True
        raise
    wait_for_display()
    with closing(SolverClient()) as solver:
        solver.start()
        window = kiosk_window(plan.rotate)
        env, folder = Environment(window, solver), Folder(data_folder)
        return _run(window, Kiosk(env, folder, plan, Updates(replaced), wanted, plan.table))


def screenshot(
    wanted: AnyWanted,
    out: Path,
    size: tuple[int, int],
    *,
    table: str | None = None,
    style: str | None = None,
    panel: str | None = None,
    language: str | None = None,
) -> Report:
    """Draw a table to a PNG file, without touching the player's data or starting a search."""
    folder = Folder(None)
    preferences = Preferences(folder, Settings)
    preferences.change(deals="random", animation="off", sound=False, told_uncompiled=True)
    preferences.change(lessons_offered=tuple(patiences()))
    preferences.change(**_chosen(wanted, table, style, language))
    host = Offscreen(size)
    scenes = SceneSwitcher(Environment(host, SolverClient()), folder, preferences, wanted)
    scenes.begin()
    scenes.scene.settle()
    if panel:
        scenes.scene.open_panel(panel)
    host.draw(scenes)
    report = scenes.scene.report()
    scenes.end()
    _write_picture(host, out)
    return report


def kiosk_screenshot(
    wanted: Wanted,
    out: Path,
    size: tuple[int, int],
    data_folder: Path,
    *,
    table: str | None = None,
    style: str | None = None,
    panel: str | None = None,
    language: str | None = None,
) -> Report:
    """Draw a kiosk to a PNG file. It reads only `kiosk.toml` and the logo, and stores nothing."""
    plan = checked_plan(data_folder, wanted, _chosen(wanted, table, style, language))
    still = {"deals": "random", "grade": None, "animation": "off", "win_light": False}
    plan = replace(
        plan, preferences={**plan.preferences, **still, "speak_moves": False, "sound": False}
    )
    host = Offscreen(size)
    env = Environment(host, SolverClient())
    kiosk = Kiosk(env, Folder(None), plan, Updates(), wanted, plan.table)
    if panel in (None, "welcome"):
        kiosk.show_welcome(wanted)
    else:
        kiosk.begin()
        kiosk.table.settle()
        open_kiosk_panel(kiosk, str(panel))
    kiosk.table.stage.catch_up()
    host.draw(kiosk)
    report = kiosk.report()
    kiosk.end()
    _write_picture(host, out)
    return report


def _write_picture(host: Offscreen, out: Path) -> None:
    picture = io.BytesIO()
    pygame.image.save(host.surface, picture, "picture.png")
    try:
        out.write_bytes(picture.getvalue())
    except OSError as error:
        raise InputError(f"cannot write {out} ({error.strerror})") from error


def _chosen(
    wanted: AnyWanted, table: str | None, style: str | None, language: str | None
) -> dict[str, str]:
    """Check the command line's choices, and return them as settings."""
    if rules := wanted.rules if wanted else None:
        if table and not (isinstance(rules, Ruleset) and table_for(rules, table) == table):
            raise InputError(f"the {table} table does not play {rules.title}")
        if not isinstance(rules, Ruleset):
            add_ons.scene_of(rules)
    chosen = {"table": table, "style": style and style_name(style)}
    chosen["language"] = language and (nearest_language(language) or ENGLISH)
    return {name: value for name, value in chosen.items() if value}


def _run(screen: Screen, program: Program) -> bool:
    run_guarded(screen, program)
    if screen.restarting:
        SPEAKER.close(wait=True)
        pygame.quit()
    return screen.restarting
