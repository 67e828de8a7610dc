"""Tells apart the forms that a game arrives in: saves, positions, boards and Solvitaire's JSON."""

import re
from collections.abc import Callable
from functools import partial

from game.engine.errors import UnreadableError
from game.engine.patience import Patience
from game.rulesets.codes import Code
from game.rulesets.registry import ruleset
from game.storage.board_text import FORMS
from game.storage.boards import board_setup
from game.storage.named_games import GameNeededError, agreed, check_agreement
from game.storage.positions import Setup, read_setup
from game.storage.saves import is_save, read_save
from game.storage.solvitaire import is_solvitaire, solvitaire_setup
from game.storage.text import json_values, with_plain_keys
from game.translation import _

Document = Callable[[Code | None], Patience | Setup]
"""Reads one game, as the game that the player has named, if any."""


def documents(text: str, *, resume_clock: bool = False) -> list[tuple[str, Document]]:
    """Each game in the text, with its place. A board fills the text, and so has none."""
    if not text.strip():
        raise UnreadableError(_("empty"))
    if not re.search(r"(?m)^[^\S\n]*[{[]", text):
        return [("", partial(board_setup, text))]
    found: list[tuple[str, Document]] = []
    for line, value in json_values(text):
        listed = value if isinstance(value, list) else [value]
        for number, item in enumerate(listed, start=1):
            place = f"position {number}" if listed is value else f"line {line}"
            found.append((place, partial(_from_json, item, resume_clock)))
    if not found:
        raise UnreadableError(_("holds no position"))
    return found


def only_document(text: str) -> Document:
    """For the table, which plays one game at a time."""
    found = documents(text, resume_clock=True)
    if len(found) > 1:
        raise UnreadableError(
            _("holds {count} positions, and the table takes one").format(count=len(found))
        )
    return found[0][1]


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
