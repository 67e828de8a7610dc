"""Every game, by id."""

from collections.abc import Iterator, Mapping
from importlib import import_module
from itertools import product
from pkgutil import iter_modules
from typing import TypeVar

from game import rulesets
from game.engine.errors import UnreadableError, quoted
from game.engine.options import identifier
from game.engine.ruleset import Ruleset
from game.rulesets.forty_thieves import FortyThieves
from game.rulesets.freecell import FreeCell
from game.rulesets.golf import Golf
from game.rulesets.klondike import Klondike
from game.rulesets.more import MORE_GAMES
from game.rulesets.pyramid import Pyramid
from game.rulesets.spider import Spider
from game.rulesets.tripeaks import TriPeaks
from game.rulesets.yukon import Yukon

R = TypeVar("R", bound=Ruleset)

GAMES: dict[str, type[Ruleset]] = {
    game.id: game
    for game in (Klondike, FreeCell, Spider, FortyThieves, Yukon, Golf, TriPeaks, Pyramid)
}
BUILT_IN = tuple(GAMES)
"""The first eight, which have kernels of their own, grades and daily deals."""
GAMES.update((game.id, game) for game in MORE_GAMES)
SHIPPED = tuple(GAMES)
FIRST_GAME = Klondike.id


def register(game: type[R]) -> type[R]:
    """Add a game. One with the id of a shipped game takes its place."""
    for shipped in MORE_GAMES:
        # Codes ignore underscores, so `eightoff` could not be told from `eight_off`.
        if shipped.id != game.id and _folded(shipped.id) == _folded(game.id):
            GAMES.pop(shipped.id, None)
    GAMES[game.id] = game
    return game


def _folded(name: str) -> str:
    return identifier(name).replace("_", "").replace("'", "").replace("’", "")


def ruleset(game: str, options: Mapping[str, object] | None = None) -> Ruleset:
    wanted = _folded(game)
    for game_id, found in GAMES.items():
        if _folded(game_id) == wanted:
            return found(options)
    raise UnreadableError(f"unknown game {quoted(game)} (the games are {', '.join(GAMES)})")


def variants(game: type[Ruleset]) -> Iterator[Ruleset]:
    """The game under every combination of its options."""
    names = [option.name for option in game.known_options]
    for values in product(*(option.choices for option in game.known_options)):
        yield game(dict(zip(names, values, strict=True)))


# A new file in this package registers its game by being imported.
for module in iter_modules(rulesets.__path__):
    import_module(f"{rulesets.__name__}.{module.name}")
