"""The manual's rules are the rulesets', and nothing points at a page that is not there."""

import re

import pytest

from game.rulesets.registry import GAMES, SHIPPED
from tools.manual.rules_page import DOCS, PAGE, anchor, rules_page

ROOT = DOCS.parent
PAGES = [ROOT / "README.md", *sorted(DOCS.rglob("*.md"))]
SOURCES = ("game", "tests", "tools", "examples", "kiosk", "assets", ".ci", ".github")
TEXT = {"", ".py", ".toml", ".po", ".txt", ".service", ".conf", ".sh", ".xml", ".yml", ".nsi"}
EXAMPLES = {
    "assets/daily/GAME.bin",
    "assets/languages/LL.po",
    "game/rulesets/streets_and_alleys.py",
}


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.DOTALL)


def links(page):
    """Each one's file, and the heading in it."""
    for target in re.findall(r"\]\(([^)\s]+)\)", prose(page)):
        name, _, heading = target.partition("#")
        yield (page.parent / name).resolve() if name else page, heading


def headings(page):
    return {anchor(words) for words in re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)}


def test_the_page_of_rules_is_current():
    assert PAGE.read_text("utf-8") == rules_page(), "run python -m tools.manual rules"


def test_the_page_of_rules_has_all_that_each_rules_card_says():
    page = " ".join(PAGE.read_text("utf-8").split())
    for game in map(GAMES.get, SHIPPED):
        explanations = (option.explanation for option in game.known_options)
        for words in (f"### {game.title} ", *game.rules_text, *game.tips, *explanations):
            assert words in page


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_every_link_leads_to_a_file_and_a_heading(page):
    for file, heading in links(page):
        assert file.is_file()
        assert not heading or heading in headings(file), file.name
        # A package has docs/ and nothing round it.
        assert page.parent == ROOT or DOCS in file.parents


def test_the_readme_lists_every_page_and_some_page_shows_every_picture():
    assert set(PAGES[1:]) <= {file for file, _ in links(PAGES[0])}
    pictures = {file for file in (DOCS / "pictures").rglob("*") if file.is_file()}
    assert pictures <= {file for page in PAGES for file, _ in links(page)}
    assert sum(file.stat().st_size for file in pictures) < 2_200_000


def test_every_page_that_the_source_names_is_there():
    files = [*ROOT.glob("*"), *(file for name in SOURCES for file in (ROOT / name).rglob("*"))]
    named = {
        (file.relative_to(ROOT).as_posix(), page)
        for file in files
        if file.suffix in TEXT and file.is_file()
        for page in re.findall(rb"\bdocs/[\w/-]+\.md", file.read_bytes())
    }
    assert named
    assert not [(file, page) for file, page in named if not (ROOT / page.decode()).is_file()]


def test_every_source_file_that_a_page_names_is_there():
    pattern = r"`((?:game|tests|tools|kiosk|examples|assets)/[\w/@.-]+)`"
    named = {name for page in PAGES for name in re.findall(pattern, prose(page))}
    assert named
    assert {name for name in named if not (ROOT / name).exists()} == EXAMPLES
