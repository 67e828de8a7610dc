"""Runs the loop, and starts it again after an unexpected error."""

import logging
from collections import deque
from contextlib import suppress
from time import monotonic
from typing import Final, Protocol

import pygame

from game.app.crash_log import LOG_FILE, STOPPING
from game.app.loop import Loop
from game.app.screen import Screen
from game.ui.scene import Scene

MOST_ERRORS: Final = 5
_WITHIN_SECONDS: Final = 60
_LAST_WORDS_SECONDS: Final = 10
_DISMISSING: Final = (pygame.QUIT, pygame.WINDOWCLOSE, pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN)

log = logging.getLogger(__name__)


class Program(Scene, Protocol):
    def begin(self) -> None: ...
    def recover(self) -> None: ...

    def end(self) -> None:
        """Save everything."""


def run_guarded(screen: Screen, program: Program) -> None:
    """Run until the screen is closed. An error is raised only if errors keep coming."""
    errors: deque[float] = deque(maxlen=MOST_ERRORS)
    prepare = program.begin
    try:
        while not screen.closed:
            try:
                prepare()
                Loop(screen, program).run()
            except Exception:
                errors.append(monotonic())
                if len(errors) == MOST_ERRORS and errors[-1] - errors[0] < _WITHIN_SECONDS:
                    with suppress(Exception):
                        program.end()
                    _show_stop_notice(screen)
                    raise
                log.exception("something went wrong, so the table is laid again")
                prepare = program.recover
    finally:
        program.end()


def _show_stop_notice(screen: Screen) -> None:
    """Tell the player that Cascade must stop. Only pygame draws it: our code may be broken."""
    words = f"{STOPPING}\n\nThe details are in {LOG_FILE}, in its data folder."
    with suppress(pygame.error, OSError):
        pygame.event.clear(_DISMISSING[2:])
        deadline = monotonic() + _LAST_WORDS_SECONDS
        while monotonic() < deadline and not any(e.type in _DISMISSING for e in pygame.event.get()):
            screen.refresh()
            font = pygame.Font(None, min(screen.size) // 16)
            text = font.render(words, True, "white", wraplength=screen.size[0] * 4 // 5)
            screen.surface.fill("#14502f")
            screen.surface.blit(text, text.get_rect(center=screen.surface.get_rect().center))
            screen.flip()
            pygame.time.wait(100)
