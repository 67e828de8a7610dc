"""A module that has moved can still be imported by its old path, and is the same module."""

import sys
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Final

MOVED: Final = {
    "game.application": "game.app.application",
    "game.crashes": "game.app.crash_log",
    "game.file_lists": "game.system.installed_files",
    "game.guard": "game.app.recovery",
    "game.installation": "game.system.installation",
    "game.links": "game.system.link_handler",
    "game.loop": "game.app.loop",
    "game.offscreen": "game.app.offscreen",
    "game.scenes.adviser": "game.play.coach.adviser",
    "game.scenes.clipboard": "game.system.clipboard",
    "game.scenes.coach": "game.play.coach",
    "game.scenes.coach.demonstration": "game.play.coach.demonstration",
    "game.scenes.coach.light": "game.play.coach.win_light",
    "game.scenes.coach.reviewer": "game.play.coach.reviewer",
    "game.scenes.controller": "game.play.controller",
    "game.scenes.cursor": "game.play.cursor",
    "game.scenes.dealer": "game.play.dealer",
    "game.scenes.desk": "game.play.desk",
    "game.scenes.device": "game.system.device",
    "game.scenes.double_taps": "game.ui.double_taps",
    "game.scenes.gui": "game.ui.gui",
    "game.scenes.house": "game.play.restrictions",
    "game.scenes.kiosk.memory": "game.system.memory",
    "game.scenes.kiosk.prompt": "game.compat.prompt",
    "game.scenes.modern.choices": "game.compat.choices",
    "game.scenes.modern.daily": "game.scenes.modern.panels.daily",
    "game.scenes.modern.deal_entry": "game.scenes.modern.panels.deal_entry",
    "game.scenes.modern.diagnostics": "game.scenes.modern.panels.diagnostics",
    "game.scenes.modern.dressing": "game.scenes.modern.appearance",
    "game.scenes.modern.menu": "game.scenes.modern.panels.menu",
    "game.scenes.modern.number_pad": "game.compat.number_pad",
    "game.scenes.modern.panel": "game.compat.panel",
    "game.scenes.modern.question": "game.scenes.modern.panels.question",
    "game.scenes.modern.reading": "game.scenes.modern.panels.reading",
    "game.scenes.modern.review": "game.scenes.modern.panels.review",
    "game.scenes.modern.rules": "game.scenes.modern.panels.rules",
    "game.scenes.modern.statistics": "game.scenes.modern.panels.statistics",
    "game.scenes.modern.stuck": "game.compat.stuck",
    "game.scenes.own_sitting": "game.scenes.desktop_switcher",
    "game.scenes.play": "game.play.current_game",
    "game.scenes.scene": "game.ui.scene",
    "game.scenes.scroller": "game.ui.scroller",
    "game.scenes.sheet": "game.ui.sheet",
    "game.scenes.sitting": "game.scenes.switcher",
    "game.scenes.text_field": "game.ui.text_field",
    "game.scenes.touch": "game.ui.touch",
    "game.screen": "game.app.screen",
    "game.self_test": "game.app.self_test",
    "game.solver.batch": "game.solver.process.batch",
    "game.solver.client": "game.solver.process.client",
    "game.solver.jobs": "game.solver.process.jobs",
    "game.solver.link": "game.solver.process.connection",
    "game.solver.tether": "game.solver.process.kill_with_parent",
    "game.solver.watchdog": "game.solver.process.watchdog",
    "game.solver.worker": "game.solver.process.worker",
    "game.window": "game.app.window",
    "game.x11": "game.system.x11",
}


class _OldPaths:
    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        return ModuleSpec(name, self) if name in MOVED else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        """Python's own empty module will do, since it is replaced."""

    def exec_module(self, module: ModuleType) -> None:
        sys.modules[module.__name__] = import_module(MOVED[module.__name__])


def install() -> None:
    # First, or a module of a package that has moved would be loaded again under its old name.
    sys.meta_path.insert(0, _OldPaths())
