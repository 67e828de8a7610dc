"""Asks before quitting if the latest play could not be written to disk."""

from typing import Final

import pygame
from pygame.event import Event

from game.scenes.switching.switcher import SceneSwitcher
from game.scenes.table.scene import Table
from game.translation import _

_ESCAPE: Final = {"key": pygame.K_ESCAPE, "mod": 0, "unicode": ""}


class QuitWarning:
    def __init__(self, scenes: SceneSwitcher) -> None:
        self._scenes = scenes
        self._due = False

    def may_quit(self) -> bool:
        """Try once more to save. A second request to quit, before the question shows, is obeyed."""
        scene, writer = self._scenes.scene, self._scenes.folder.writer
        if isinstance(scene, Table):
            scene.manager.save()
        writer.flush()
        self._due = writer.behind and not self._due
        return not self._due

    def step(self) -> None:
        if not self._due:
            return
        scene = self._scenes.scene
        question = _("Your latest moves couldn't be saved. Quit and lose them?")
        if scene.offer(question, _("Quit anyway"), self._scenes.env.host.close):
            self._due = False
        else:
            # Whatever is open, such as the menu with Quit in it, must make way.
            scene.handle(Event(pygame.KEYDOWN, _ESCAPE))
            if isinstance(scene, Table):
                scene.stage.refine(everything=True)  # It is busy until every face is drawn.
