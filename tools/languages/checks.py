"""What can be wrong with a catalogue."""

import io
from collections.abc import Iterator
from functools import cache
from gettext import GNUTranslations
from string import Formatter, ascii_uppercase

from babel.messages.catalog import Catalog, Message
from fontTools.ttLib import TTFont

from game.render import art
from game.render.classic.look import mnemonic
from game.render.fonts.scripts import script_for
from game.render.skin import printable
from tools.languages import catalogues
from tools.languages.template import template


def faults(code: str) -> Iterator[str]:
    catalogue = catalogues.read(code)
    yield from catalogue_faults(code, catalogue)
    stored = (catalogues.FOLDER / f"{code}.mo").read_bytes()
    if _messages(stored) != _messages(catalogues.compiled(catalogue)):
        yield "the .mo file is out of date: run python -m tools.languages"


def catalogue_faults(code: str, catalogue: Catalog) -> Iterator[str]:
    for wanted in template():
        if not wanted.id:
            continue
        found = catalogue.get(wanted.id, wanted.context)
        if not found or found.fuzzy or not all(_forms(found.string)):
            yield f"missing: {wanted.id!r}"
        elif found.id != wanted.id:
            yield f"stale: {found.id!r}"
        else:
            yield from (f"{fault}: {found.id!r}" for fault in _message_faults(code, found))
    for found in catalogue:
        if found.id and not template().get(found.id, found.context):
            yield f"stale: {found.id!r}"


def lacking_letters(text: str, code: str) -> set[str]:
    """Those that some style could not draw, in either case."""
    letters, script = set(printable(text + text.upper())), script_for(text, code)
    return {one for name in art.FONTS for one in letters - _letters(art.font_path(name, script))}


def _message_faults(code: str, message: Message) -> Iterator[str]:
    english = _forms(message.id)
    given = [_placeholders(form) for form in english]
    for form in _forms(message.string):
        if not given[0] & given[-1] <= _placeholders(form) <= given[0] | given[-1]:
            yield "other placeholders"
        marks = english[0].count("&")
        if form.count("&") != marks or (marks and mnemonic(form) not in [*ascii_uppercase]):
            yield "& must mark one letter that has a key"
        if lacking := lacking_letters(form, code):
            yield f"a font lacks {' '.join(sorted(lacking))}"


def _forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return [text or ""] if text is None or isinstance(text, str) else list(text)


def _placeholders(text: str) -> set[tuple[str | None, ...]]:
    try:
        return {tuple(field[1:]) for field in Formatter().parse(text) if field[1] is not None}
    except ValueError:
        return {("a loose brace",)}


def _messages(compiled: bytes) -> dict[object, str]:
    """Without the header, which each editor writes in its own way."""
    loaded = vars(GNUTranslations(io.BytesIO(compiled)))["_catalog"]
    return {key: words for key, words in loaded.items() if key}


@cache
def _letters(font_path: str) -> frozenset[str]:
    return frozenset(map(chr, TTFont(font_path).getBestCmap()))
