import pytest

from game.translation import LANGUAGES
from tools.languages import catalogues, checks


@pytest.mark.parametrize("code", catalogues.TRANSLATED)
def test_a_catalogue_is_complete_current_and_drawable(code):
    assert list(checks.faults(code)) == []


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_language_is_named_in_letters_that_the_fonts_have(code):
    assert all(not checks.lacking_letters(name, code) for name in LANGUAGES.values())


@pytest.fixture(scope="module")
def planted():
    catalogue = catalogues.read("de")
    del catalogue["Settings"]
    catalogue.add("No longer said", "Nicht mehr gesagt")
    catalogue["Today"].flags.add("fuzzy")
    catalogue["New to {game}?"].string = "Neu bei {spiel}?"
    catalogue["Copied {link}"].string = "{link kopiert"
    catalogue["&Game"].string = "&Übung"
    catalogue["Tips"].string = "Tipps ש"
    return set(checks.catalogue_faults("de", catalogue))


@pytest.mark.parametrize(
    "fault",
    [
        "missing: 'Settings'",
        "missing: 'Today'",
        "stale: 'No longer said'",
        "other placeholders: 'New to {game}?'",
        "other placeholders: 'Copied {link}'",
        "& must mark one letter that has a key: '&Game'",
        "a font lacks ש: 'Tips'",
    ],
)
def test_each_kind_of_fault_is_found(planted, fault):
    assert fault in planted
