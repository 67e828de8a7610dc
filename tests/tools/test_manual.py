"""The manual matches the tree: its rules, links, paths, names and commands are all real."""

import re
import shlex
from importlib.util import find_spec

import pytest

from game.cli.parser import make_parser, parse_arguments
from game.rulesets.registry import GAMES, SHIPPED
from tests.test_documented_names import DOCUMENTED
from tools.bench.__main__ import PARTS
from tools.manual.rules_page import DOCS, PAGE, anchor, rules_page

ROOT = DOCS.parent
PAGES = [ROOT / "README.md", *sorted(DOCS.rglob("*.md"))]
DEVELOPERS = DOCS / "developers"
SOURCES = ("game", "tests", "tools", "examples", "kiosk", "assets", ".ci", ".github")
TEXT = {"", ".py", ".toml", ".po", ".txt", ".service", ".conf", ".sh", ".xml", ".yml", ".nsi"}
EXAMPLES = {
    "assets/daily/GAME.bin",
    "assets/languages/LL.po",
    "game/rulesets/streets_and_alleys.py",
}


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.DOTALL)


def code(page):
    """Each span of code in its prose, and each line of its shell examples."""
    yield from re.findall(r"`([^`]+)`", prose(page))
    for block in re.findall(r"```sh\n(.*?)```", page.read_text("utf-8"), re.DOTALL):
        yield from block.splitlines()


def matching(pattern, pages=PAGES):
    found = {hit for page in pages for text in code(page) for hit in re.findall(pattern, text)}
    assert found
    return found


def source_files():
    files = [*ROOT.glob("*"), *(file for name in SOURCES for file in (ROOT / name).rglob("*"))]
    return [file for file in files if file.suffix in TEXT and file.is_file()]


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
    named = {
        (file.relative_to(ROOT).as_posix(), page)
        for file in source_files()
        for page in re.findall(rb"\bdocs/[\w/-]+\.md", file.read_bytes())
    }
    assert named
    assert not [(file, page) for file, page in named if not (ROOT / page.decode()).is_file()]


def test_every_source_file_that_a_page_names_is_there():
    pattern = r"`((?:game|tests|tools|kiosk|examples|assets)/[\w/@.-]+)`"
    named = {name for page in PAGES for name in re.findall(pattern, prose(page))}
    assert named
    assert {name for name in named if not (ROOT / name).exists()} == EXAMPLES


def test_every_python_file_that_a_page_names_without_its_whole_path_is_there():
    paths = [file.as_posix() for file in source_files()]
    named = matching(r"^[\w/]+\.py$") - EXAMPLES
    assert not [name for name in named if not any(path.endswith(f"/{name}") for path in paths)]


def test_every_module_and_benchmark_that_a_page_names_is_there():
    modules = matching(r"python -m ((?:tools|tests)[\w.]+)") | matching(r"^game(?:\.\w+)+$")
    assert not [name for name in modules - {"game.json"} if not find_spec(name)]
    assert matching(r"run\.py bench ([a-z_]+)") <= set(PARTS)


def test_every_name_in_the_developers_pages_is_in_the_source():
    words = {word for file in source_files() for word in re.findall(rb"\w+", file.read_bytes())}
    names = matching(r"^([A-Za-z_][\w.]*)(?:\(.*\))?$", sorted(DEVELOPERS.glob("*.md")))
    parts = {part for name in names if not name.endswith(".py") for part in name.split(".")}
    assert not [part for part in parts if part.encode() not in words]


def test_the_python_names_that_the_manual_lists_are_those_that_are_kept():
    rows = re.findall(r"^\| `(game\.[\w.]+)` \| (.*) \|$", prose(DEVELOPERS / "games.md"), re.M)
    listed = {module: " ".join(re.findall(r"\w+", names)) for module, names in rows}
    assert listed == DOCUMENTED


def test_every_command_and_flag_is_on_the_command_lines_page():
    page = (DEVELOPERS / "command-line.md").read_text("utf-8")
    parser, commands = make_parser()
    assert set(commands) <= headings(DEVELOPERS / "command-line.md")
    helps = " ".join(one.format_help() for one in (parser, *commands.values()))
    assert set(re.findall(r"--\w[\w-]+", helps)) <= set(re.findall(r"--\w[\w-]+", page))


def test_every_example_on_the_command_lines_page_is_accepted():
    page = (DEVELOPERS / "command-line.md").read_text("utf-8")
    examples = re.findall(r"(?:^|\| )cascade\b([^|\n]*)", page, re.M)
    assert examples
    for example in examples:
        assert parse_arguments(shlex.split(example, comments=True)).command
