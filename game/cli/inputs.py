"""Reads a WHAT argument: a code, a challenge, a link, or the path of a save, position or board."""

import os
import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import NamedTuple

from game.engine.errors import InputError, UnreadableError
from game.engine.game_info import GameInfo
from game.engine.kinds import AnyGame, NotPatienceError
from game.engine.patience import Patience
from game.engine.position import Position
from game.engine.ruleset import Ruleset
from game.formats.documents import documents, only_document
from game.formats.named_games import GameNeededError, check_agreement
from game.formats.saves import is_save, read_save
from game.formats.text import LARGEST_FILE, decoded, json_value, read_text
from game.play.current_match import match_in
from game.play.outside import challenge_game, game_of, names_challenge
from game.rulesets.codes import AnyCode, Code, is_link, parse_code, write_code


class Puzzle(NamedTuple):
    rules: Ruleset
    position: Position
    game: Patience | None = None
    """The game that led here, if it is known."""


@contextmanager
def blamed_on(place: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(f"{place}: {error}") from error


def saved_game(path: str) -> AnyGame:
    with blamed_on(_label(path)):
        data = json_value(_text(path))
        if not is_save(data):
            raise UnreadableError('not a save (it has no "format", "ruleset" or "actions")')
        return read_save(data, None)


def code_or_game(what: str, game: Code | None) -> AnyCode | AnyGame:
    """What a WHAT names, for the table. `game` says which patience a board belongs to."""
    if challenge := _challenge(what, game):
        return challenge
    if code := _code(what):
        if isinstance(code.rules, Ruleset):
            check_agreement(code.rules, game)
        elif game:
            raise NotPatienceError(code.rules)
        return code
    with blamed_on(_label(what)), _asking_for_game():
        text = _text(what)
        try:
            return game_of(only_document(text)(game))
        except NotPatienceError:
            if game:
                raise
            return match_in(text)


def puzzles(what: str, game: Code | None = None, *, fair: bool = False) -> list[Puzzle]:
    """Every position that a WHAT names. All are read first, so that a mistake is reported at once.

    Unseen cards are accepted only for a `fair` use, which looks at no hidden card.
    """
    if challenge := _challenge(what, game):
        return [_at_end_of(challenge)]
    if code := _code(what):
        if not isinstance(code.rules, Ruleset):
            raise NotPatienceError(code.rules)
        if code.seed is None:
            raise InputError(
                f"{what} names no deal: add a number, as in {write_code(code.rules, 617)}"
            )
        check_agreement(code.rules, game)
        return [_at_end_of(Patience(code.rules, code.seed))]
    found = []
    with blamed_on(_label(what)):
        for place, read in documents(_text(what)):
            with blamed_on(place) if place else nullcontext(), _asking_for_game():
                item = read(game)
                if isinstance(item, Patience) or (fair and item.unseen):
                    found.append(_at_end_of(game_of(item)))
                else:
                    found.append(Puzzle(*item.known()))
    return found


@contextmanager
def _asking_for_game() -> Iterator[None]:
    try:
        yield
    except GameNeededError as error:
        raise InputError(f"{error}: say which game it is with --game CODE") from error


def _at_end_of(game: Patience) -> Puzzle:
    return Puzzle(game.rules, game.position, game)


def refuse_challenges(games: Iterable[Patience | None], what: str) -> None:
    """For a command whose answer is about winning, which a challenge may not ask for."""
    for game in games:
        if game and game.challenge:
            raise InputError(f"{what} does not take a challenge, and {game.challenge.id} is one")


def _is_file(what: str) -> bool:
    """A file wins over a code or a challenge of the same name, but a folder does not."""
    # Path.exists raises on an overlong name.
    return what == "-" or (os.path.exists(what) and not Path(what).is_dir())  # noqa: PTH110


def _challenge(what: str, game: Code | None) -> Patience | None:
    if _is_file(what) or not names_challenge(what):
        return None
    found = challenge_game(what)
    check_agreement(found.rules, game)
    return found


def _code(what: str) -> AnyCode | None:
    """The code, or None if `what` is a path."""
    if _is_file(what):
        return None
    exists = os.path.exists(what)  # noqa: PTH110
    try:
        return parse_code(what, GameInfo)
    except UnreadableError:
        if exists or (not is_link(what) and re.search(r"[/\\]|\.[A-Za-z]+$", what)):
            return None
        raise


def _label(path: str) -> str:
    return "standard input" if path == "-" else path


def _text(path: str) -> str:
    if path != "-":
        return read_text(Path(path))
    return decoded(sys.stdin.buffer.read(LARGEST_FILE + 1)) if sys.stdin else ""
