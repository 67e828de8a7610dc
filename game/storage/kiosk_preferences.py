"""The preferences that `kiosk.toml` may set. They follow from `Settings`, so a new one is too."""

from collections.abc import Collection, Iterator
from typing import Final

from msgspec import inspect

from game.engine.errors import InputError, UnreadableError, quoted
from game.engine.options import identifier, spelled, switch
from game.storage.settings import Settings
from game.storage.text import converted

_NOT_FOR_A_KIOSK: Final = (
    *("game", "recent", "favourites", "lessons_offered", "before_daily", "told_uncompiled"),
    *("window_size", "maximised", "fullscreen"),
)
"""What the program keeps for itself, and the window, which a kiosk fixes."""

_FIELDS: Final = inspect.type_info(Settings)
assert isinstance(_FIELDS, inspect.StructType)
_TYPES: Final = {f.name: f.type for f in _FIELDS.fields if f.name not in _NOT_FOR_A_KIOSK}
PREFERENCES: Final = tuple(_TYPES)


def read_preference(name: str, value: object, names: Collection[str] = ()) -> object:
    """`names` are the values that it takes, where its type does not say."""
    kinds = list(_alternatives(_TYPES[name]))
    if any(isinstance(kind, inspect.BoolType) for kind in kinds):
        return read_switch(value)
    if choices := [
        *names,
        *(v for k in kinds if isinstance(k, inspect.LiteralType) for v in k.values),
    ]:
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


def _alternatives(kind: inspect.Type) -> Iterator[inspect.Type]:
    yield from kind.types if isinstance(kind, inspect.UnionType) else (kind,)


def _plain(value: object) -> object:
    """The settings panel writes 1.5 as 150%."""
    text = spelled(value)
    return text.removesuffix("%").rstrip() + "e-2" if text.endswith("%") else text
