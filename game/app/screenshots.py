"""Draws a table or a kiosk to a picture file, without a window."""

import io
import logging
from dataclasses import replace
from pathlib import Path

import pygame

from game.app.application import chosen_settings
from game.app.kiosk import checked_plan, open_kiosk_panel
from game.app.offscreen import Offscreen
from game.engine.errors import InputError
from game.kiosk.data.plan import FILE
from game.kiosk.scene import Kiosk
from game.rulesets.codes import Code
from game.rulesets.registry import patiences
from game.scenes.switching.switcher import AnyWanted, Environment, SceneSwitcher, Wanted
from game.scenes.switching.updates import Updates
from game.storage.files.folder import Folder
from game.storage.settings import Preferences, Settings
from game.ui.access.report import Report
from game.worker.client import SolverClient

log = logging.getLogger(__name__)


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
    preferences.change(**chosen_settings(wanted, table, style, language))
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
    chosen = chosen_settings(wanted, table, style, language)
    # The command must name some game, so one that is not on offer must not stop the preview.
    plan = checked_plan(data_folder, None if isinstance(wanted, Code) else wanted, chosen)
    welcome = panel in (None, "welcome")
    if wanted and wanted.rules.id not in plan.games:
        first = plan.offered[0]._replace(names_options=True)
        if not welcome:
            titles = wanted.rules.title, first.rules.title
            log.warning("%s does not offer %s, so the picture shows %s", FILE, *titles)
        wanted = first
    still = {"deals": "random", "grade": None, "animation": "off", "win_light": False}
    plan = replace(
        plan, preferences={**plan.preferences, **still, "speak_moves": False, "sound": False}
    )
    host = Offscreen(size)
    env = Environment(host, SolverClient())
    kiosk = Kiosk(env, Folder(None), plan, Updates(), wanted, plan.table)
    if welcome:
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
