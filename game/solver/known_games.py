"""All that the solver knows of particular games, in one table.

It is keyed by the exact class, since a subclass may change the rules that a kernel repeats or
that were measured. Modules are named by strings, so that each is loaded only when it is needed.
"""

from typing import Final, NamedTuple

from game.engine.ruleset import Ruleset
from game.rulesets.games import SHIPPED_GAMES
from game.rulesets.games.aces_up import AcesUp
from game.rulesets.games.black_hole import BlackHole
from game.rulesets.games.forty_thieves import FortyThieves
from game.rulesets.games.freecell import FreeCell
from game.rulesets.games.golf import Golf
from game.rulesets.games.grandfather import Grandfather
from game.rulesets.games.klondike import Klondike
from game.rulesets.games.mod3 import Mod3
from game.rulesets.games.pyramid import Pyramid
from game.rulesets.games.spider import Spider
from game.rulesets.games.tripeaks import TriPeaks
from game.rulesets.games.yukon import Yukon


class Known(NamedTuple):
    kernel: str = ""
    """Its own compiled search. Without one, a game with a description uses the described kernel."""
    fair_player: str = ""
    """The module that chooses its fair hints, where the general player is not used."""
    fair_kernel: str = ""
    """The compiled module that its fair player needs."""
    has_column_game: bool = False
    """Whether its own kernel has `column_game(rules)`, which the general fair player uses."""
    fair_when_uncompiled: bool = False
    """Whether a fair deal is found within about 5 s even without kernels."""
    graded: bool = False
    """Whether its Easy, Medium and Hard have been measured, in `grades/scales.py`."""
    has_evident_losses: bool = False
    """Whether the short proofs of a loss in `causes.py` hold for it."""


KNOWN: Final[dict[type[Ruleset], Known]] = {
    Klondike: Known(
        "game.solver.kernels.klondike.kernel",
        "game.solver.fair.klondike",
        "game.solver.kernels.unseen.klondike_reveal",
        graded=True,
        has_evident_losses=True,
    ),
    FreeCell: Known("game.solver.kernels.columns.freecell", graded=True),
    Spider: Known(
        "game.solver.kernels.columns.spider",
        "game.solver.fair.spider",
        "game.solver.kernels.unseen.spider_reveal",
        graded=True,
    ),
    FortyThieves: Known(graded=True),
    Yukon: Known(
        "game.solver.kernels.columns.yukon",
        "game.solver.fair.yukon",
        "game.solver.kernels.unseen.yukon_reveal",
        graded=True,
        has_evident_losses=True,
    ),
    Golf: Known(
        "game.solver.kernels.clearing.golf",
        "game.solver.fair.golf",
        "game.solver.kernels.unseen.golf_odds",
        graded=True,
        has_evident_losses=True,
    ),
    TriPeaks: Known(
        "game.solver.kernels.clearing.tripeaks",
        "game.solver.fair.tripeaks",
        "game.solver.kernels.unseen.up_or_down_playouts",
        fair_when_uncompiled=True,
        graded=True,
        has_evident_losses=True,
    ),
    Pyramid: Known(
        "game.solver.kernels.clearing.pyramid",
        "game.solver.fair.pyramid",
        "game.solver.kernels.clearing.pyramid_search",
        fair_when_uncompiled=True,
        graded=True,
        has_evident_losses=True,
    ),
    Grandfather: Known("game.solver.kernels.described.grandfather", has_column_game=True),
    BlackHole: Known("game.solver.kernels.clearing.black_hole"),
    AcesUp: Known("game.solver.kernels.clearing.aces_up", has_column_game=True),
    Mod3: Known("game.solver.kernels.described.mod3", has_column_game=True),
}


def known_of(rules: Ruleset) -> Known:
    known = KNOWN.get(type(rules), Known())
    if isinstance(rules, Klondike) and not rules.only_kings_fill_gaps:
        # Klondike's own kernel and fair player assume that only a king can fill a gap.
        return known._replace(kernel="", fair_player="", fair_kernel="")
    return known


def is_shipped(rules: Ruleset) -> bool:
    return type(rules) in SHIPPED_GAMES
