"""Puts the parts together for `play`."""

from collections.abc import Callable
from contextlib import closing
from pathlib import Path

import pygame

from game.app.pacing import wake
from game.app.recovery import Program, run_guarded
from game.app.screen import Screen
from game.app.window import Window, start_video
from game.engine.errors import InputError
from game.engine.ruleset import Ruleset
from game.render.audio.speaker import SPEAKER
from game.render.styles import style_name
from game.rulesets import add_ons
from game.scenes.language import follow_language
from game.scenes.switching.desktop_switcher import DesktopSwitcher
from game.scenes.switching.profiles import table_for
from game.scenes.switching.switcher import AnyWanted, Environment
from game.scenes.switching.updates import Updates
from game.storage.files.folder import Folder
from game.storage.settings import Preferences, Settings
from game.system.device import read_device
from game.translation import ENGLISH, nearest_language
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
    chosen = chosen_settings(wanted, table, style, language)
    start_video()
    folder = Folder(data_folder)
    follow_language(language)  # A notice about damaged settings needs a language.
    preferences = Preferences(folder, Settings)
    preferences.change(**chosen)
    follow_language(preferences.now.language)
    with closing(solver or SolverClient()) as solver:
        solver.wake = wake
        if preferences.now.deals != "winnable":
            solver.close()  # It starts again when it is first needed.
        window = Window(preferences, size, fullscreen)
        env = Environment(window, solver, read_device())
        return run_in(window, DesktopSwitcher(env, folder, preferences, wanted, Updates(replaced)))


def chosen_settings(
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


def run_in(screen: Screen, program: Program) -> bool:
    run_guarded(screen, program)
    if screen.restarting:
        SPEAKER.close(wait=True)
        pygame.quit()
    return screen.restarting
