"""Finds the fair player that was written for a game."""

from functools import cache
from importlib import import_module
from importlib.machinery import ExtensionFileLoader
from importlib.util import find_spec
from typing import Final, Protocol, cast

from game.engine.ruleset import Ruleset
from game.solver.accelerators import is_shipped
from game.solver.budget import Budget
from game.solver.descriptions import described_as
from game.solver.fair.search import Line
from game.solver.fair.sight import Sight

# For each game, its player in this package and the kernel that the player needs compiled.
PLAYERS: Final = {
    "golf": ("golf", "golf_odds"),
    "tripeaks": ("tripeaks", "up_or_down_playouts"),
    "pyramid": ("pyramid", "pyramid_search"),
    "klondike": ("klondike", "klondike_reveal"),
    "spider": ("spider", "spider_reveal"),
    "yukon": ("yukon", "yukon_reveal"),
}


class Player(Protocol):
    def best_reveal(self, rules: Ruleset, sight: Sight, effort: int, budget: Budget) -> Line:
        """A line from a masked sight in which some card is unseen. Work grows with `effort`.

        It is cut at the first card that it shows. One that shows none must win or gain
        `progress`. Without such a line the general player is asked.
        """


def player_for(rules: Ruleset) -> Player | None:
    """None for a game without one, and without a compiler."""
    if rules.id not in PLAYERS or not is_shipped(rules) or described_as(rules):
        return None
    return _loaded(*PLAYERS[rules.id])


def general_player() -> Player:
    """For any game that has a kernel. It is imported late, since it loads many of them."""
    return cast(Player, import_module("game.solver.fair.by_costs"))


@cache
def _loaded(player: str, kernel: str) -> Player | None:
    spec = find_spec(f"game.solver.kernels.{kernel}")
    if spec is None or not isinstance(spec.loader, ExtensionFileLoader):
        return None
    return cast(Player, import_module(f"game.solver.fair.{player}"))
