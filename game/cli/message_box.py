"""Shows the output in a message box when there is no console, as with Cascade.exe."""

import io
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout, suppress
from typing import Final

_MOST_LINES: Final = 40


def without_console(run: Callable[[], int]) -> int:
    out, err = io.StringIO(), io.StringIO()
    try:
        with redirect_stdout(out), redirect_stderr(err):
            status = run()
    except SystemExit as leaving:  # As after --help.
        status = leaving.code if isinstance(leaving.code, int) else 0
    # Show the last error after a failure. After a success, show only the standard output.
    lines = err.getvalue().splitlines()[-1:] if status else out.getvalue().splitlines()
    if len(lines) > _MOST_LINES:
        lines[_MOST_LINES:] = ["…"]
    if lines:
        show("\n".join(lines), bool(status))
    return status


def show(text: str, is_error: bool) -> None:
    import pygame  # Slow to import, and most commands need none of it.

    with suppress(pygame.error):  # With no display either, there is nowhere left to say it.
        pygame.display.message_box("Cascade", text, "error" if is_error else "info")
