"""Loads the games that installed packages offer, and checks them."""

import logging
import re
import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from functools import partial
from pkgutil import resolve_name
from typing import Any, Final, NamedTuple

from game.engine.errors import InputError, quoted
from game.engine.families import Family
from game.engine.game_info import GameInfo
from game.engine.match import AnyMatchRules, MatchRules
from game.engine.ruleset import Ruleset
from game.translation import _

GROUP: Final = "cascade.games"
_ID: Final = re.compile(r"[a-z][a-z0-9_]{0,39}")
_LONGEST_CAUSE: Final = 200

log = logging.getLogger(__name__)


class Failure(NamedTuple):
    name: str
    cause: str
    """In English, for whoever wrote the add-on."""

    @property
    def sentence(self) -> str:
        # Translators: an add-on is a package that adds a game. {cause} is in English.
        words = _("The add-on {name} was not loaded: {cause}.")
        return words.format(name=self.name, cause=self.cause)


Loader = Callable[[], type[GameInfo] | Failure]


def offers() -> list[tuple[str, Loader]]:
    """Each entry point's name, with a function that loads its game. Neither step raises."""
    from importlib.metadata import distributions  # Slow to import, and a launch needs none of it.

    found: dict[tuple[str, str], Loader] = {}
    for package in distributions():
        try:
            entries = package.entry_points.select(group=GROUP)
        except (TypeError, ValueError):
            log.debug("a package has damaged entry points", exc_info=True)
            continue
        for entry in entries:
            found.setdefault((entry.name, entry.value), partial(_load, entry.name, entry.load))
    return [(name, found[name, value]) for name, value in sorted(found)]


def part(name: str) -> Any:
    """Import what `module:name` names, such as a game's scene or picture."""
    try:
        return resolve_name(name)
    except (Exception, SystemExit) as error:
        words = _("the add-on {name} was not loaded: {cause}")
        raise InputError(words.format(name=name, cause=_cause(error))) from error


def scene_of(rules: AnyMatchRules) -> Any:
    if not rules.scene:
        raise InputError(_("{game} has no scene, so it cannot be shown").format(game=rules.title))
    return part(rules.scene)


def _load(name: str, load: Callable[[], object]) -> type[GameInfo] | Failure:
    try:
        with redirect_stdout(sys.stderr):  # Keep an add-on's prints out of our own output.
            game = load()
            if not (isinstance(game, type) and issubclass(game, (Ruleset, MatchRules))):
                return Failure(name, f"{quoted(game)} is no subclass of Ruleset or MatchRules")
            fault = _fault(game())
    except (Exception, SystemExit) as error:
        log.debug("the add-on %s failed", name, exc_info=True)
        return Failure(name, _cause(error))
    return Failure(name, fault) if fault else game


def _cause(error: BaseException) -> str:
    if isinstance(error, SystemExit):
        return "it tried to end the program"
    return " ".join(f"{type(error).__name__}: {error}".split())[:_LONGEST_CAUSE].rstrip(".:")


def _fault(rules: Ruleset | AnyMatchRules) -> str:
    """What is wrong with a game, or "". It tries all that the list of games will ask of it."""
    rules.view(rules.deal(1), 0)
    if not _ID.fullmatch(rules.id):  # An id is also a file's name.
        return f"its id {quoted(rules.id)} is not small letters, digits and underscores"
    texts = (rules.title, rules.summary, rules.difference, *rules.rules_text)
    if not all(isinstance(words, str) for words in texts):
        return "its title, summary or rules are not text"
    if not isinstance(rules.family, Family) or {rules.difficulty, rules.luck} - {1, 2, 3}:
        return "its family is no Family, or its difficulty or luck is not from 1 to 3"
    return ""
