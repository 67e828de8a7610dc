"""The scenes of one's own computer, where things are dropped on the window and updates arrive."""

from pathlib import Path

import pygame
from pygame.event import Event

from game.engine.errors import InputError, UnreadableError
from game.rulesets.codes import is_link, parse_code
from game.scenes.quit_warning import QuitWarning
from game.scenes.switcher import Environment, SceneSwitcher, Wanted
from game.scenes.updates import Updates
from game.storage.folder import Folder
from game.storage.saves import read_save
from game.storage.settings import Preferences, Settings
from game.storage.text import json_value, read_text
from game.translation import _


class DesktopSwitcher(SceneSwitcher):
    def __init__(
        self,
        room: Environment,
        folder: Folder,
        preferences: Preferences[Settings],
        wanted: Wanted,
        updates: Updates,
    ) -> None:
        super().__init__(room, folder, preferences, wanted)
        self._updates = updates
        self._restart_offered = False
        self._quit_warning = QuitWarning(self)
        room.host.may_quit = self._quit_warning.may_quit

    def handle(self, event: Event) -> None:
        if event.type == pygame.DROPFILE:
            self._open_dropped(event.file, is_text=False)
        elif event.type == pygame.DROPTEXT:
            self._open_dropped(event.text, is_text=True)
        else:
            super().handle(event)

    def step(self) -> None:
        super().step()
        self._updates.step()
        self._quit_warning.step()
        if self._updates.arrived and not (self._restart_offered or self.folder.writer.behind):
            self._restart_offered = self.scene.offer(
                _("A newer Cascade has been installed. Restart now? Your game is saved."),
                _("Restart"),
                self.room.host.restart,
            )

    def _open_dropped(self, dropped: str, *, is_text: bool) -> None:
        # macOS hands over a clicked link as if it were a file.
        is_code = is_text or is_link(dropped)
        try:
            wanted: Wanted = parse_code(dropped) if is_code else _saved_game(Path(dropped))
        except InputError as error:
            if is_code:
                refusal = _("That link was not opened: {cause}.")
            else:
                refusal = _("{file} was not opened: {cause}.")
            self.scene.tell(refusal.format(file=Path(dropped).name, cause=error))
        else:
            self.lay(self.preferences.now.table, wanted)


def _saved_game(path: Path) -> Wanted:
    try:
        plain = path.is_file() or not path.exists()
    except OSError:
        plain = True  # Reading it will name the cause.
    if not plain:
        raise UnreadableError("it is not a save")
    return read_save(json_value(read_text(path)), resume_clock=True)


OwnSitting = DesktopSwitcher  # Its name in 1.0.
