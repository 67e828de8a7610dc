"""The one place where bytes become text, JSON and typed values, and back."""

import json
import math
import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from pathlib import Path
from typing import Any, Final, TypeVar

import msgspec

from game.engine.errors import UnreadableError, quoted
from game.translation import _

T = TypeVar("T")

LARGEST_FILE: Final = 20_000_000
DEEPEST: Final = 32
_NOT_SPACE: Final = re.compile(r"\S")
_CODE_PAGES: Final = ("cp1252", "cp1256")
"""The second gives every byte a meaning, so a comment in any other code page does no harm."""


class InaccessibleError(UnreadableError):
    """The system would not give the file, which may well be sound."""


class NewerFormatError(UnreadableError):
    """A later version of Cascade wrote the file."""


class _Versioned(msgspec.Struct):
    format: int


def encoded(data: object) -> bytes:
    try:
        return msgspec.json.encode(data) + b"\n"
    except UnicodeError:
        # JSON from outside can spell half a character, which only an escape can write back.
        return json.dumps(msgspec.to_builtins(data)).encode() + b"\n"


def read_bytes(path: Path, largest: int = LARGEST_FILE) -> bytes:
    """Enough of the file to show whether it is too large."""
    try:
        with path.open("rb") as file:
            return file.read(largest + 1)
    except OSError as error:
        raise InaccessibleError(
            _("cannot be read ({cause})").format(cause=error.strerror)
        ) from error


def read_text(path: Path, largest: int = LARGEST_FILE) -> str:
    return decoded(read_bytes(path, largest), largest)


def decoded(data: bytes, largest: int = LARGEST_FILE) -> str:
    """Text as editors and shells save it, with `\\n` line ends."""
    from charset_normalizer import from_bytes  # Slow to import, and a launch needs none of it.

    _check_size(data, largest)
    # Its scores are for prose, and take a row of suit signs for noise, so they get no say.
    match = from_bytes(
        data,
        cp_isolation=[json.detect_encoding(data).removesuffix("-sig"), *_CODE_PAGES],
        steps=1,
        chunk_size=1,
        threshold=math.inf,
        preemptive_behaviour=False,
    ).best()
    if match is None or "\0" in str(match):
        raise UnreadableError(_("not a text file"))
    return _plain(str(match))


def stored_value(data: bytes, largest: int = LARGEST_FILE) -> object:
    """The JSON in a file that Cascade wrote, where a byte that is not Unicode means damage."""
    _check_size(data, largest)
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        raise UnreadableError(
            _("byte {number} is not {encoding}").format(
                number=error.start + 1, encoding=error.encoding.upper()
            )
        ) from error
    return json_value(_plain(text))


def _check_size(data: bytes, largest: int) -> None:
    if len(data) > largest:
        raise UnreadableError(
            _("larger than the limit of {limit} MB").format(limit=largest // 1_000_000)
        )


def _plain(text: str) -> str:
    text = text.replace("\ufeff", "").replace("\xa0", " ").rstrip("\x1a")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def json_values(text: str) -> Iterator[tuple[int, object]]:
    """Each JSON value in the text, with the line it starts on. This covers JSON Lines."""
    decoder = json.JSONDecoder()
    end = counted = 0
    line = 1
    while found := _NOT_SPACE.search(text, end):
        line += text.count("\n", counted, found.start())
        counted = found.start()
        try:
            value, end = decoder.raw_decode(text, counted)
            _check_depth(value)
        except json.JSONDecodeError as error:
            raise UnreadableError(
                _("not valid JSON at line {line}, column {column} ({cause})").format(
                    line=error.lineno, column=error.colno, cause=error.msg
                )
            ) from error
        except RecursionError as error:
            raise UnreadableError(
                _(
                    "the JSON at line {line} is nested too deeply (the limit is {limit} levels)"
                ).format(line=line, limit=DEEPEST)
            ) from error
        except ValueError as error:
            raise UnreadableError(
                _("a number in the JSON at line {line} is too long").format(line=line)
            ) from error
        yield line, value


def _check_depth(value: object) -> None:
    """The decoder's own limit is Python's, which would leave no room to use the value."""
    level: Iterable[Any] = [value]
    for _depth in range(DEEPEST + 1):
        nests = [item for item in level if type(item) in (list, dict)]
        if not nests:
            return
        level = chain.from_iterable(n.values() if type(n) is dict else n for n in nests)
    raise RecursionError


def json_value(text: str) -> object:
    values = list(islice(json_values(text), 2))
    if len(values) != 1:
        raise UnreadableError(
            _("a second JSON value starts at line {line}").format(line=values[1][0])
            if values
            else _("empty")
        )
    return values[0][1]


def with_plain_keys(data: object) -> object:
    """An object's own keys in lower case, without stray spaces."""
    if isinstance(data, dict):
        return {key.strip().lower(): value for key, value in data.items()}
    return data


def converted(data: object, kind: type[T], what: str) -> T:
    try:
        return msgspec.convert(with_plain_keys(data), kind, strict=False)
    except (msgspec.ValidationError, UnicodeError) as error:
        # Translators: {kind}, a file format, and {cause} are in English.
        raise UnreadableError(
            _("not a valid {kind}: {cause}").format(kind=what, cause=error)
        ) from error


class PartlySoundError(UnreadableError):
    """A damaged file, with the data that can be kept of it."""

    def __init__(self, message: str, sound_part: object) -> None:
        super().__init__(message)
        self.sound_part = sound_part


def check_format(data: object, what: str, newest: int) -> None:
    version = converted(data, _Versioned, what).format
    if version > newest:
        raise NewerFormatError(
            _("{kind} format {text} needs a newer version of Cascade").format(
                kind=what, text=quoted(version)
            )
        )
    if version < 1:
        raise UnreadableError(
            _("there is no {kind} format {text}").format(kind=what, text=quoted(version))
        )
