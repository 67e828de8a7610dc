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


def too_long(cards, room):
    limit = "1 card at a time" if cards == 1 else f"{cards} cards at once"
    return f"With {room} to spare, you can move only {limit}."


def filled(prefix, first, last):
    return {f"{prefix}{number}": "2C" for number in range(first, last + 1)}


@pytest.mark.parametrize(
    ("cells", "gaps", "target", "cards", "room"),
    [
        (0, 0, "t2", 1, "no free cell or column"),
        (1, 0, "t2", 2, "1 free cell and no column"),
        (2, 0, "t2", 3, "2 free cells and no column"),
        (0, 1, "t8", 1, "no free cell or column"),
        (4, 1, "t8", 5, "4 free cells and no column"),
        (0, 2, "t2", 4, "no free cell and 2 columns"),
        (2, 2, "t8", 6, "2 free cells and 1 column"),
        (1, 2, "t2", 8, "1 free cell and 2 columns"),
    ],
)
def test_freecell_counts_the_room(cells, gaps, target, cards, room):
    taken = filled("c", 1, 4 - cells) | filled("t", 3, 8 - gaps)
    game = table("freecell", t1=RUN, t2="KS", **taken)
    assert game.rules.why_no_drop(game.position, Spot("t1", 0), target) == too_long(cards, room)


@pytest.mark.parametrize(
    ("gaps", "target", "cards", "room"),
    [
        (0, "t2", 1, "no empty column"),
        (1, "t10", 1, "no empty column"),
        (1, "t2", 2, "1 empty column"),
        (3, "t10", 4, "2 empty columns"),
    ],
)
def test_forty_thieves_counts_the_gaps(gaps, target, cards, room):
    game = table("forty_thieves", t1="QS JS TS 9S 8S", t2="KS", **filled("t", 3, 10 - gaps))
    assert game.rules.why_no_drop(game.position, Spot("t1", 0), target) == too_long(cards, room)


@pytest.mark.parametrize(
    ("code", "pass_number", "piles", "limit", "words"),
    [
        ("klondike", 9, {"w": "5S"}, None, ""),
        ("klondike", 1, {}, None, "The stock and the waste are both empty."),
        ("klondike,scoring=vegas", 1, {"w": "5S"}, 1, "you can go through it only once."),
        ("klondike,scoring=vegas,draw=3", 3, {"w": "5S"}, 3, "the last of 3 passes."),
        ("pyramid", 3, {"w": "5S"}, 3, "the last of 3 passes."),
        ("pyramid,passes=0", 3, {"w": "5S"}, None, ""),
        ("golf", 1, {"w": "5S"}, 1, "you can go through it only once."),
        ("forty_thieves", 1, {"w": "5S"}, 1, "you can go through it only once."),
        ("spider", 1, {}, 1, "There are no more cards to deal."),
        ("spider", 1, {"s": "5S " * 10, "t2": "5S " * 9}, 1, "in every column before you deal."),
        ("spider", 1, {"s": "5S " * 10, "t2": "5S " * 8}, 1, "left to fill every column."),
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
    assert game.rules.why_no_lift(game.position, Spot("t1", 0)).startswith("CARDS MOVE TOGETHER")
    titles = [game.rules.pile_title(role) for role in (Role.STOCK, Role.FOUNDATION)]
    assert titles == ["STOCK", "FINISHED RUNS"]
