"""The commands that draw: `play` and `screenshot`. They load pygame only once the input is good."""

import os
from argparse import Namespace
from contextlib import closing
from pathlib import Path
from typing import Any

from game.cli.loading import loading
from game.cli.printing import emit
from game.engine.errors import InputError
from game.engine.kinds import AnyGame
from game.engine.match import Match, MatchRules
from game.engine.patience import Patience
from game.rulesets.codes import AnyCode, Code
from game.storage.files.folder import data_path
from game.system.installation import Installation
from game.worker.client import SolverClient


def play(arguments: Namespace) -> None:
    wanted = arguments.game if arguments.what is None else _wanted(arguments)
    folder = data_path(arguments.data_dir)
    if os.path.isfile(folder):  # noqa: PTH113  (Path.is_file raises where access is denied)
        raise InputError(f"the data folder {folder} is a file")
    if arguments.kiosk and arguments.size:
        raise InputError("--size cannot go with --kiosk, which fills the screen")
    installation = Installation()
    _quieten_pygame()
    looks = _looks(arguments)
    with closing(SolverClient()) as solver:
        if arguments.kiosk:
            with loading():
                from game.app.kiosk import play_kiosk

            restart = play_kiosk(_for_kiosk(wanted), folder, installation.replaced, **looks)
        else:
            if os.path.isdir(folder / "games"):  # noqa: PTH112
                solver.hold()  # A resumed game shows without the worker.
            else:
                solver.start()  # The first deal needs it, so it starts while pygame loads.
            with loading():
                from game.app import application

            restart = application.play(
                wanted,
                folder,
                installation.replaced,
                size=arguments.size,
                fullscreen=arguments.fullscreen,
                solver=solver,
                **looks,
            )
    if restart:
        installation.restart(["play", f"--data-dir={folder}", *_kiosk_flags(arguments)])


def screenshot(arguments: Namespace) -> None:
    wanted = _wanted(arguments)
    _quieten_pygame()
    from game.app import screenshots

    looks = {**_looks(arguments), "panel": arguments.panel}
    out, size = Path(arguments.out), arguments.size
    if arguments.kiosk:
        folder = data_path(arguments.data_dir)
        report = screenshots.kiosk_screenshot(_for_kiosk(wanted), out, size, folder, **looks)
    else:
        report = screenshots.screenshot(wanted, out, size, **looks)
    if arguments.json:
        emit(True, report.as_json(), "")


def _wanted(arguments: Namespace) -> AnyCode | AnyGame:
    from game.cli.inputs import code_or_game

    wanted = code_or_game(arguments.what, arguments.game)
    if isinstance(wanted, Patience) and not wanted.in_statistics and arguments.table == "classic":
        kind = "challenges" if wanted.challenge else "positions"
        raise InputError(f"the classic table plays numbered deals, not {kind}")
    return wanted


def _for_kiosk(wanted: AnyCode | AnyGame | None) -> Code | Patience | None:
    if isinstance(wanted, Match) or (wanted and isinstance(wanted.rules, MatchRules)):
        raise InputError(f"a kiosk plays only solitaire games, and {wanted.rules.title} is not one")
    return wanted


def _looks(arguments: Namespace) -> dict[str, Any]:
    return {"table": arguments.table, "style": arguments.style, "language": arguments.language}


def _kiosk_flags(arguments: Namespace) -> list[str]:
    """The flags to restart a kiosk with. It stores no settings, so they must be passed again."""
    flags = {
        "--kiosk": True,
        f"--{arguments.table}": arguments.table,
        f"--style={arguments.style}": arguments.style,
        f"--language={arguments.language}": arguments.language,
    }
    return [flag for flag, given in flags.items() if given and arguments.kiosk]


def _quieten_pygame() -> None:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
