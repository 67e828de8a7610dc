"""A kiosk's opening hours, such as `Mon-Fri 09:00-17:30`."""

import re
from collections.abc import Sequence
from datetime import datetime
from typing import Final, NamedTuple

from game.engine.errors import UnreadableError, quoted

_DAY: Final = 24 * 60
_WEEK: Final = 7 * _DAY
# Not `calendar.day_name`, which follows the locale.
_DAYS: Final = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_WORDS: Final = {
    r"\s*(?:[-‐‑–—−]|\b(?:to|until|till?|through|thru)\b)\s*": "-",
    r"\b(?:24 ?(?:hours|hrs)|24/7|all day)\b": "00:00-24:00",
    r"[&/\n]|\band\b": ",",
    r"\b(?:open|from|on)\b": "",
    r"\b(?:daily|every ?day)\b": "mon-sun",
    r"\bweekdays?\b": "mon-fri",
    r"\bweekends?\b": "sat-sun",
    r"(?<=day)s\b|(?<=\bwed)s\b": "",
    r"(?:\b12(?:[:.]00)? ?|\b)(?:noon|midday)\b": "12noon",
    r"(?:\b12(?:[:.]00)? ?|\b)midnight\b": "12midnight",
    r"\bclosed\b,? *00:00-24:00": "closed",
}
"""Patterns for the ways people write hours, each with the plain form that the parser reads."""
_OPEN: Final = re.compile(r"(?P<days>[^0-9]*)(?P<times>[0-9].*)")
_DAYS_LAST: Final = re.compile(r"(?P<times>[0-9].*?) +(?P<days>(?:mo|tu|we|th|fr|sa|su)[^0-9]*)")
_CLOSED: Final = re.compile(r"closed\b([^0-9]+)|([^0-9]+)\bclosed")
_TIME: Final = re.compile(
    r"([0-9]{1,2})(?:[:.h]?([0-5][0-9])|[:.h])?\s*(?:([ap])\.?m\.?|(noon|midnight))?"
)
_ALWAYS: Final = "mon-sun 00:00-24:00"


class Opening(NamedTuple):
    """An opening in minutes, counted from 00:00 on Monday. It may run into the next week."""

    start: int
    length: int


def is_open(hours: Sequence[Opening], now: datetime) -> bool:
    """A kiosk with no opening hours is always open."""
    minute = now.weekday() * _DAY + now.hour * 60 + now.minute
    return not hours or any((minute - start) % _WEEK < length for start, length in hours)


def doubt_about(hours: Sequence[Opening]) -> str | None:
    """A warning for hours such as "1-5", which are read as morning but likely mean afternoon."""
    for start, length in hours:
        hour, minute = divmod(start % _DAY, 60)
        if 1 <= hour < 6 and start % _DAY + length < 13 * 60:
            return f"hours: it opens at {hour}:{minute:02} in the morning; for afternoons, add pm"
    return None


def read_hours(value: object) -> tuple[Opening, ...]:
    listed = [value] if isinstance(value, str) else value
    texts = [str(text) for text in listed] if isinstance(listed, list) else []
    entries = [entry for text in texts for part in text.split(";") for entry in _entries(part)]
    if not entries:
        raise UnreadableError(_not_hours(value))
    closed: set[int] = set()
    opened = []
    for entry in entries:
        if found := _CLOSED.fullmatch(entry):
            closed.update(_days(found[1] or found[2]))
        else:
            opened.append(entry)
    return tuple(each for entry in opened or [_ALWAYS] for each in _openings(entry, closed))


def _not_hours(value: object) -> str:
    return f'{quoted(value)} was not understood; write "09:00-17:30" or "Mon-Fri 09:00-17:30"'


def _entries(text: str) -> list[str]:
    """Split text into entries. A word after a comma starts one, if the last entry is complete."""
    text = re.sub(r"\s+", lambda space: "\n" if "\n" in space[0] else " ", text.lower())
    for words, plain in _WORDS.items():
        text = re.sub(words, plain, text)
    entries: list[str] = []
    is_whole = True
    for part in filter(None, map(str.strip, text.split(","))):
        if not entries or (is_whole and part[0].isalpha()):
            entries.append(part)
        else:
            entries[-1] += f", {part}"
        is_whole = bool(re.search(r"[0-9]|closed\.?$", part))
    return [entry.rstrip(".") for entry in entries]


def _openings(entry: str, closed: set[int]) -> list[Opening]:
    found = _DAYS_LAST.fullmatch(entry) or _OPEN.fullmatch(entry)
    if not found:
        raise UnreadableError(_not_hours(entry))
    spans = [_span(text.strip()) for text in found["times"].split(",")]
    days = [day for day in dict.fromkeys(_days(found["days"])) if day not in closed]
    if not days:
        raise UnreadableError(
            "every day is closed"
            if entry == _ALWAYS
            else f"{quoted(entry)} is on a day that is also marked closed"
        )
    return [Opening(day * _DAY + start, length) for day in days for start, length in spans]


def _days(text: str) -> list[int]:
    days: list[int] = []
    for part in re.findall(r"[^\s,:]+", text.strip(" -")):
        first, dash, last = part.partition("-")
        start, end = _day(first), _day(last if dash else first)
        days += [(start + later) % 7 for later in range((end - start) % 7 + 1)]
    return days or list(range(7))


def _day(name: str) -> int:
    fitting = [place for place, day in enumerate(_DAYS) if day.startswith(name.rstrip("."))]
    if len(fitting) != 1:
        raise UnreadableError(f"{quoted(name)} is not a day (Mon, Tue, Wed, Thu, Fri, Sat or Sun)")
    return fitting[0]


def _span(text: str) -> Opening:
    times = [_TIME.fullmatch(time) for time in text.split("-")]
    if len(times) != 2 or not (times[0] and times[1]):
        raise UnreadableError(_not_hours(text))
    start, end = _minutes(times[0]), _minutes(times[1])
    if start in (end, _DAY):
        raise UnreadableError(
            f"{quoted(text)} closes as soon as it opens; for all day, write 00:00-24:00"
        )
    if _is_ambiguous(times[0], times[1]):
        raise UnreadableError(
            f"{quoted(text)} could mean morning or evening; "
            "add am and pm, or use the 24-hour clock, as in 09:00-17:00"
        )
    return Opening(start, (end - start) % _DAY or _DAY)


def _is_ambiguous(start: re.Match[str], end: re.Match[str]) -> bool:
    """Whether a time with no am or pm may be of the afternoon, as in "9-5" and "1-5pm"."""
    first, last = _minutes(start), _minutes(end)
    if _is_certain(start) and _is_certain(end):
        return False
    if _names_its_half(end):
        # "9-5pm" and "9-noon" fit into one day only if they begin in the morning.
        return not first < last < first + 12 * 60
    if _names_its_half(start):
        return True
    if _is_certain(end) or end[1].startswith("0"):
        return False
    return last < first < 13 * 60


def _is_certain(time: re.Match[str]) -> bool:
    return _names_its_half(time) or int(time[1]) > 12


def _names_its_half(time: re.Match[str]) -> bool:
    return bool(time[3] or time[4])


def _minutes(time: re.Match[str]) -> int:
    if time[4]:
        return 12 * 60 if time[4] == "noon" else 0
    hour, minute, half = int(time[1]), int(time[2] or 0), time[3]
    if not (1 <= hour <= 12 if half else hour * 60 + minute <= _DAY):
        raise UnreadableError(f"{quoted(time[0])} is not a time of day")
    return (hour % 12 + (12 if half == "p" else 0) if half else hour) * 60 + minute
