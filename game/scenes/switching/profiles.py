"""The tables, by the name that the settings keep."""

from collections.abc import Iterator, Mapping
from typing import Final

from game.engine.ruleset import Ruleset
from game.scenes.modern.profile import MODERN
from game.scenes.table.profile import Profile
from game.scenes.table.scene import Table
from game.storage.settings import Settings

_NAMES: Final = ("modern", "classic")


class _Profiles(Mapping[str, Profile[Table]]):
    """The classic table is imported only when it is first asked for."""

    def __getitem__(self, name: str) -> Profile[Table]:
        if name == "classic":
            from game.scenes.classic.profile import CLASSIC

            return CLASSIC
        if name == "modern":
            return MODERN
        raise KeyError(name)

    def __iter__(self) -> Iterator[str]:
        return iter(_NAMES)

    def __len__(self) -> int:
        return len(_NAMES)


PROFILES: Final = _Profiles()


def table_for(rules: Ruleset | None, name: str) -> str:
    """That table, if there is one and it plays this game; otherwise the usual one."""
    profile = PROFILES.get(name)
    return name if profile and (rules is None or profile.plays(rules)) else Settings().table
