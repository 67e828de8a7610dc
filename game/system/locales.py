"""The languages that the player has asked the system for."""

import os
import sys
from typing import Final

_VARIABLES: Final = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")


def preferred_locales() -> list[str]:
    """Locale names such as `de_AT`, with the most preferred first."""
    if sys.platform in ("win32", "darwin"):
        import pygame.system

        preferred = pygame.system.get_pref_locales()
        return [f"{one['language']}_{one['country'] or ''}" for one in preferred]
    # Follow gettext's order. SDL would put LANG first, and ignore LC_ALL and LC_MESSAGES.
    return next(filter(None, map(os.environ.get, _VARIABLES)), "").split(":")
