"""The one place where bytes become text, JSON and typed values, and back."""

import json
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import chain, islice
from pathlib import Path
from typing import Any, Final, NamedTuple, TypeVar

import msgspec

from game.engine.errors import UnreadableError, quoted
from game.translation import _, grouped

T = TypeVar("T")

LARGEST_FILE: Final = 20_000_000
LARGEST_SMALL_FILE: Final = 5_000_000
"""The limit for settings files. The classic table's file grows by 40 bytes with each Vegas deal."""
DEEPEST: Final = 32
MOST_NESTS: Final = 1_000_000
"""The most lists and objects in one JSON value. Each is 2 bytes of text but over 50 of memory."""
MOST_ITEMS: Final = 50_000
WINDOWS_1252: Final = "cp1252"
_ENCODINGS: Final = ["utf_8", "utf_16", "utf_32", WINDOWS_1252]
"""In order of preference. charset_normalizer alone would take "Bar♠" in UTF-8 for Windows-1252."""
_LONGEST_SHORT_VALUE: Final = 20_000
_PLAIN_ASCII: Final = re.compile(rb"[ -~\t\r\n]*")
_SPACE: Final = re.compile(r"\s*")


class InaccessibleError(UnreadableError):
    """The operating system could not read the file, which is not necessarily damaged."""


class NewerFormatError(UnreadableError):
    """A later version of Cascade wrote the file."""


class _Versioned(msgspec.Struct):
    format: int


def encoded(data: object) -> bytes:
    try:
        return msgspec.json.encode(data) + b"\n"
    except UnicodeError:
        # Imported JSON can hold a lone surrogate, which can be written back only as an escape.
        return json.dumps(msgspec.to_builtins(data)).encode() + b"\n"


def read_bytes(path: Path, largest: int = LARGEST_FILE) -> bytes:
    """Read at most one byte past `largest`, which is enough to show that a file is too large."""
    try:
        with path.open("rb") as file:
            return file.read(largest + 1)
    except OSError as error:
        raise InaccessibleError(
            _("cannot be read ({cause})").format(cause=error.strerror)
        ) from error


def read_text(path: Path, largest: int = LARGEST_FILE) -> str:
    return decoded(read_bytes(path, largest), largest)


class Decoding(NamedTuple):
    text: str
    encoding: str


def decoding(data: bytes, largest: int = LARGEST_FILE) -> Decoding:
    """Decode text in any encoding that editors and shells use, and make its line ends `\\n`."""
    _check_size(data, largest)
    if _PLAIN_ASCII.fullmatch(data):
        return Decoding(_plain(data.decode()), _ENCODINGS[0])
    from charset_normalizer import from_bytes  # Slow to import, and most text does without it.

    matches = from_bytes(data, cp_isolation=_ENCODINGS, preemptive_behaviour=False)
    match = min(matches, key=lambda match: _ENCODINGS.index(match.encoding), default=None)
    if match is None or "\0" in str(match):
        raise UnreadableError(_("not text that Cascade can read: save it as UTF-8"))
    return Decoding(_plain(str(match)), match.encoding)


def decoded(data: bytes, largest: int = LARGEST_FILE) -> str:
    return decoding(data, largest).text


def pasted(text: str) -> str:
    _check_size(text, LARGEST_FILE)
    return _plain(text)


def stored_value(data: bytes, largest: int = LARGEST_FILE) -> object:
    """The JSON in a file that Cascade wrote, where a byte that is not Unicode means damage."""
    _check_size(data, largest)
    _check_nests(data.count(b"[") + data.count(b"{"))
    with _reading_json(line=1):
        value = json.loads(data)
        _check_depth(value)
    return value


def _check_size(data: bytes | str, largest: int) -> None:
    if len(data) > largest:
        raise UnreadableError(
            _("larger than the limit of {limit} MB").format(limit=largest // 1_000_000)
        )


def _check_nests(number: int) -> None:
    if number > MOST_NESTS:
        raise UnreadableError(
            _("the JSON has more than the limit of {limit} lists and objects").format(
                limit=grouped(MOST_NESTS)
            )
        )


def _plain(text: str) -> str:
    text = text.replace("\ufeff", "").replace("\xa0", " ").rstrip("\x1a")
    return text.replace("\r\n", "\n").replace("\r", "\n")


@contextmanager
def _reading_json(line: int) -> Iterator[None]:
    try:
        yield
    except UnreadableError:
        raise
    except UnicodeDecodeError as error:
        raise UnreadableError(
            _("byte {number} is not {encoding}").format(
                number=error.start + 1, encoding=error.encoding.upper()
            )
        ) from error
    except json.JSONDecodeError as error:
        raise UnreadableError(
            _("not valid JSON at line {line}, column {column} ({cause})").format(
                line=error.lineno, column=error.colno, cause=error.msg
            )
        ) from error
    except RecursionError as error:
        raise UnreadableError(
            _("the JSON at line {line} is nested too deeply (the limit is {limit} levels)").format(
                line=line, limit=DEEPEST
            )
        ) from error
    except ValueError as error:
        raise UnreadableError(
            _("a number in the JSON at line {line} is too long").format(line=line)
        ) from error


class _Cursor:
    """Reads a text of JSON one value at a time, so that an error can stop the parsing early."""

    def __init__(self, text: str) -> None:
        self._text, self._at, self.line = text, 0, 1
        self._nests = text.count("[") + text.count("{")
        self._decode = json.JSONDecoder().raw_decode
        self._go_to(0)

    def __bool__(self) -> bool:
        return self._at < len(self._text)

    def value(self) -> object:
        with _reading_json(self.line):
            if self._nests <= MOST_NESTS:
                value, end = self._decode(self._text, self._at)
            else:
                value, end = self._short_value()
            _check_depth(value)
        self._go_to(end)
        return value

    def skips(self, mark: str) -> bool:
        if found := self._text.startswith(mark, self._at):
            self._go_to(self._at + 1)
        return found

    def rest_of_list(self) -> Iterator[object]:
        yield self.value()
        while self.skips(","):
            yield self.value()
        if not self.skips("]"):
            with _reading_json(self.line):
                raise json.JSONDecodeError("Expecting ',' delimiter", self._text, self._at)

    def _short_value(self) -> tuple[object, int]:
        """Parse a value of limited length, from a text that has over `MOST_NESTS` lists in all."""
        try:
            value, length = self._decode(self._text[self._at : self._at + _LONGEST_SHORT_VALUE])
        except json.JSONDecodeError:
            _check_nests(self._nests)
            raise
        return value, self._at + length

    def _go_to(self, place: int) -> None:
        space = _SPACE.match(self._text, place)
        end = space.end() if space else place
        self.line += self._text.count("\n", self._at, end)
        self._at = end


def json_values(text: str) -> Iterator[tuple[int, object]]:
    """Each JSON value in the text, with the line it starts on. This covers JSON Lines."""
    cursor = _Cursor(text)
    while cursor:
        yield cursor.line, cursor.value()


def json_items(text: str) -> Iterator[tuple[str, object]]:
    """As `json_values`, but a list gives its items. Each comes with its place, in English."""
    items = _items(_Cursor(text))
    # Yield the first item before counting the rest, so that a bad one is refused at once.
    yield from islice(items, 1)
    if any(islice(_items(_Cursor(text)), MOST_ITEMS, None)):
        raise UnreadableError(
            _("holds more than the limit of {limit} positions").format(limit=grouped(MOST_ITEMS))
        )
    yield from items


def _items(cursor: _Cursor) -> Iterator[tuple[str, object]]:
    while cursor:
        line = cursor.line
        if not cursor.skips("["):
            yield f"line {line}", cursor.value()
        elif not cursor.skips("]"):
            for number, item in enumerate(cursor.rest_of_list(), start=1):
                yield f"position {number}", item
        elif cursor:
            yield f"line {line}", []


def _check_depth(value: object) -> None:
    """Refuse deep nesting. A value that only just decodes would overflow the stack when used."""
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
