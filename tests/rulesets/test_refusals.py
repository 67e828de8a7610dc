"""Refusals that random play seldom meets. The conformance suite has the rest."""

from gettext import NullTranslations

import pytest

from game import translation
from game.engine.offers import Spot
from game.engine.piles import Role
from game.rulesets.building import BuildingGame
from game.rulesets.layouts import columns, dealt, foundations
from tests.rulesets.tables import table

RUN = "QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS"


def filled(prefix, first, last):
    return {f"{prefix}{number}": "2C" for number in range(first, last + 1)}


@pytest.mark.parametrize(
    ("cells", "gaps", "target", "words"),
    [
        (0, 0, "t2", "1 card can move with no free cell and no gap"),
        (1, 0, "t2", "2 cards can move with 1 free cell and no gap"),
        (2, 0, "t2", "3 cards can move with 2 free cells and no gap"),
        (0, 1, "t8", "1 card can move with no free cell and no other gap"),
        (4, 1, "t8", "5 cards can move with 4 free cells and no other gap"),
        (0, 2, "t2", "4 cards can move with no free cell and 2 spare gaps"),
        (2, 2, "t8", "6 cards can move with 2 free cells and 1 spare gap"),
        (1, 2, "t2", "8 cards can move with 1 free cell and 2 spare gaps"),
    ],
)
def test_freecell_counts_the_room(cells, gaps, target, words):
    taken = filled("c", 1, 4 - cells) | filled("t", 3, 8 - gaps)
    game = table("freecell", t1=RUN, t2="KS", **taken)
    assert game.rules.why_no_drop(game.position, Spot("t1", 0), target) == f"Only {words}."


@pytest.mark.parametrize(
    ("gaps", "target", "words"),
    [
        (0, "t2", "1 card can move with no spare gap"),
        (1, "t10", "1 card can move with no spare gap"),
        (1, "t2", "2 cards can move with 1 spare gap"),
        (3, "t10", "4 cards can move with 2 spare gaps"),
    ],
)
def test_forty_thieves_counts_the_gaps(gaps, target, words):
    game = table("forty_thieves", t1="QS JS TS 9S 8S", t2="KS", **filled("t", 3, 10 - gaps))
    assert game.rules.why_no_drop(game.position, Spot("t1", 0), target) == f"Only {words}."


@pytest.mark.parametrize(
    ("code", "pass_number", "piles", "limit", "words"),
    [
        ("klondike", 9, {"w": "5S"}, None, ""),
        ("klondike", 1, {}, None, "The stock and the waste are both empty."),
        ("klondike,scoring=vegas", 1, {"w": "5S"}, 1, "there is only one pass."),
        ("klondike,scoring=vegas,draw=3", 3, {"w": "5S"}, 3, "the last of 3 passes."),
        ("pyramid", 3, {"w": "5S"}, 3, "the last of 3 passes."),
        ("pyramid,passes=0", 3, {"w": "5S"}, None, ""),
        ("golf", 1, {"w": "5S"}, 1, "there is only one pass."),
        ("forty_thieves", 1, {"w": "5S"}, 1, "there is only one pass."),
        ("spider", 1, {}, 1, "The stock has dealt its last row."),
        ("spider", 1, {"s": "5S " * 10}, 1, "Put a card in every column before you deal."),
        ("yukon", 1, {}, None, "This game has no stock."),
    ],
)
def test_draws_and_pass_limits(code, pass_number, piles, limit, words):
    game = table(code, pass_number, t1="9D", **piles)
    said = game.rules.why_no_draw(game.position)
    assert said.endswith(words) and bool(said) == bool(words)
    assert game.rules.pass_limit == limit


def test_a_game_with_rules_of_its_own_is_told_nothing_false():
    class Upwards(BuildingGame):
        id = title = "upwards"
        builds = carries = staticmethod(lambda card, under: card.rank == under.rank + 1)

        def lay_out(self):
            return [*foundations(4, 0, 0), *columns(4, 0, 1, reach=2)]

        def deal_out(self, cards):
            return dealt(cards, down=[0] * 4, up=[13] * 4)

    rules, position = Upwards(), table("yukon", t1="9D 5S", t2="6H").position
    assert rules.why_no_lift(position, Spot("t1", 0)) == "That card cannot move now."
    assert rules.why_no_drop(position, Spot("t1", 1), "t2") == "That card cannot go there."


def test_sentences_and_pile_titles_are_translated(monkeypatch):
    class Capitals(NullTranslations):
        def gettext(self, message):
            return message.upper()

    monkeypatch.setattr(translation, "_catalogue", Capitals())
    game = table("spider", t1="9D 5S")
    assert game.rules.why_no_lift(game.position, Spot("t1", 0)).startswith("ONLY CARDS")
    titles = [game.rules.pile_title(role) for role in (Role.STOCK, Role.FOUNDATION)]
    assert titles == ["STOCK", "FINISHED RUNS"]
