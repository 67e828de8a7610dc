"""The groups in which games are listed."""

from enum import Enum

from game.translation import N_


class Family(Enum):
    """In the order shown. The values are stable ids."""

    KLONDIKE = "klondike"
    FREECELL = "freecell"
    SPIDER = "spider"
    FORTY_THIEVES = "forty_thieves"
    YUKON = "yukon"
    OPEN = "open"
    CLEARING = "clearing"
    OTHER = "other"

    @property
    def title(self) -> str:
        """The title in English. Pass it through `_` to show it."""
        return _TITLES[self]


_TITLES = {
    Family.KLONDIKE: N_("Like Klondike"),
    Family.FREECELL: N_("Like FreeCell"),
    Family.SPIDER: N_("Like Spider"),
    Family.FORTY_THIEVES: N_("Like Forty Thieves"),
    Family.YUKON: N_("Like Yukon"),
    Family.OPEN: N_("All cards face up"),
    Family.CLEARING: N_("Clear the table"),
    Family.OTHER: N_("Other games"),
}
