"""Every game, by id."""

from collections.abc import Iterator, Mapping
from importlib import import_module
from itertools import product
from pkgutil import iter_modules

from game import rulesets
from game.engine.errors import InputError, UnreadableError, quoted
from game.engine.game_info import GameInfo
from game.engine.kinds import NotPatienceError, R
from game.engine.match import AnyMatchRules, MatchRules
from game.engine.options import identifier
from game.engine.ruleset import Ruleset
from game.rulesets import add_ons, names
from game.rulesets.games import BEST_KNOWN_GAMES, SHIPPED_GAMES
from game.translation import _

GAMES: dict[str, type[GameInfo]] = {game.id: game for game in SHIPPED_GAMES}
"""Patiences and matches alike. Add-ons are among them once they are loaded."""
BEST_KNOWN = tuple(game.id for game in BEST_KNOWN_GAMES)
SHIPPED = tuple(GAMES)
FIRST_GAME = SHIPPED[0]
CLASSIC_SLOT = "classic"
"""The name of the classic table's save, which no game may therefore use as its id."""
_failures: list[add_ons.Failure] | None = None


def register(game: type[R]) -> type[R]:
    """Add a game. One with the id of a shipped game takes its place."""
    if not isinstance(getattr(game, "id", None), str):
        raise ValueError(f"{game.__name__} has no id")
    for shipped in SHIPPED_GAMES:
        # Codes ignore underscores, so `eightoff` could not be told from `eight_off`.
        if shipped.id != game.id and _folded(shipped.id) == _folded(game.id):
            GAMES.pop(shipped.id, None)
    if game.id in patiences() and not issubclass(game, Ruleset):
        raise ValueError(f"only a patience can take the place of {game.id}")
    GAMES[game.id] = game if issubclass(game, Ruleset | MatchRules) else _only_listed(game)
    for match in [name for name, one in GAMES.items() if not issubclass(one, Ruleset)]:
        GAMES[match] = GAMES.pop(match)  # Matches are listed after all the patiences.
    return game


def _only_listed(game: type[GameInfo]) -> type[AnyMatchRules]:
    """An abstract stand-in for a class of neither kind, so that it can be listed but not played."""
    listed = ("id", "title", "summary", "known_options")
    kept = {name: getattr(game, name) for name in listed if hasattr(game, name)}
    return type(game.__name__, (MatchRules,), {"title": game.id, **kept})


def patiences() -> dict[str, type[Ruleset]]:
    return {name: game for name, game in GAMES.items() if issubclass(game, Ruleset)}


def playable_matches() -> dict[str, type[AnyMatchRules]]:
    """The matches that have a scene, and so can be shown in the window."""
    return {
        name: game for name, game in GAMES.items() if issubclass(game, MatchRules) and game.scene
    }


def load_add_ons() -> list[add_ons.Failure]:
    """Register what installed packages offer, and return those that failed.

    This is first called to list all games or to look up an unknown id, so a launch skips it.
    """
    global _failures
    if _failures is not None:
        return _failures
    _failures = failures = []  # Set now, since an add-on may ask for a game while it loads.
    for name, load in add_ons.offers():
        before = dict(GAMES)
        taken = {_folded(game_id): game for game_id, game in GAMES.items()}
        game = load()
        # Undo any `register` that its import called, so that an add-on cannot replace a game.
        GAMES.clear()
        GAMES.update(before)
        if isinstance(game, add_ons.Failure):
            failures.append(game)
        elif game.id == CLASSIC_SLOT or taken.get(_folded(game.id), game) is not game:
            failures.append(add_ons.Failure(name, f"the id {game.id} is already in use"))
        else:
            register(game)
    return failures


def _folded(name: str) -> str:
    return identifier(name).replace("_", "").replace("'", "").replace("’", "")


def find(game: str) -> type[GameInfo] | None:
    """The game with this id, ignoring case, spaces, hyphens, underscores and apostrophes."""

    def known() -> type[GameInfo] | None:
        wanted = _folded(game)
        return next((one for name, one in GAMES.items() if _folded(name) == wanted), None)

    if found := known():
        return found
    load_add_ons()
    return known()


def _by_other_name(game: str) -> type[GameInfo]:
    for name, cause in load_add_ons():
        if _folded(name) == _folded(game):
            raise UnreadableError(
                _("the add-on {name} was not loaded: {cause}").format(name=name, cause=cause)
            )
    games = GAMES.values()
    if len(named := names.called(game, games)) == 1:
        return named[0]
    if near := named or names.nearest(game, games):
        words = _("unknown game {text} (the nearest is {game}; 'cascade games' lists them all)")
        raise UnreadableError(words.format(text=quoted(game), game=near[0].id))
    raise UnreadableError(
        _("unknown game {text} ('cascade games' lists them all)").format(text=quoted(game))
    )


def ruleset(
    game: str,
    options: Mapping[str, object] | None = None,
    kind: type[R] = Ruleset,  # type: ignore[assignment]
) -> R:
    """The rules of a game with these options. A match is refused unless `kind` is `GameInfo`."""
    found = find(game) or _by_other_name(game)
    if issubclass(found, MatchRules) and found.__abstractmethods__:
        raise InputError(
            _(
                "{game} can only be listed: it is neither a patience nor a complete MatchRules"
            ).format(game=found.title)
        )
    rules = found(options)
    if not isinstance(rules, kind):
        raise NotPatienceError(rules)
    return rules


def variants(game: type[Ruleset]) -> Iterator[Ruleset]:
    """The game under every combination of its options."""
    keys = [option.name for option in game.known_options]
    for values in product(*(option.choices for option in game.known_options)):
        yield game(dict(zip(keys, values, strict=True)))


# A new file in this package registers its game by being imported.
for module in iter_modules(rulesets.__path__):
    import_module(f"{rulesets.__name__}.{module.name}")
