"""Finds the fair player that was written for a game."""

from importlib import import_module
from typing import Protocol, cast

from game.engine.ruleset import Ruleset
from game.solver.accelerators import is_built
from game.solver.budget import Budget
from game.solver.fair.search import Line
from game.solver.fair.sight import Sight
from game.solver.known_games import known_of


class Player(Protocol):
    def best_reveal(self, rules: Ruleset, sight: Sight, effort: int, budget: Budget) -> Line:
        """A line from a masked sight in which some card is unseen. Work grows with `effort`.

        The caller cuts the line at the first card that it shows, and discards a line that shows
        none unless it wins or gains `progress`. It then falls back on the search in
        `fair/search.py`.
        """


def player_for(rules: Ruleset) -> Player | None:
    """None if the game has no fair player of its own, or its kernel is not compiled."""
    known = known_of(rules)
    if not known.fair_player or not is_built(known.fair_kernel):
        return None
    return cast(Player, import_module(known.fair_player))


def general_player() -> Player:
    """The player for games without their own. It is imported late, as it loads many kernels."""
    return cast(Player, import_module("game.solver.fair.by_costs"))
