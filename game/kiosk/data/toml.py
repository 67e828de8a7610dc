"""Reads hand-typed TOML leniently, and explains its mistakes in plain words."""

import re
import tomllib
from contextlib import suppress
from typing import Final

from game.engine.errors import UnreadableError

LONGEST_TEXT: Final = 20_000
LONGEST_LINE: Final = 2_000
"""Lines are limited because parsing time grows with the square of a dotted key's length."""
BACKSLASH: Final = (
    "a backslash has a special meaning between double quotes; "
    "write / in a path, or use 'single quotes'"
)
_QUOTES: Final = "put quotes around words and PINs"
_UNCLOSED: Final = "the closing quote is missing"
_FORM: Final = "write key = value, with no space in the key, or start the line with # for a comment"
_CAUSES: Final = {
    r"Unescaped|Invalid hex|Escaped character": BACKSLASH,
    r"Unterminated|(Illegal|Found invalid) character '\\n'|Expected \"'": _UNCLOSED,
    r"Unclosed array": "a list needs a comma between its items, and ] at its end",
    r"Expected '='|Invalid statement|Invalid initial": _FORM,
    r"Cannot declare|Expected ']": "this file can't have [headings]",
}
"""Patterns for the start of the parser's error messages, each with a plain explanation."""
_KEY: Final = re.compile(r"""(?m)^[ \t]*["']?([A-Za-z][\w-]{0,40})["']?[ \t]*=""")


def read_toml(text: str) -> dict[str, object]:
    if text.startswith("{\\rtf"):
        raise UnreadableError("it is rich text: save it as plain text")
    lines = text.split("\n")
    if len(text) > LONGEST_TEXT:
        raise UnreadableError(f"it is longer than the limit of {LONGEST_TEXT:,} characters")
    for number, line in enumerate(lines, start=1):
        if len(line) > LONGEST_LINE:
            raise UnreadableError(
                f"line {number} is longer than the limit of {LONGEST_LINE:,} characters"
            )
    try:
        if not _is_toml(text):
            lines = list(map(_straightened, lines))
        parsed = tomllib.loads("\n".join(lines))
        repr(parsed)  # A dotted key may nest too deeply to show in a message.
    except tomllib.TOMLDecodeError as error:
        raise UnreadableError(_mistake(lines, str(error))) from error
    except RecursionError as error:
        raise UnreadableError("its brackets or dotted keys are nested too deeply") from error
    return parsed


def _is_toml(text: str) -> bool:
    with suppress(tomllib.TOMLDecodeError):
        tomllib.loads(text)
        return True
    return False


def _straightened(line: str) -> str:
    """Undo an editor's curly quotes and its capitals in True and False, which TOML refuses.

    A line that is already valid is left alone, since it may hold the operator's own words.
    """
    if _is_toml(line):
        return line
    if words := re.fullmatch(r"(?i)(\s*(?:name|greeting)\s*=\s*)[“”„\"](.*)[“”\"]\s*", line):
        return f'{words[1]}"{words[2]}"'
    line = re.sub(r"(?i)=[ \t]*(true|false)\b", lambda found: found[0].lower(), line)
    return line.translate(str.maketrans("“”‘’", "\"\"''"))


def _mistake(lines: list[str], complaint: str) -> str:
    """Explain a parser's error. The message never quotes a value, which might be the PIN."""
    place = re.search(r"at line ([0-9]+)", complaint)
    before = "\n".join(lines[: int(place[1]) if place else None]).rstrip()
    number, line = before.count("\n") + 1, before.rpartition("\n")[2]
    keys = _KEY.findall(before)
    if keys and complaint.startswith(("Cannot overwrite", "Cannot mutate")):
        return f"{keys[-1]} is given twice: the second time is on line {number}"
    if line.startswith("```"):
        return f"line {number} isn't a setting: delete the lines that start with ```"
    cause = _cause(line, complaint)
    key = f"{keys[-1]}: " if keys and cause != _FORM else ""
    return f"{key}there is a mistake on line {number}: {cause}"


def _cause(line: str, complaint: str) -> str:
    for start, cause in _CAUSES.items():
        if re.match(start, complaint):
            return BACKSLASH if cause == _UNCLOSED and line.endswith('\\"') else cause
    value = line.partition("=")[2].strip()
    if complaint.startswith("Expected newline") and value.startswith(('"', "'", "[")):
        if re.match(r"""("[^"]*"|'[^']*')\s*,\s*["']""", value):
            return 'a list goes in square brackets, as in ["one", "two"]'
        return 'there is extra text after the value; to put a quote inside your text, write \\"'
    if complaint.startswith("Invalid value") and "=" in line and value[:1] in ("", "#"):
        return "the value after = is missing"
    if complaint.startswith(("Invalid value", "Expected newline")):
        return _QUOTES
    return complaint.partition(" (at ")[0].lower()
