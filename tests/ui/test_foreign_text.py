"""Text from the keyboard, the clipboard or a file is shown as text, whatever is in it."""

import pygame
import pytest

from game.render import art
from game.render.skin import font, printable
from game.render.styles import all_styles
from game.ui.text_field import LONGEST_TEXT

MARKUP = ("<b>bold</b>", "<img src=x>", "&amp;", "</p><br>", "%{x}", "pygame-gui.OK")
UNDRAWABLE = ("\0", "\ud800", "\u0301", "\u200b", "\r\n", "\u0958" * 300)


@pytest.fixture(params=["modern", "classic"])
def player(sit, request):
    player = sit("klondike:1", table=request.param, size=(640, 480))
    player.key("F3")
    player.look()
    return player


def field_of(player):
    return (getattr(player.chrome, "panel", None) or player.chrome.dialogue).field


def enter(player, text, way, monkeypatch):
    player.key("Ctrl+A")
    player.key("Backspace")
    if way == "typed":
        player.send(pygame.TEXTINPUT, text=text)
    else:
        monkeypatch.setattr(pygame.scrap, "get_text", lambda: text)
        player.key(way)
    player.look()
    return field_of(player)


def test_a_selection_that_is_not_yet_drawn_can_be_deleted(player, monkeypatch):
    field = enter(player, "12345", "typed", monkeypatch)
    field._select_range = [1, 3]
    player.key("Delete")
    player.look()
    player.send(pygame.TEXTINPUT, text="9")
    assert field_of(player).get_text() == "1945"


def test_markup_is_shown_letter_for_letter(player, monkeypatch):
    for way in ("typed", "Ctrl+V", "Ctrl+Shift+V"):
        for text in MARKUP:
            field = enter(player, text, way, monkeypatch)
            drawn = field.drawable_shape.text_box_layout.layout_rows[0].items
            assert field.get_text() == text == "".join(chunk.text for chunk in drawn)


def test_what_no_font_can_draw_is_left_out(player, monkeypatch):
    for way in ("typed", "Ctrl+V", "Ctrl+Shift+V"):
        for text in UNDRAWABLE:
            shown = enter(player, text, way, monkeypatch).get_text()
            assert shown.isprintable() and len(shown) <= LONGEST_TEXT
            player.key("Enter")
            player.look()
    assert player.game.seed == 1


def test_copying_without_a_clipboard_does_nothing(player, monkeypatch):
    def refuse(text):
        raise pygame.error("no clipboard")

    monkeypatch.setattr(pygame.scrap, "put_text", refuse)
    enter(player, "617", "typed", monkeypatch)
    for key in ("Ctrl+A", "Ctrl+C", "Ctrl+X"):
        player.key(key)
    assert field_of(player).get_text() == "617"


def test_every_printable_letter_has_a_width_in_every_font():
    """SDL refuses to draw a line that has none."""
    pygame.font.init()
    letters = set(printable("".join(map(chr, range(0x2800)))))
    for name in {name for style in all_styles().values() for name in style.fonts.values()}:
        assert all(font(name, 10).size(letter)[0] for letter in letters), art.font_path(name)
    assert printable("cafe\u0301") == "café"
