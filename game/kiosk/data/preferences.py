"""The preferences that `kiosk.toml` may set. They are derived from the fields of `Settings`."""

from collections.abc import Collection, Iterator
from typing import Any, Final

from msgspec import inspect

from game.engine.errors import InputError, UnreadableError, quoted
from game.engine.options import identifier, spelled, switch
from game.formats.text import converted
from game.storage.settings import Settings, dealing

_NOT_FOR_A_KIOSK: Final = (
    *("game", "recent", "favourites", "lessons_offered", "before_daily", "told_uncompiled"),
    *("way_back", "chosen_deal", "window_size", "window_place", "maximised", "fullscreen"),
)
"""The program's own bookkeeping, and the window's state, which a kiosk fixes."""

_FIELDS: Final = inspect.type_info(Settings)
assert isinstance(_FIELDS, inspect.StructType)
_TYPES: Final = {f.name: f.type for f in _FIELDS.fields if f.name not in _NOT_FOR_A_KIOSK}
PREFERENCES: Final = tuple(_TYPES)


def read_preference(name: str, value: object, names: Collection[str] = ()) -> object:
    """If `names` is given, the value must be one of them, whatever the field's type allows."""
    kinds = list(_alternatives(_TYPES[name]))
    if any(isinstance(kind, inspect.BoolType) for kind in kinds):
        return read_switch(value)
    literals = [v for k in kinds if isinstance(k, inspect.LiteralType) for v in k.values]
    if choices := [*(names or literals)]:
        for choice in choices:
            if identifier(spelled(choice)) == identifier(spelled(value)):
                return choice
        raise UnreadableError(f"{quoted(value)} is not one of {', '.join(map(spelled, choices))}")
    try:
        return getattr(converted({name: _plain(value)}, Settings, "value"), name)
    except InputError as error:
        if isinstance(number := kinds[0], inspect.FloatType | inspect.IntType):
            words = f"{quoted(value)} is not a number from {number.ge} to {number.le}"
            raise UnreadableError(words) from error
        raise


def read_switch(value: object) -> bool:
    try:
        return bool(switch("", "", True).read(value))
    except InputError as error:
        raise UnreadableError(f"{quoted(value)} is not true or false") from error


def read_one_tap(value: object) -> bool | None:
    """Accept the words that Settings shows for One-tap play, as well as true and false."""
    ways = {"if_obvious": None, "obvious": None, "always": True, "never": False}
    if (way := identifier(spelled(value))) in ways:
        return ways[way]
    try:
        return read_switch(value)
    except InputError as error:
        raise UnreadableError(
            f'{quoted(value)} is not "always", "if obvious" or "never"'
        ) from error


def with_one_kind_of_deal(values: dict[str, Any]) -> dict[str, Any]:
    """Turn `deals` into settings, and refuse a `grade` or `fair_deals` that contradicts it."""
    asked = {
        "deals": values.get("deals"),
        "grade": values.get("grade"),
        "fair_deals": values.get("fair_deals") and "fair",
    }
    kinds = {key: kind for key, kind in asked.items() if kind and kind != "winnable"}
    if len(set(kinds.values())) > 1:
        *others, key = kinds
        other = next(other for other in others if kinds[other] != kinds[key])
        raise UnreadableError(
            f"{key}: it asks for {kinds[key]} deals, but {other} asks for {kinds[other]} ones"
        )
    return values | dealing(kinds["deals"]) if "deals" in kinds else values


def _alternatives(kind: inspect.Type) -> Iterator[inspect.Type]:
    yield from kind.types if isinstance(kind, inspect.UnionType) else (kind,)


def _plain(value: object) -> object:
    """Accept "150%" for 1.5, since that is how the settings panel shows it."""
    text = spelled(value)
    return text.removesuffix("%").rstrip() + "e-2" if text.endswith("%") else text
