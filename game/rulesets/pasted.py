"""Takes off what a chat or an email puts round a link or a board."""

import re
from typing import Final

_LONGEST_MESSAGE: Final = 200_000
_JSON: Final = re.compile(r"\s*(?:\{|\[\s*[{[\]])")
_QUOTE_MARKS: Final = re.compile(r"^[^\S\n]*(?:> ?)+", re.MULTILINE)
_FENCE: Final = re.compile(r"`{3,}|~{3,}")
# A fence may name a language. Two letters would be a card, which some chats leave on that line.
_FENCE_LINE: Final = re.compile(r"(?:[A-Za-z]{3,20})?[^\S\n]*\n(?=\s*\S)")


def unwrapped(text: str) -> str:
    """Without the `>` of quoted lines. Of a message with one block of code, only that block."""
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
    """Whether it starts as an object, or a list of them, does."""
    return bool(_JSON.match(text))
