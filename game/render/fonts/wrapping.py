"""Wraps text to a width. SDL does that only for languages that put spaces between words."""

import re
from typing import Final

from pygame import Surface
from pygame.font import Font

from game.render.fonts.scripts import WIDE_LETTER

_OPENING: Final = "（「『【〈《“‘"
_CLOSING: Final = "、。，．：；！？）」』】〉》”’…・ー々ぁぃぅぇぉっゃゅょァィゥェォッャュョ"
_UNBREAKABLE: Final = (
    rf"[{_OPENING}]*(?:{WIDE_LETTER}|(?:(?!{WIDE_LETTER})[^ {_OPENING}])+|.)[{_CLOSING}]* *"
)


def unbreakable_parts(text: str) -> list[str]:
    if not re.search(WIDE_LETTER, text):
        return text.split(" ")
    # Full-width punctuation includes its own spacing, so drop the space after it.
    return re.findall(_UNBREAKABLE, re.sub("(?<=[。！？]) ", "", text))


def wrapped(face: Font, text: str, colour: str, width: int) -> Surface:
    if not re.search(WIDE_LETTER, text):
        return face.render(text, True, colour, wraplength=max(1, width))
    lines = [""]
    for part in unbreakable_parts(text):
        for piece in [part] if face.size(part.rstrip())[0] <= width else part:
            if lines[-1] and face.size((lines[-1] + piece).rstrip())[0] > width:
                lines.append("")
            lines[-1] += piece
    return face.render("\n".join(line.rstrip() for line in lines), True, colour)
