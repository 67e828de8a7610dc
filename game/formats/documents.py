"""Tells apart the forms that a game arrives in: saves, positions, boards and Solvitaire's JSON."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice

from msgspec import Struct

from game.engine.errors import UnreadableError
from game.engine.patience import Patience
from game.formats.boards.reading import split_setup
from game.formats.boards.text import FORMS, split_board
from game.formats.named_games import GameNeededError, agreed, check_agreement
from game.formats.positions import Setup, read_setup
from game.formats.saves import is_save, read_save
from game.formats.solvitaire import is_solvitaire, solvitaire_setup
from game.formats.text import json_items, with_plain_keys
from game.rulesets.codes import Code
from game.rulesets.pasted import unwrapped
from game.rulesets.registry import ruleset
from game.translation import _


class Document(Struct, frozen=True):
    """One game found in a text. To read it, call this with the player's code, if any."""

    read: Callable[[Code | None], Patience | Setup]
    names_game: bool

    def __call__(self, game: Code | None) -> Patience | Setup:
        return self.read(game)


def documents(text: str, *, resume_clock: bool = False) -> Iterator[tuple[str, Document]]:
    """Each game in the text, with a label such as "line 3" for errors. A board's label is empty.

    They come one by one, so that a reader can stop at the first that is wrong.
    """
    text = unwrapped(text)
    if not text.strip():
        raise UnreadableError(_("it is empty"))
    if re.search(r"<(?:kpat-game|dealer)\b", text[:500]) and text.lstrip().startswith("<"):
        raise UnreadableError(
            _("it is a KPat save, which Cascade cannot open. {forms}").format(forms=_(FORMS))
        )
    if not re.search(r"(?m)^[^\S\n]*[{[]", text):
        board = split_board(text)
        yield "", Document(partial(split_setup, board), board.game is not None)
        return
    place = ""
    for place, item in json_items(text):
        yield place, Document(partial(_from_json, item, resume_clock), _names_game(item))
    if not place:
        raise UnreadableError(_("it has no position in it"))


def only_document(text: str) -> Document:
    """The one game in a text. Several are refused, since the table plays one at a time."""
    (_place, first), *others = islice(documents(text, resume_clock=True), 2)
    if others:
        raise UnreadableError(_("it has several positions in it, and only one can be played"))
    return first


def _names_game(data: object) -> bool:
    plain = with_plain_keys(data)
    return is_save(plain) or (isinstance(plain, dict) and "game" in plain)


def _from_json(data: object, resume_clock: bool, game: Code | None) -> Patience | Setup:
    if is_solvitaire(data):
        return solvitaire_setup(data, game)
    if is_save(data):
        saved = read_save(data, resume_clock=resume_clock)
        check_agreement(saved.rules, game)
        return saved
    plain = with_plain_keys(data)
    if not isinstance(plain, dict) or plain.keys().isdisjoint(("game", "tableau")):
        raise UnreadableError(
            _('not a valid position: it has no "tableau". {forms}').format(forms=_(FORMS))
        )
    if game is None and "game" not in plain:
        raise GameNeededError(_('the position has no "game"'))
    if game:
        plain.setdefault("game", game.rules.id)
        if isinstance(plain["game"], str) and not plain.get("options"):
            plain["options"] = agreed(Code(ruleset(plain["game"])), game).rules.options
    setup = read_setup(plain)
    check_agreement(setup.rules, game)
    return setup
