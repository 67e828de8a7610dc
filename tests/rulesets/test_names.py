"""Games are found by the names that people call them."""

import pytest

from game.rulesets.codes import parse_code
from game.rulesets.names import also_called, called, search
from game.rulesets.registry import GAMES, SHIPPED
from game.translation import ENGLISH, LANGUAGES, _, use_language

ALL = [GAMES[game] for game in SHIPPED]


@pytest.fixture(params=LANGUAGES)
def _in_each_language(request):
    use_language(request.param)
    yield
    use_language(ENGLISH)


@pytest.mark.parametrize(
    ("text", "games"),
    [
        ("spider solitaire", ["spider"]),
        ("spider sol", ["spider", "spiderette"]),
        ("bakers", ["bakers_game", "bakers_dozen"]),
        ("demon", ["canfield"]),
        ("40 thieves", ["forty_thieves"]),
        ("free cell", ["freecell"]),
        ("solitaire", ["klondike"]),
        ("Patience", ["klondike"]),
        ("solit", ["klondike"]),
        ("poker solitaire", []),
        ("?", []),
    ],
)
def test_a_search(text, games):
    assert [game.id for game in search(text, ALL)] == games


def test_only_real_names_are_shown():
    assert also_called(GAMES["pyramid"]) == "Also called: Pile of 28."
    assert also_called(GAMES["eight_off"]) == ""


def test_a_game_that_extends_another_takes_neither_its_names_nor_its_difference():
    pyramid = GAMES["pyramid"]
    extended = type("Giza", (pyramid,), {"id": "giza", "title": "Giza"})
    assert (extended.other_names, extended.spellings, extended.difference) == ((), (), "")
    assert called("Pile of 28", [extended, pyramid]) == [pyramid]


@pytest.mark.usefixtures("_in_each_language")
def test_every_name_of_a_game_finds_it_first_and_is_its_code():
    for game in ALL:
        for name in (
            game.title,
            _(game.title),
            f"{game.title} solitaire",
            *game.other_names,
            *game.spellings,
        ):
            assert search(name, ALL)[0] is game, name
            assert called(name, ALL) == [game], name
            assert parse_code(f"{name}:1").rules.id == game.id
