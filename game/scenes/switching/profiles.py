"""The tables, by the name that the settings keep."""

from typing import Final

from game.engine.ruleset import Ruleset
from game.scenes.classic.profile import CLASSIC
from game.scenes.modern.profile import MODERN
from game.scenes.table.profile import Profile
from game.scenes.table.scene import Table
from game.storage.settings import Settings

PROFILES: Final[dict[str, Profile[Table]]] = {"modern": MODERN, "classic": CLASSIC}


def table_for(rules: Ruleset | None, name: str) -> str:
    """That table, if there is one and it plays this game; otherwise the usual one."""
    profile = PROFILES.get(name)
    return name if profile and (rules is None or profile.plays(rules)) else Settings().table
