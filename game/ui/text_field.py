"""pygame_gui's one-line text entry, in a skin's colours and font."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Final

import pygame
from pygame import Rect
from pygame.event import Event
from pygame_gui.elements import UITextEntryLine

from game.render import art
from game.render.compositor import Layer
from game.render.fonts.scripts import script_for
from game.render.skin import printable
from game.system import clipboard
from game.ui.gui import Element, drawn_by_library
from game.ui.input.held_keys import start_repeating
from game.ui.input.keys import shortcut_key
from game.ui.sheet import Sheet

LONGEST_TEXT: Final = 200


class TextField(Element, UITextEntryLine):
    """A text field. It always has the text cursor, since a panel has only one field."""

    def __init__(self, sheet: Sheet, rect: Rect, text: str, points: float = 19) -> None:
        skin, gui = sheet.skin, sheet.gui
        font, size, ink = skin.style.fonts["text"], skin.px(points), skin.ink("well")
        path = art.font_path(font, script_for(text, skin.language))
        font = Path(path).stem.lower()
        gui.add_font_paths(font, path)
        clear = "#00000000"
        colours = {"dark_bg": clear, "normal_border": clear, "normal_text": ink, "text_cursor": ink}
        theme = {
            "colours": {**colours, "selected_text": "#ffffff", "selected_bg": "#3060c0"},
            "font": {"name": font, "size": str(size)},
            "misc": {"border_width": "0", "shadow_width": "0"},
        }
        gui.add_theme({"text_entry_line": theme})
        UITextEntryLine.__init__(self, rect, gui)
        self.on_change: Callable[[str], object] = lambda text: None
        self.starting_height = sheet.height
        self.change_layer(sheet.elements[-1].layer)
        self.set_text_length_limit(LONGEST_TEXT)
        self.set_text(text)
        self.focus()  # type: ignore[no-untyped-call]
        start_repeating()  # The library has just set a rate of its own.

    def take_digits_only(self) -> None:
        """Accept only digits, and turn off copying and pasting."""
        self.set_allowed_characters("numbers")
        self.copy_text_enabled = self.paste_text_enabled = False

    def set_text(self, text: str | None) -> None:
        super().set_text(printable((text or "")[:LONGEST_TEXT])[:LONGEST_TEXT])

    def process_event(self, event: Event) -> bool:
        if event.type == pygame.TEXTINPUT:
            event = Event(event.type, text=printable(event.text))
        elif event.type == pygame.KEYDOWN:
            event = Event(event.type, {**event.dict, "key": shortcut_key(event)})
        before, taken = self.get_text(), True
        with suppress(pygame.error):  # Copying and cutting raise it where there is no clipboard.
            taken = super().process_event(event)
        if self.get_text() != before:
            self.on_change(self.get_text())
        return taken

    def layers(self) -> list[Layer]:
        return drawn_by_library(self)

    def scroll(self, pixels: int) -> None:
        self.set_position((self.rect.x, self.rect.y + pixels))

    def carry_on_from(self, old: "TextField") -> None:
        if old.get_text() == self.get_text():
            self.edit_position, self.select_range = old.edit_position, old.select_range
            self.cursor_has_moved_recently = True

    def _delete_text_in_selection_range(self) -> None:
        """Replaces pygame_gui's method, which raises an error if the selection is not yet drawn."""
        (start, end), text = sorted(self.select_range), self.get_text()
        self.select_range = [0, 0]
        self.set_text(text[:start] + text[end:])
        self.edit_position, self.cursor_has_moved_recently = start, True

    def _do_paste(self) -> None:
        if self.paste_text_enabled:
            self.set_text(clipboard.paste().strip())

    def unfocus(self) -> None:
        """A tap on the number pad must not take the cursor away."""
