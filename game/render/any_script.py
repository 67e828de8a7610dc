"""Draws text from outside the program, such as a venue's name, which may be in any script."""

import re
import subprocess
import unicodedata
from contextlib import suppress
from functools import lru_cache
from typing import Final

import pygame
from pygame import Surface
from pygame.font import Font

from game.render import art
from game.render.fonts.wrapping import wrapped
from game.render.shapes import Size

_NO_SUCH_LETTER: Final = "\uffff"
_WIDEST_SHIPPED: Final = "retro-bold"
_SHAPED: Final = {
    "ARABIC": "Arab",
    "HEBREW": "Hebr",
    "DEVANAGARI": "Deva",
    "BENGALI": "Beng",
    "GURMUKHI": "Guru",
    "GUJARATI": "Gujr",
    "ORIYA": "Orya",
    "TAMIL": "Taml",
    "TELUGU": "Telu",
    "KANNADA": "Knda",
    "MALAYALAM": "Mlym",
    "SINHALA": "Sinh",
    "THAI": "Thai",
    "LAO": "Laoo",
    "TIBETAN": "Tibt",
    "MYANMAR": "Mymr",
    "KHMER": "Khmr",
}
"""Scripts that need shaping. Each maps the first word of its Unicode names to its ISO 15924 tag."""
_SMALLEST_PIXELS: Final = 8
_TIMEOUT_SECONDS: Final = 10


def is_simple(words: str, face: Font) -> bool:
    """Whether this font has all of the letters, and they need no shaping or combining marks."""
    marked = any(unicodedata.category(c) == "Mn" for c in unicodedata.normalize("NFC", words))
    return not (marked or _script(words)) and _has_letters(face, words)


@lru_cache(maxsize=8)
def font_with(words: str) -> str | None:
    """The file of a font that has every letter: one of ours, or else one of the system's."""
    for path in filter(None, (art.font_path(_WIDEST_SHIPPED), _system_font(words))):
        with suppress(OSError, pygame.error):
            if _has_letters(Font(path, 24), words):
                return path
    return None


def set_words(words: str, pixels: int, colour: str, room: Size) -> Surface:
    """Draw the words centred, at a size of `pixels` or as much smaller as fits `room`."""
    face = Font(font_with(words) or art.font_path(_WIDEST_SHIPPED), max(1, pixels))
    face.align = pygame.FONT_CENTER
    if script := _script(words):
        face.set_script(script)
    if script in ("Arab", "Hebr"):
        face.set_direction(pygame.DIRECTION_RTL)
        words = _with_left_to_right_runs_reversed(words)
    while True:
        picture = wrapped(face, words, colour, room[0])
        if picture.height <= room[1] or face.point_size <= _SMALLEST_PIXELS:
            return picture
        face.point_size -= 1 + face.point_size // 20


def _script(words: str) -> str | None:
    names = (unicodedata.name(letter, "").partition(" ")[0] for letter in words)
    return next(filter(None, map(_SHAPED.get, names)), None)


def _with_left_to_right_runs_reversed(words: str) -> str:
    """Reverse numbers and Latin words in advance, or SDL would draw 125 as 521."""
    return re.sub(r"[\dA-Za-zÀ-ɏ]+(?:[ .,:/'-][\dA-Za-zÀ-ɏ]+)*", lambda run: run[0][::-1], words)


def _letters(words: str) -> set[str]:
    letters = unicodedata.normalize("NFC", words)
    return {letter for letter in letters if unicodedata.category(letter)[0] in "LNPS"}


def _has_letters(face: Font, words: str) -> bool:
    """Whether the font has every letter. It draws all missing letters as the same box."""

    def drawn(letter: str) -> bytes:
        return face.render(f"{letter} ", True, "white").get_buffer().raw

    return drawn(_NO_SUCH_LETTER) not in map(drawn, _letters(words))


def _system_font(words: str) -> str:
    wanted = ":charset=" + " ".join(f"{ord(letter):x}" for letter in _letters(words))
    with suppress(OSError, subprocess.SubprocessError):
        command = ["fc-match", "--format=%{file}", wanted]
        return subprocess.check_output(command, text=True, timeout=_TIMEOUT_SECONDS)
    return ""
