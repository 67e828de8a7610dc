import pygame
import pytest

from game.render.fonts.scripts import CHINESE, CYRILLIC, JAPANESE, LATIN, script_for
from game.render.fonts.wrapping import unbreakable_parts, wrapped
from game.render.skin import font, printable


@pytest.mark.parametrize(
    ("text", "language", "script"),
    [
        ("Settings", "en", LATIN),
        ("Cascade", "ja", JAPANESE),
        ("Русский", "ja", CYRILLIC),
        ("日本語", "zh_CN", JAPANESE),
        ("简体中文", "ja", CHINESE),
        ("山", "ja", JAPANESE),
        ("山", "zh_CN", CHINESE),
        ("市立図書館へようこそ", "en", JAPANESE),
    ],
)
def test_a_text_gets_the_script_that_has_its_letters(text, language, script):
    assert script_for(text, language) == script


def test_a_line_never_starts_with_a_stop_ends_with_a_bracket_or_splits_a_latin_word():
    parts = unbreakable_parts("「山札」を F2 で、Cascadeへ。 次")
    assert parts == ["「山", "札」", "を ", "F2 ", "で、", "Cascade", "へ。", "次"]


def test_one_space_does_not_force_an_early_break():
    pygame.font.init()
    face = font("retro-text", 20, JAPANESE)
    one_line = wrapped(face, "あ", "white", 400).height
    assert wrapped(face, "F2 " + "あ" * 30, "white", 400).height < 2.5 * one_line


def test_a_french_space_before_a_mark_does_not_break():
    assert unbreakable_parts(printable("Encore\xa0? Oui")) == ["Encore\xa0?", "Oui"]
