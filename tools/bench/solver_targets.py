"""What the solver is held to, and what other solvers reach."""

from typing import NamedTuple


class Target(NamedTuple):
    """Shares of deals decided within `seconds` of CPU, in per cent."""

    code: str
    deals: int
    """How many of our own deals are tried."""
    required: int | None
    aim: int | None
    peer: str = ""
    seconds: float = 1


TARGETS = (
    Target("klondike,draw=3", 400, 95, 99, "98% lonelybot"),
    Target("klondike,draw=1", 200, 97, 100, "100% lonelybot"),
    Target("klondike,draw=3,scoring=vegas", 100, None, None),
    Target("klondike,draw=1,scoring=vegas", 100, None, None),
    Target("freecell", 200, 100, None, "100% fc-solve"),
    Target("spider,suits=1", 50, 98, 100, "90%"),
    Target("spider,suits=2", 50, 98, 100, "90%"),
    Target("spider,suits=4", 50, 85, 95, "46% KPat"),
    Target("spider,suits=4", 50, 95, None, "46% KPat", seconds=5),
    Target("yukon", 100, 80, 95, "72% KPat"),
    Target("forty_thieves", 50, 40, 65, "5%"),
    Target("golf,wrap=false", 100, 100, None, "94% black-hole-solver"),
    Target("golf,wrap=true", 100, 100, None, "94-100%"),
    Target("tripeaks,wrap=true", 100, 100, None, "100% solitaire-player"),
    Target("pyramid", 100, 95, 100, "78% solitaire-player"),
)

PUBLISHED_WINNABLE = {
    "klondike,draw=3": "81.9% (Blake and Gent)",
    "klondike,draw=1": "90.5% (Blake and Gent)",
    "freecell": "99.999% (all but 8 of the first million)",
    "spider,suits=4": "over 99.9% (plspider)",
    "golf,wrap=false": "45.1% (Blake and Gent)",
    "tripeaks,wrap=true": "97.1% (solitaire-player, 1,500 deals)",
    "pyramid": "66.5% (solitaire-player, 1,500 deals)",
}

# Mean CPU seconds for a winnable deal, by the number of packs.
HUNT_SECONDS = {1: 0.05, 2: 0.25}

FREECELL_DEALS = range(1, 1001)
FREECELL_PEER = ("freecell-solver-range-parallel-solve", "1", "1000", "1000", "-l", "lg")
LOST_FREECELL_DEAL = 11982
LOST_FREECELL_SECONDS = 10
# Layouts that were built to be lost: the ranks of two columns, which every suit repeats.
LOST_FREECELL_LAYOUTS = {
    "Bodlaender's layout": ("28KQJT9", "A76543"),
    "Turpin's layout": ("AKQJT98", "765432"),
}
LOST_LAYOUT_SECONDS = 60
