"""Runs a command, and turns bad input into one line and exit status 2."""

import io
import os
import sys
from importlib import import_module
from typing import Final

from game.app.crash_log import CrashError, crashes_logged
from game.cli import upkeep
from game.cli.loading import loading
from game.cli.message_box import without_console
from game.cli.parser import parse_arguments
from game.cli.printing import OutputError
from game.engine.errors import InputError
from game.storage.files.folder import data_path

_COMMANDS: Final = {
    "play": "windowed",
    "screenshot": "windowed",
    "games": "listing",
    "challenges": "listing",
    "deal": "solving",
    "solve": "solving",
    "hint": "solving",
    "chances": "coaching",
    "review": "coaching",
    "replay": "reports",
    "stats": "reports",
}
"""The module that has each command's function. Only the one that is needed is imported."""
_EXPECTED: Final = (InputError, BrokenPipeError, OutputError)
_FAILED: Final = 1
BAD_INPUT: Final = 2
_INTERRUPTED: Final = 130
_BROKEN_PIPE: Final = 141


def run(arguments: list[str]) -> int:
    if sys.platform == "win32" and sys.stderr is None:
        return without_console(lambda: _run(arguments))
    return _run(arguments)


def _run(arguments: list[str]) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    try:
        parsed = parse_arguments(arguments)
        if parsed.upkeep:  # These leave the data folder alone, its log included.
            upkeep.run(parsed)
        else:
            with crashes_logged(data_path(parsed.data_dir), _EXPECTED):
                with loading():
                    module = import_module(f"game.cli.{_COMMANDS[parsed.command]}")
                getattr(module, parsed.command)(parsed)
    except InputError as error:
        print("cascade:", *str(error).splitlines(), file=sys.stderr)
        return BAD_INPUT
    except (upkeep.FailureError, CrashError) as error:
        print("cascade:", *str(error).splitlines(), file=sys.stderr)
        return _FAILED
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        # The program reading our output has exited, as `head` does.
        _drop_output()
        return _BROKEN_PIPE
    except OutputError as error:
        print("cascade:", error, file=sys.stderr)
        _drop_output()
        return _FAILED
    return 0


def _drop_output() -> None:
    """Discard unwritten output, or Python would fail again when it flushes it at exit."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
