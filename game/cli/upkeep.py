"""The flags that look after an installation: `--self-test` and those for links."""

import os
from argparse import Namespace

from game.cli.printing import emit


class FailureError(Exception):
    """The job failed, although the input was valid."""


def run(arguments: Namespace) -> None:
    (_self_test if arguments.upkeep == "self-test" else _change_links)(arguments)


def _self_test(arguments: Namespace) -> None:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    try:
        from game.app.self_test import findings
    except (ImportError, OSError) as error:
        raise FailureError(f"the self-test could not load the program: {error}") from error

    failed = []
    for check, fault in findings():
        text = f"ok      {check}" if fault is None else f"FAILED  {check}: {fault}"
        emit(arguments.json, {"check": check, "ok": fault is None, "fault": fault}, text)
        if fault is not None:
            failed.append(f"{check}: {fault}")
    if failed:
        others = f" (and {len(failed) - 1} more)" if len(failed) > 1 else ""
        raise FailureError(f"the self-test could not {failed[0]}{others}")
    if not arguments.json:
        emit(False, {}, "The self-test passed.")


def _change_links(arguments: Namespace) -> None:
    from game.system import link_handler

    try:
        sentence = (
            link_handler.register()
            if arguments.upkeep == "register-links"
            else link_handler.unregister()
        )
    except link_handler.LinkError as error:
        raise FailureError(error) from error
    emit(arguments.json, {"message": sentence}, sentence)
