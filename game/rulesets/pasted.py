"""Removes the quoting and code fences that a chat or an email puts around a link or a board."""

import re
from typing import Final

_LONGEST_MESSAGE: Final = 200_000
_JSON: Final = re.compile(r"\s*(?:\{|\[\s*[{[\]])")
_QUOTE_MARKS: Final = re.compile(r"^[^\S\n]*(?:> ?)+", re.MULTILINE)
_FENCE: Final = re.compile(r"`{3,}|~{3,}")
# A language's name after a fence has 3 or more letters. Two letters would be the first card.
_FENCE_LINE: Final = re.compile(r"(?:[A-Za-z]{3,20})?[^\S\n]*\n(?=\s*\S)")


def unwrapped(text: str) -> str:
    """The text without the `>` of quoted lines. If it has one block of code, only that block."""
    if len(text) > _LONGEST_MESSAGE or is_json(text):
        return text
    text = _QUOTE_MARKS.sub("", text)
    parts = _FENCE.split(text)
    if len(parts) == 3:
        opening = _FENCE_LINE.match(parts[1])
        return parts[1][opening.end() if opening else 0 :].rstrip(" \t")
    if (inline := text.strip()).startswith("`") and inline.endswith("`"):
        return inline.strip("`")
    return text


def is_json(text: str) -> bool:
    """Whether the text starts like a JSON object, or like a list of objects or lists."""
    return bool(_JSON.match(text))
