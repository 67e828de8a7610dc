"""`kiosk.toml`: what an operator offers to visitors."""

import re
import unicodedata
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, fields, replace
from difflib import get_close_matches
from functools import partial
from pathlib import Path
from typing import Any, Final

from game.engine.errors import InputError, UnreadableError, quoted
from game.engine.options import identifier, spelled
from game.formats.text import LARGEST_SMALL_FILE, WINDOWS_1252, decoding, read_bytes, read_text
from game.kiosk.data.opening_hours import Opening, doubt_about, read_hours
from game.kiosk.data.preferences import (
    PREFERENCES,
    read_one_tap,
    read_preference,
    read_switch,
    with_one_kind_of_deal,
)
from game.kiosk.data.toml import read_toml
from game.rulesets.codes import Code, parse_code, write_code
from game.rulesets.registry import patiences
from game.storage.settings import KINDS_OF_DEAL, Settings
from game.translation import LANGUAGES, nearest_language

FILE: Final = "kiosk.toml"
IDLE_RANGE: Final = range(5, 86_401)
LONGEST_PIN: Final = 12
LONGEST_NAME: Final = 60
LONGEST_GREETING: Final = 160
_SHORTEST_PIN: Final = 4
_ROTATIONS: Final = (0, 90, 180, 270)
_OTHER_SPELLINGS: Final = {"text_size": "zoom"}
_MISNAMED: Final = re.compile(r"(?i)kiosk(\.toml)?\.(toml|txt|rtf|docx?)")
"""Matches names such as kiosk.toml.txt. Editors add such endings, and the system may hide them."""

Names = Mapping[str, Collection[str]]
"""The valid names for each preference that names a part of the look, such as `felt`."""


@dataclass(frozen=True)
class KioskPlan:
    codes: tuple[str, ...] = tuple(patiences())
    """The games on offer, each with any options and deal number that the file gives it."""
    classic: bool = True
    """Whether the classic table is offered too."""
    style: str = Settings().style
    idle_seconds: int = 120
    sound: bool = True
    pin: str | None = None
    preferences: Mapping[str, object] = field(default_factory=dict, hash=False)
    """The preferences that each visitor starts with."""
    name: str = ""
    greeting: str = ""
    logo: str = ""
    languages: tuple[str, ...] = tuple(LANGUAGES)
    hours: tuple[Opening, ...] = ()
    rotate: int = 0
    """Degrees clockwise."""
    challenges: bool = True
    """Whether today's challenges and the puzzles are offered."""
    table: str = Settings().table
    problems: tuple[str, ...] = field(default=(), compare=False)
    """Warnings about the file that do not stop the kiosk from running."""

    @property
    def closed_tables(self) -> tuple[str, ...]:
        return () if self.classic else ("classic",)

    @property
    def offered(self) -> tuple[Code, ...]:
        return tuple(map(parse_code, self.codes))

    @property
    def games(self) -> tuple[str, ...]:
        """The ids of the games on offer."""
        return tuple(dict.fromkeys(code.rules.id for code in self.offered))

    def starting_in(self, language: str) -> "KioskPlan":
        return replace(self, languages=tuple(dict.fromkeys((language, *self.languages))))


def kiosk_plan(
    data_folder: Path, style_name: Callable[[str], str], names: Names | None = None
) -> KioskPlan:
    path, misnamed = data_folder / FILE, _misnamed(data_folder)
    try:
        path.lstat()
    except (FileNotFoundError, NotADirectoryError):
        if misnamed:
            raise InputError(
                f"{data_folder / misnamed} has the wrong name: save it as plain text, named {FILE}"
            ) from None
        return KioskPlan()
    except OSError:
        pass  # Reading it will name the cause.
    try:
        text, encoding = decoding(read_bytes(path, LARGEST_SMALL_FILE), LARGEST_SMALL_FILE)
        plan = read_kiosk(text, style_name, names)
    except InputError as error:
        raise InputError(f"{path}: {error}") from error
    problems = [f"{misnamed} is ignored: the kiosk reads only {FILE}"] if misnamed else []
    if encoding == WINDOWS_1252:
        problems.append(
            f"{FILE} was read as Windows-1252, so some letters may be wrong: save it as UTF-8"
        )
    if doubt := doubt_about(plan.hours):
        problems.append(doubt)
    logo = plan.logo and str(data_folder / plan.logo)
    return replace(plan, logo=logo, problems=tuple(problems))


def _misnamed(data_folder: Path) -> str | None:
    """The name of a file that was probably meant to be `kiosk.toml`."""
    with suppress(OSError):
        names = {path.name for path in data_folder.iterdir() if _MISNAMED.fullmatch(path.name)}
        if (data_folder / FILE).exists():
            # On a disk that ignores case, Kiosk.toml is the same file as kiosk.toml.
            names = {name for name in names if name.lower() != FILE}
        return min(names, default=None)
    return None


def rotation_in_spite_of_mistakes(data_folder: Path) -> int:
    """Read only `rotate` from a faulty file, so that the error is shown the right way up."""
    with suppress(InputError):
        text = read_text(data_folder / FILE, LARGEST_SMALL_FILE)
        for line in re.findall(r"(?im)^[ \t]*rotate\b.*", text):
            return read_kiosk(line).rotate
    return 0


def read_kiosk(
    text: str, style_name: Callable[[str], str] = str, names: Names | None = None
) -> KioskPlan:
    """`style_name` checks the name of a style, and returns its proper spelling."""
    readers: dict[str, Callable[[object], object]] = {
        "games": _games,
        "classic": read_switch,
        "challenges": read_switch,
        "style": lambda value: style_name(spelled(value)),
        "idle_seconds": _idle_seconds,
        "sound": read_switch,
        "pin": _pin,
        "name": partial(_words, LONGEST_NAME),
        "greeting": partial(_words, LONGEST_GREETING),
        "logo": _path,
        "languages": _languages,
        "language": _language,
        "hours": read_hours,
        "rotate": _rotation,
        "one_tap": read_one_tap,
        "deals": partial(read_preference, "deals", names=KINDS_OF_DEAL),
    }
    for key in PREFERENCES:
        readers.setdefault(key, partial(read_preference, key, names=(names or {}).get(key, ())))
    values: dict[str, Any] = {}
    for spelling, value in read_toml(text).items():
        key = _OTHER_SPELLINGS.get(identifier(spelling), identifier(spelling))
        if key not in readers:
            raise UnreadableError(_unknown_key(spelling, value, readers))
        if key in values:
            raise UnreadableError(f"{key} is given twice")
        try:
            values[key] = readers[key](value)
        except InputError as error:
            raise UnreadableError(f"{key}: {error}") from error
    return _plan(values)


def _plan(values: dict[str, Any]) -> KioskPlan:
    first_language = values.pop("language", None)
    if "games" in values:
        values["codes"] = values.pop("games")
    own = {key.name: values.pop(key.name) for key in fields(KioskPlan) if key.name in values}
    plan = KioskPlan(**own, preferences=with_one_kind_of_deal(values))
    if first_language and first_language not in plan.languages:
        raise UnreadableError(f"language: {first_language} is missing from your list of languages")
    return plan.starting_in(first_language) if first_language else plan


def _unknown_key(spelling: str, value: object, keys: Collection[str]) -> str:
    key = identifier(spelling)
    if isinstance(value, dict):
        advice = "this file can't have [headings], or dots in its keys"
    elif near := get_close_matches(key, [*keys, *_OTHER_SPELLINGS], 1, 0.75) or [
        known for known in keys if set(known.split("_")) & set(key.split("_"))
    ]:
        advice = f"did you mean {' or '.join(near[:3])}?"
    else:
        advice = "the keys are listed in the manual, under Running a kiosk"
    return f"unknown key {quoted(spelling)}; {advice}"


def _listed(value: object, example: str) -> list[str]:
    # Commas also separate a game's options, as in "klondike,draw=3". Do not split there.
    items = re.split(r",(?![^,]*=)", value) if isinstance(value, str) else value
    if not isinstance(items, list) or not items:
        raise UnreadableError(f"{quoted(value)} is not a list of {example}")
    return [str(item) for item in items]


def _games(value: object) -> tuple[str, ...]:
    codes = [parse_code(text) for text in _listed(value, 'games such as ["klondike"]')]
    return tuple(dict.fromkeys(write_code(code.rules, code.seed) for code in codes))


def _languages(value: object) -> tuple[str, ...]:
    return tuple(dict.fromkeys(map(_language, _listed(value, 'languages such as ["en", "es"]'))))


def _language(value: object) -> str:
    by_own_name = {name.lower(): code for code, name in LANGUAGES.items()}
    if code := by_own_name.get(spelled(value)) or nearest_language(spelled(value)):
        return code
    known = ", ".join(LANGUAGES)
    raise UnreadableError(f"unknown language {quoted(value)} (the languages are {known})")


def _words(longest: int, value: object) -> str:
    if not isinstance(value, str):
        raise UnreadableError(f"{quoted(value)} must be text in quotes")
    words = " ".join(unicodedata.normalize("NFC", value).split())
    if len(words) > longest:
        raise UnreadableError(f"it has {len(words)} characters, and the limit is {longest}")
    return words


def _path(value: object) -> str:
    if not isinstance(value, str) or "\0" in value:
        raise UnreadableError(f'{quoted(value)} is not the name of a file, such as "logo.png"')
    return value.strip()


def _rotation(value: object) -> int:
    for degrees in _ROTATIONS:
        if spelled(value).removesuffix("°") == str(degrees):
            return degrees
    raise UnreadableError(f"{quoted(value)} is not 0, 90, 180 or 270 (degrees clockwise)")


def _idle_seconds(value: object) -> int:
    digits = spelled(value)
    if not re.fullmatch(r"[0-9]{1,9}", digits) or int(digits) not in IDLE_RANGE:
        raise UnreadableError(
            f"{quoted(value)} is not a whole number from {IDLE_RANGE[0]} to {IDLE_RANGE[-1]}"
        )
    return int(digits)


def _pin(value: object) -> str:
    digits = spelled(value)
    if not re.fullmatch(f"[0-9]{{{_SHORTEST_PIN},{LONGEST_PIN}}}", digits):
        # The value stays out of the message, which may reach a log.
        raise UnreadableError(f'it must be {_SHORTEST_PIN} to {LONGEST_PIN} digits, such as "0451"')
    return digits
