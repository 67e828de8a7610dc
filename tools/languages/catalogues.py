"""The `.po` files that translators edit, and the `.mo` files that the game reads."""

import io
from typing import Final

from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from game.translation import ENGLISH, LANGUAGES
from tools.languages.template import ROOT, template

FOLDER: Final = ROOT / "assets" / "languages"
TRANSLATED: Final = [code for code in LANGUAGES if code != ENGLISH]
_HEADING: Final = """\
# Cascade in {language}. docs/developers/translating.md says how to correct it.
# Dedicated to the public domain under CC0 1.0."""


def read(code: str) -> Catalog:
    with (FOLDER / f"{code}.po").open("rb") as file:
        return read_po(file, abort_invalid=True)


def write(code: str, catalogue: Catalog) -> None:
    with (FOLDER / f"{code}.po").open("wb") as file:
        write_po(file, catalogue, width=100, ignore_obsolete=True)
    (FOLDER / f"{code}.mo").write_bytes(compiled(read(code)))


def compiled(catalogue: Catalog) -> bytes:
    file = io.BytesIO()
    write_mo(file, catalogue)
    return file.getvalue()


def update(code: str) -> None:
    """Adds the source's new messages and drops its old ones. A new language gets its file."""
    catalogue = read(code) if (FOLDER / f"{code}.po").exists() else _empty(code)
    catalogue.update(template(), no_fuzzy_matching=True, update_creation_date=False)
    write(code, catalogue)


def _empty(code: str) -> Catalog:
    catalogue = Catalog(code, project="Cascade", version="", fuzzy=False)
    catalogue.header_comment = _HEADING.format(language=LANGUAGES[code])
    catalogue.msgid_bugs_address = catalogue.last_translator = catalogue.language_team = ""
    catalogue.revision_date = catalogue.creation_date
    return catalogue
