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
    Target("forty_thieves", 50, 70, 90, "5%"),
    Target("aces_up", 100, 80, 95, "52%"),
    Target("golf,wrap=false", 100, 100, None, "94% black-hole-solver"),
    Target("golf,wrap=true", 100, 100, None, "94-100%"),
    Target("tripeaks,wrap=true", 100, 100, None, "100% solitaire-player"),
    Target("pyramid", 100, 95, 100, "78% solitaire-player"),
)

# The best share of deals that another solver decides in 1 s, in per cent. Ours may be
# MOST_BEHIND points under it.
MORE_GAMES = {
    "canfield": 90,
    "easthaven": 83,
    "double_klondike": 93,
    "king_albert": 91,
    "normandy": 76,
    "russian": 100,
    "grandfather": 100,
    "scorpion": 88,
    "spiderette": 40,
    "simple_simon": 94,
    "bakers_game": 100,
    "eight_off": 100,
    "seahaven_towers": 100,
    "penguin": 100,
    "bakers_dozen": 67,
    "beleaguered_castle": 99,
    "fan": 86,
    "grandfathers_clock": 100,
    "forty_and_eight": 13,
    "black_hole": 80,
    "aces_up": 52,
    "mod3": 72,
}
MOST_BEHIND = 10
MORE_DEALS = 50
MORE_REQUIRED = 85
MORE_AIM = 95
MORE_HUNT_SECONDS = 0.5
HOUSE_RULES = (
    "spiderette,deal_into_gaps=false",
    "klondike,passes=1",
    "klondike,passes=3",
    "klondike,draw=3,passes=1",
    "klondike,gaps=any",
    "klondike,draw=3,gaps=any",
    "klondike,draw=3,passes=1,gaps=any",
    "klondike,draw=3,passes=3,gaps=any",
    "freecell,cells=3",
    "freecell,cells=2",
    "freecell,cells=1",
    "pyramid,relaxed=true",
)

PUBLISHED_WINNABLE = {
    "klondike,draw=3": "81.9% (Blake and Gent)",
    "klondike,draw=1": "90.5% (Blake and Gent)",
    "freecell": "99.999% (all but 8 of the first million)",
    "spider,suits=4": "over 99.9% (plspider)",
    "golf,wrap=false": "45.1% (Blake and Gent)",
    "tripeaks,wrap=true": "97.1% (solitaire-player, 1,500 deals)",
    "pyramid": "66.5% (solitaire-player, 1,500 deals)",
    "freecell,cells=2": "79.5%",
    "freecell,cells=1": "19.3%",
    "canfield": "71.2% (Blake and Gent)",
    "easthaven": "82.8% (Blake and Gent)",
    "king_albert": "68.5% (Blake and Gent)",
    "bakers_game": "75.1% (Blake and Gent)",
    "seahaven_towers": "89.3% (Blake and Gent)",
    "beleaguered_castle": "68.2% (Blake and Gent)",
    "black_hole": "86.9% (Blake and Gent)",
}

# Mean CPU seconds for a winnable deal, by the number of packs.
HUNT_SECONDS = {1: 0.05, 2: 0.25}

# Forty Thieves is also measured in nodes. A search that moves only single cards wins 106.
THIEVES_DEALS = 400
THIEVES_NODES = 10_000
THIEVES_WINS_REQUIRED = 124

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
