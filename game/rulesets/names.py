"""The names that people call games by, in codes and in the search for a game."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from typing import Final

from game.engine.game_info import GameInfo
from game.rulesets.games.klondike import Klondike
from game.translation import _

Game = type[GameInfo]

_LONGEST_NAME: Final = 200


def _folded(name: str) -> str:
    """Only its letters and digits, in lower case and without accents."""
    plain = unicodedata.normalize("NFKD", name[:_LONGEST_NAME]).casefold().replace("&", "and")
    return "".join(letter for letter in plain if letter.isalnum() and letter != "ʼ")


_SOLITAIRE: Final = tuple(
    map(
        _folded,
        (
            *("solitaire", "solitare", "patience", "Solitär", "solitario", "réussite"),
            *("paciência", "pasjans", "пасьянс", "ソリティア", "纸牌", "接龙"),
        ),
    )
)
"""Words that may stand before or after any game's name. Alone, they mean Klondike."""
_ANY_SOLITAIRE: Final = re.compile("|".join(_SOLITAIRE))


def _essence(name: str) -> str:
    whole = _folded(name)
    return _ANY_SOLITAIRE.sub("", whole) or (whole and Klondike.id)


def _names(game: Game) -> tuple[str, ...]:
    shown = game.title, *game.other_names
    return (*map(_, shown), *shown, game.id, *game.spellings)


def also_called(game: Game) -> str:
    """The sentence that gives the game's other names, or "" if it has none."""
    # A translation may give two names the same word, or use one as the title.
    names = [name for name in dict.fromkeys(map(_, game.other_names)) if name != _(game.title)]
    # Translators: {names} is a list of the game's other names, such as "Demon".
    return _("Also called: {names}.").format(names=", ".join(names)) if names else ""


def is_found_by_other_name(text: str, game: Game) -> bool:
    """Whether the text is, or is part of, one of the game's other names but not of its title."""
    wanted = _essence(text)
    if wanted in _essence(_(game.title)):
        return False
    others = [_essence(name) for name in (*map(_, game.other_names), *game.other_names)]
    return any(wanted in name for name in others) or bool(get_close_matches(wanted, others, 1, 0.8))


def called(name: str, games: Iterable[Game]) -> list[Game]:
    """The games that have this whole name, in English or in the player's language."""
    wanted = _essence(name)
    return [game for game in games if wanted in map(_essence, _names(game))]


def nearest(name: str, games: Iterable[Game], likeness: float = 0.7) -> list[Game]:
    """The games whose names it may be a misspelling of, the likeliest first."""
    by_name = {_essence(one): game for game in games for one in _names(game)}
    close = get_close_matches(_essence(name), by_name, cutoff=likeness)
    return list(dict.fromkeys(by_name[one] for one in close))


def search(text: str, games: Sequence[Game]) -> list[Game]:
    """Find games by all or part of a name, then by family or summary, then by a misspelling."""
    words = [_folded(word) for word in text.split()]
    if not words:
        return list(games)
    # Ignore a partly typed "solitaire", so that "spider sol" still finds Spider.
    telling = [word for word in words if not any(one.startswith(word) for one in _SOLITAIRE)]

    def holds(words: list[str], *texts: str) -> bool:
        return any(words) and any(all(word in _folded(one) for word in words) for one in texts)

    whole = called(text, games)
    titled = [game for game in games if holds(words, _(game.title))]
    named = [game for game in games if holds(words, *_names(game))]
    return (
        list(dict.fromkeys(whole + titled + named))
        or [game for game in games if holds(telling, *_names(game))]
        or [game for game in games if holds(words, _(game.family.title) + _(game.summary))]
        or nearest(text, games, likeness=0.8)
        or ([] if telling or not any(words) else called(Klondike.id, games))
    )
