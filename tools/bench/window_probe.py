"""Runs `cascade` at 1080p in this process, and prints what it cost. Linux only."""

import json
import os
import sys
import threading
from pathlib import Path
from time import process_time, sleep, time
from typing import Final

from game.cli.loading import loading

_SETTLING_SECONDS: Final = 20


def main(launched: float, idle_seconds: float) -> None:
    # Not at the top, because the worker imports this module too.
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    with loading():
        import pygame

        from game.app.loop import Loop
        from game.cli.main import run
        from game.scenes.switching.switcher import SceneSwitcher

    figures: dict[str, float] = {}
    turn = Loop.turn

    def watch_idling() -> None:
        if idle_seconds:
            pygame.event.post(pygame.event.Event(pygame.KEYDOWN, key=pygame.K_d, mod=0))
            sleep(_SETTLING_SECONDS)
            before = process_time()
            sleep(idle_seconds)
            figures["idle"] = (process_time() - before) / idle_seconds
        status = Path("/proc/self/status").read_text().split()
        figures["megabytes"] = int(status[status.index("VmHWM:") + 1]) / 1024
        pygame.event.post(pygame.event.Event(pygame.QUIT))

    def watched_turn(self: Loop, seconds: float) -> None:
        turn(self, seconds)
        assert isinstance(self.scene, SceneSwitcher)
        if not figures and not self.scene.table.manager.dealing:
            figures["launch"] = time() - launched
            threading.Thread(target=watch_idling).start()

    Loop.turn = watched_turn  # type: ignore[method-assign]
    run(["--size", "1920x1080"])
    print(json.dumps(figures))


if __name__ == "__main__":
    main(*map(float, sys.argv[1:]))
