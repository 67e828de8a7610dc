"""Turns what a player brings from outside, by path, drop or paste, into a game for the table."""

from contextlib import suppress
from typing import Final

from game.engine.errors import InputError, UnreadableError
from game.engine.options import identifier
from game.engine.patience import Patience
from game.engine.ruleset import Ruleset
from game.engine.wording import variant_title
from game.formats.boards.piles import has_heap
from game.formats.boards.reading import could_be_reached
from game.formats.boards.text import check_length
from game.formats.documents import Document, only_document
from game.formats.named_games import GameNeededError
from game.formats.positions import Setup
from game.formats.text import pasted
from game.rulesets.codes import Code, bare_code, is_link, is_number, parse_code, parse_seed
from game.rulesets.pasted import unwrapped
from game.rulesets.registry import find, patiences, ruleset
from game.storage import challenges
from game.translation import _, ngettext

_KINDS_OF_CHALLENGE: Final = ("today", "tour", "puzzle")


def names_challenge(text: str) -> bool:
    """Whether it is meant as a challenge's id or link. An add-on of the same name comes first."""
    with suppress(InputError):
        kind = identifier(bare_code(text).partition(":")[0])
        return kind in _KINDS_OF_CHALLENGE and find(kind) is None
    return False


def challenge_game(text: str) -> Patience:
    """The challenge that an id or link names. As in a code, case and spaces do not matter."""
    parts = [part.strip().lower() for part in bare_code(text).split(":")]
    if parts[0] == "tour" and len(parts) > 1 and (game := find(parts[1])):
        parts[1] = game.id
    return Patience.of(challenges.challenge(":".join(parts)))


def game_of(found: Patience | Setup) -> Patience:
    """The game for a save or position.

    A position's id is a hash of what was written, so opening it again resumes its game.
    """
    if isinstance(found, Patience):
        return found
    from hashlib import sha256  # It loads OpenSSL, which a launch does not need.

    written = repr((found.rules, found.position, sorted(found.unseen)))
    game_id = sha256(written.encode()).hexdigest()[:32]
    game = Patience.at(found.rules, found.dealt_at_random(), game_id)
    game.guessed = len(found.unseen)
    game.guessed_places = [
        (name, index)
        for name, pile in game.start.piles.items()
        for index, card in enumerate(pile)
        if card.id in found.unseen
    ]
    return game


def is_position(text: str) -> bool:
    """Whether it is meant as a board or as JSON, rather than as a code."""
    if is_link(text) or names_challenge(text):
        return False
    with suppress(InputError):
        parse_code(text)
        return False
    text = unwrapped(text).strip()
    return "\n" in text or text.startswith(("{", "[")) or len(text.split(maxsplit=7)) > 7


def read_pasted(text: str, playing: Ruleset) -> Code | Patience:
    if names_challenge(text):
        return challenge_game(text)
    if is_position(text):
        return read_opened(pasted(text), playing)
    return Code(playing, parse_seed(text)) if is_number(text) else parse_code(text)


def read_opened(text: str, playing: Ruleset) -> Patience:
    """Read a game. A board that names no game is taken for the one being played, if it fits.

    Otherwise it is FreeCell if it clearly is that, or else the only game that it fits.
    """
    read = only_document(text)
    if read.names_game:
        return game_of(read(None))
    check_length(unwrapped(text))  # It may have to be read once for every game.
    try:
        here = read(Code(playing))
    except InputError as error:
        return game_of(_of_another_game(read, playing, error))
    # The rules alone would let a FreeCell deal pass for Seahaven Towers with two columns empty,
    # or its last few cards for Golf.
    if has_heap(playing) or not _is_reachable(here):
        with suppress(InputError):
            if _is_reachable(freecell := read(None)):
                return game_of(freecell)
    return game_of(here)


def _of_another_game(read: Document, playing: Ruleset, misfit: InputError) -> Patience | Setup:
    with suppress(GameNeededError):
        return read(None)
    fitting = _fitting(read)
    if len(fitting) == 1:
        return fitting[0]
    if fitting:
        cause = _("it fits several games ({games}). Switch to the right one and open it again")
        games = ", ".join(_(found.rules.title) for found in fitting)
        raise UnreadableError(cause.format(games=games)) from misfit
    cause = _("it doesn't fit any game. Read as {game}, {cause}")
    raise UnreadableError(cause.format(game=_(playing.title), cause=misfit)) from misfit


def _is_reachable(found: Patience | Setup) -> bool:
    return isinstance(found, Patience) or could_be_reached(found)


def opening_words(game: Patience) -> str:
    """Tell the player which game a position was taken for, and whether any cards were guessed."""
    name = variant_title(game.rules)
    if not game.guessed:
        return _("Opened this position as {game}.").format(game=name)
    return ngettext(
        "Opened this position as {game}. Its {count} hidden card was dealt at random.",
        "Opened this position as {game}. Its {count} hidden cards were dealt at random, so they "
        "may differ from yours.",
        game.guessed,
    ).format(game=name, count=game.guessed)


def _fitting(read: Document) -> list[Patience | Setup]:
    fitting = []
    for game_id in patiences():
        with suppress(InputError):
            fitting.append(read(Code(ruleset(game_id))))
    return list(filter(_is_reachable, fitting))
