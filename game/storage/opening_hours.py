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
_DASH: Final = re.compile(r"\s*(?:[-‐‑–—−]|\bto\b)\s*")
_ENTRY: Final = re.compile(r"([^0-9]*)([0-9].*)", re.DOTALL)
_TIME: Final = re.compile(r"([0-9]{1,2})(?:[:.h]([0-5][0-9])?)?\s*(?:([ap])\.?m\.?)?")
_EXAMPLE: Final = '"09:00-17:30" or "Mon-Fri 09:00-17:30"'


class Opening(NamedTuple):
    """In minutes, the start from the beginning of Monday. It may run on into the next week."""

    start: int
    length: int


def is_open(hours: Sequence[Opening], now: datetime) -> bool:
    """With no hours, it always is."""
    minute = now.weekday() * _DAY + now.hour * 60 + now.minute
    return not hours or any((minute - start) % _WEEK < length for start, length in hours)


def read_hours(value: object) -> tuple[Opening, ...]:
    entries = value.split(";") if isinstance(value, str) else value
    if not isinstance(entries, list) or not entries:
        raise UnreadableError(f"{quoted(value)} is not hours such as {_EXAMPLE}")
    return tuple(opening for entry in entries for opening in _openings(str(entry)))


def _openings(entry: str) -> list[Opening]:
    found = _ENTRY.fullmatch(_DASH.sub("-", " ".join(entry.lower().split())))
    if not found:
        raise UnreadableError(f"{quoted(entry)} is not hours such as {_EXAMPLE}")
    spans = [_span(text.strip()) for text in found[2].split(",")]
    return [
        Opening(day * _DAY + start, length) for day in _days(found[1]) for start, length in spans
    ]


def _days(text: str) -> list[int]:
    days: list[int] = []
    for part in re.findall(r"[^\s,:]+", text):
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
        raise UnreadableError(f"{quoted(text)} is not hours such as {_EXAMPLE}")
    start, end = _minutes(times[0]), _minutes(times[1])
    if start in (end, _DAY):
        raise UnreadableError(f"{quoted(text)} is no time at all; all day is 00:00-24:00")
    # "9-5" is more likely the afternoon than the night, and "1-5pm" may not begin at 01:00.
    short_night = end < start < 13 * 60 and not times[1][3] and not times[1][1].startswith("0")
    if short_night or bool(times[0][3]) != bool(times[1][3]):
        raise UnreadableError(
            f"{quoted(text)} could mean morning or evening; "
            "use the 24-hour clock, as in 09:00-17:00 or 20:00-02:00"
        )
    return Opening(start, (end - start) % _DAY or _DAY)


def _minutes(time: re.Match[str]) -> int:
    hour, minute, half = int(time[1]), int(time[2] or 0), time[3]
    if not (1 <= hour <= 12 if half else hour * 60 + minute <= _DAY):
        raise UnreadableError(f"{quoted(time[0])} is not a time of day")
    return (hour % 12 + 12 * (half == "p") if half else hour) * 60 + minute
