"""The player's preferences."""

from contextlib import suppress
from typing import Annotated, Any, Final, Generic, Literal, TypeVar

import msgspec

from game.engine.errors import UnreadableError
from game.formats.text import LARGEST_SMALL_FILE, check_format, converted, with_plain_keys
from game.rulesets.registry import FIRST_GAME
from game.storage.files.disk import Reader
from game.storage.files.folder import Folder, Sharing, Store

FORMAT: Final = 1
FILE: Final = "settings.json"
SMALLEST_SIDE: Final = 320
LARGEST_SIDE: Final = 8192
ZOOMS: Final = (0.8, 0.9, 1.0, 1.15, 1.3, 1.5, 1.75, 2.0)
STYLES_OWN: Final = "style"
"""The table colour or card back that comes with the style, whichever style that is."""

_Stored = dict[str, Any]
_Side = Annotated[int, msgspec.Meta(ge=SMALLEST_SIDE, le=LARGEST_SIDE)]


class Settings(msgspec.Struct, frozen=True, kw_only=True):
    """The player's settings. A value of None or "device" means that the player has not chosen."""

    table: str = "modern"
    game: str = FIRST_GAME
    recent: tuple[str, ...] = ()
    """Games' ids, the latest played first."""
    way_back: str = ""
    """The game that Back to my game opens, while a deal made from a challenge lies unplayed."""
    favourites: tuple[str, ...] = ()
    lessons_offered: tuple[str, ...] = ()
    """The games whose lesson has been offered, which happens once."""
    deals: Literal["winnable", "random"] = "winnable"
    grade: Literal["easy", "medium", "hard"] | None = None
    fair_deals: bool = False
    """It applies only while `deals` is "winnable" and no `grade` is chosen."""
    before_daily: dict[str, str] = {}
    """For each game, the code of the variant to go back to after its daily deal."""
    chosen_deal: str = ""
    """The code of the last deal that was asked for by its number."""
    win_light: bool = False
    gentle_hints: bool = False
    fair_hints: bool = False
    safe_cards: bool = False
    one_tap: bool | None = None
    """Whether a tap always plays a card, or never. With None it does unless there is a choice."""
    style: str = "steampunk"
    felt: str = STYLES_OWN
    back: str = STYLES_OWN
    faces: Literal["standard", "jumbo"] | None = None
    four_colour: bool = False
    english_letters: bool = False
    """Whether the courts show J, Q and K even in a language that has letters of its own."""
    shade_cards: bool = True
    left_handed: bool = False
    animation: Literal["device", "normal", "fast", "off"] = "device"
    sound: bool = True
    volume: Annotated[int, msgspec.Meta(ge=0, le=100)] = 100
    """In per cent. In a kiosk it is a share of the operator's volume."""
    show_score: bool = True
    show_clock: bool = True
    show_stars: bool = True
    zoom: Annotated[float, msgspec.Meta(ge=ZOOMS[0], le=ZOOMS[-1])] = 1.0
    window_size: tuple[_Side, _Side] | None = None
    window_place: tuple[int, int] | None = None
    maximised: bool = False
    fullscreen: bool = False
    told_uncompiled: bool = False
    speak_moves: bool = False
    language: str | None = None


KINDS_OF_DEAL: Final = ("winnable", "fair", "random", "easy", "medium", "hard")


def dealing(kind: str) -> dict[str, object]:
    """The settings that one of `KINDS_OF_DEAL` stands for. A graded or fair deal is winnable."""
    return {
        "deals": "random" if kind == "random" else "winnable",
        "grade": None if kind in ("winnable", "fair", "random") else kind,
        "fair_deals": kind == "fair",
    }


S = TypeVar("S", bound=msgspec.Struct)


class Preferences(Generic[S]):
    """The settings in force, saved whenever they change."""

    def __init__(self, folder: Folder, kind: type[S], file: str = FILE) -> None:
        self._folder, self._file = folder, file
        self._stored = folder.read(file, read_stored, LARGEST_SMALL_FILE) or {}
        self.now = understood(self._stored, kind)

    def change(self, **values: object) -> None:
        changed = msgspec.structs.replace(self.now, **values)
        if changed != self.now:
            self.now = changed
            # Store only what was changed, and keep any keys that this version does not know.
            self._stored = {**self._stored, **values, "format": FORMAT}
            sharing = Sharing(Reader(read_stored, LARGEST_SMALL_FILE), _share)
            self._folder.write(self._file, self._stored, sharing)


def read_stored(data: object) -> _Stored:
    stored = with_plain_keys(data)
    if not isinstance(stored, dict):
        raise UnreadableError("not a JSON object of settings")
    check_format({"format": stored.get("format", FORMAT)}, "settings", FORMAT)
    return stored


def _share(before: _Stored | None, ours: _Stored, theirs: _Stored, store: Store) -> None:
    """Merge with another running copy's settings, key by key, and within a dict entry by entry."""
    before = before or {}
    merged = _with_changes(theirs, before, ours)
    for key, table in ours.items():
        versions = theirs.get(key, {}), before.get(key, {}), table
        if all(isinstance(version, dict) for version in versions):
            merged[key] = _with_changes(*versions)
    store(merged)


def _with_changes(theirs: _Stored, before: _Stored, ours: _Stored) -> _Stored:
    kept = {key: value for key, value in theirs.items() if key in ours or key not in before}
    return kept | {k: value for k, value in ours.items() if k not in before or before[k] != value}


def understood(stored: _Stored, kind: type[S]) -> S:
    """The stored settings. An invalid value gets its default, without affecting the others."""
    values = {}
    for name in stored.keys() & kind.__struct_fields__:
        value = stored[name]
        plain = value.strip().lower() if isinstance(value, str) else value
        with suppress(UnreadableError):
            converted({name: plain}, kind, "setting")
            values[name] = plain
    return converted(values, kind, "settings file")
