"""The scene switcher outside a kiosk, which also takes drops and pastes, and offers updates."""

from collections.abc import Callable
from pathlib import Path

import pygame
from pygame.event import Event

from game.engine.errors import InputError, UnreadableError
from game.engine.kinds import NotPatienceError
from game.engine.ruleset import Ruleset
from game.formats.text import read_text
from game.play.current_match import match_in
from game.play.outside import is_position, read_opened, read_pasted
from game.rulesets.codes import is_link
from game.rulesets.registry import FIRST_GAME, ruleset
from game.scenes.switching.quit_warning import QuitWarning
from game.scenes.switching.switcher import AnyWanted, Environment, SceneSwitcher
from game.scenes.switching.updates import Updates
from game.storage.files.folder import Folder
from game.storage.settings import Preferences, Settings
from game.system import clipboard
from game.translation import _, pgettext
from game.ui.input.keys import key_name


class DesktopSwitcher(SceneSwitcher):
    def __init__(
        self,
        env: Environment,
        folder: Folder,
        preferences: Preferences[Settings],
        wanted: AnyWanted,
        updates: Updates,
    ) -> None:
        super().__init__(env, folder, preferences, wanted)
        self._updates = updates
        self._restart_offered = False
        self._dropped_lines: list[str] | None = None
        self._quit_warning = QuitWarning(self)
        env.host.may_quit = self._quit_warning.may_quit

    def handle(self, event: Event) -> None:
        if event.type == pygame.DROPFILE:
            # macOS hands over a clicked link as if it were a file.
            (self._open_text if is_link(event.file) else self._open_file)(event.file)
        elif event.type in (pygame.DROPBEGIN, pygame.DROPTEXT, pygame.DROPCOMPLETE):
            self._gather_text(event)
        elif event.type == pygame.KEYDOWN and key_name(event) == "Ctrl+V" and self._takes_paste:
            self._open_text(clipboard.paste())
        else:
            super().handle(event)

    def step(self) -> None:
        super().step()
        self._updates.step()
        self._quit_warning.step()
        if self._updates.arrived and not (self._restart_offered or self.folder.writer.behind):
            self._restart_offered = self.scene.offer(
                _("A new version of Cascade has been installed. Restart now? Your game is saved."),
                pgettext("the program", "Restart"),
                self.env.host.restart,
            )

    def skip(self, steps: int) -> None:
        super().skip(steps)
        for _step in range(steps):
            self._updates.step()

    @property
    def _takes_paste(self) -> bool:
        modal = self.report().modal
        return not (modal and modal.typing)

    @property
    def _playing(self) -> Ruleset:
        return self._manager.game.rules if self._manager else ruleset(FIRST_GAME)

    def _read(self, read: Callable[[str, Ruleset], AnyWanted], text: str) -> AnyWanted:
        try:
            return read(text, self._playing)
        except NotPatienceError:
            return match_in(text)

    def _gather_text(self, event: Event) -> None:
        """Collect dropped text until the drop is complete, since X11 sends it a line at a time."""
        lines = self._dropped_lines
        if event.type != pygame.DROPTEXT:
            self._dropped_lines = [] if event.type == pygame.DROPBEGIN else None
            if lines:
                self._open_text("\n".join(lines))
        elif lines is None:
            self._open_text(event.text)
        else:
            lines.append(event.text)

    def _open_text(self, text: str) -> None:
        if not text.strip():
            self.scene.tell(
                _("There is nothing to open. Copy a link, a position or a board first.")
            )
            return
        try:
            wanted = self._read(read_pasted, text)
        except InputError as error:
            if is_position(text):
                refusal = _("That position was not opened: {cause}.")
            else:
                refusal = _("That link was not opened: {cause}.")
            self.scene.tell(refusal.format(cause=error))
        else:
            self.lay(self.preferences.now.table, wanted)

    def _open_file(self, name: str) -> None:
        path = Path(name)
        try:
            wanted = self._read(read_opened, _file_text(path))
        except InputError as error:
            self.scene.tell(
                _("{file} was not opened: {cause}.").format(file=path.name, cause=error)
            )
        else:
            self.lay(self.preferences.now.table, wanted)


def _file_text(path: Path) -> str:
    try:
        plain = path.is_file() or not path.exists()
    except OSError:
        plain = True  # Reading it will name the cause.
    if not plain:
        raise UnreadableError(_("it is not a save, a position or a board"))
    return read_text(path)
