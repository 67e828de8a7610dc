"""Every message that the game can show."""

import re
from functools import cache
from pathlib import Path
from typing import Final

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_file

from game.engine import card_names
from game.engine.cards import make_pack
from game.render.styles import all_styles

ROOT: Final = Path(__file__).resolve().parents[2]
_MARK: Final = re.compile(rb"(\bN?_|gettext)\(")
_CARD_NAMES: Final = "game/engine/card_names.py"
_ROLES: Final = {
    card_names.ALONE: ("", "In a list or a label, with no article. It fills {name}."),
    card_names.SUBJECT: ("the ", "The subject of a sentence. It fills {subject}."),
    card_names.OBJECT: ("the ", "What is moved, or moved onto. It fills {card}, {onto}, {other}."),
}
_MNEMONIC: Final = "& marks the letter for Alt, which must be the only one in its menu or dialogue."


@cache
def template() -> Catalog:
    """Places have no line numbers, so that moving code changes no catalogue."""
    found = Catalog(project="Cascade")
    for path in sorted((ROOT / "game").rglob("*.py")):
        place = path.relative_to(ROOT).as_posix()
        if not _MARK.search(path.read_bytes()):
            continue
        marked = extract_from_file("python", path, comment_tags=["Translators:"])
        for _line, message, notes, context in marked:
            notes += [_MNEMONIC] * ("&" in message)
            found.add(message, locations=[(place, 0)], auto_comments=notes, context=context)
    for name, style in all_styles().items():
        found.add(style.title, locations=[(f"assets/styles/{name}.toml", 0)])
    for role, (article, note) in _ROLES.items():
        for card in sorted(make_pack()):
            words = article + card.words
            found.add(words, locations=[(_CARD_NAMES, 0)], auto_comments=[note], context=role)
    for entry in found:
        entry.flags.discard("python-format")  # A per cent sign is only ever itself.
    return found
