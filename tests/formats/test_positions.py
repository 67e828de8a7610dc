import pytest

from game.engine.errors import InputError
from game.formats.positions import read_position, write_position
from tests.rulesets.tables import dealt, play, suit_to


def document(code, actions=""):
    game = play(dealt(code), actions)
    return write_position(game.rules, game.position)


def late_freecell(**change):
    return {
        "game": "freecell",
        "tableau": [["KH"]] + [[]] * 7,
        "cells": [["KS"], [], [], []],
        "foundations": [suit_to(top).split() for top in ("KC", "KD", "QH", "QS")],
    } | change


def test_a_deal_has_five_keys_and_play_adds_three():
    game = dealt("freecell:1")
    keys = ["game", "options", "tableau", "stock", "waste"]
    assert list(write_position(game.rules, game.start, begun=False)) == keys
    assert list(document("freecell:1")) == [*keys, "cells", "foundations", "pass"]


def test_piles_list_the_bottom_card_first_and_empty_ones_are_included():
    written = document("freecell:1", "t1-c2")
    assert written["tableau"][0] == ["JD", "KD", "2S", "4C", "3S", "6D"]
    assert written["cells"] == [[], ["6S"], [], []]
    assert (written["foundations"], written["pass"]) == ([[], [], [], []], 1)


def test_the_stock_lists_the_next_card_first():
    before, after = document("617-3"), document("617-3", "draw")
    assert (after["waste"], after["stock"]) == (before["stock"][:3], before["stock"][3:])


def test_only_tableau_cards_are_marked_face_down():
    written = document("617-3")
    assert [card.startswith("-") for card in written["tableau"][2]] == [True, True, False]
    assert not any(card.startswith("-") for card in written["stock"])


def test_other_keys_are_ignored_and_empty_ones_may_be_left_out():
    _, position = read_position(late_freecell(verdict="win", seed=None))
    assert (position["c1"][0].name, position["t1"][0].name) == ("KS", "KH")


def test_an_uncovered_card_is_turned_unless_turning_is_manual():
    for turn, down in (("auto", False), ("manual", True)):
        written = document(f"klondike:1,turn={turn}")
        written["tableau"][0] = ["-QD"]
        assert read_position(written)[1]["t1"][0].down == down


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"game": None}, "game"),
        ({"tableau": [["KH"]]}, "8 tableau piles, not 1"),
        ({"cells": []}, "missing: KS"),
        ({"cells": [["KS"], ["KH"]]}, "too many: KH"),
        ({"cells": [["KX"]]}, "'KX' is not a card"),
        ({"cells": [["KS", "KH"]], "tableau": [[]] * 8}, "c1 has room for only one"),
        ({"cells": [[]] * 4 + [["KS"]]}, "4 free cells, not 5"),
        ({"cells": [["-KS"]]}, "KS in c1 cannot be face down"),
        ({"cells": [], "stock": ["KS"]}, "no stock"),
        ({"cells": [], "tableau": [["-KS", "KH"]] + [[]] * 7}, "freecell is dealt face up"),
        ({"pass": 0}, "pass counts from 1"),
    ],
    ids=str,
)
def test_an_impossible_position_names_its_fault(change, cause):
    with pytest.raises(InputError, match=cause):
        read_position(late_freecell(**change))


@pytest.mark.parametrize(
    ("code", "spoil", "cause"),
    [
        ("617-1", lambda d: d["tableau"][1].reverse(), "lies on a face-up card in t2"),
        ("617-1", lambda d: d.update(foundations=[d.pop("stock")]), "f1 does not run up"),
        ("spider:1", lambda d: d["tableau"][0].append(d["stock"].pop()), "whole rows of ten"),
        ("spider:1", lambda d: d.update(foundations=[d.pop("stock")]), "not a whole suit"),
        ("pyramid:1", lambda d: d["tableau"][0].append(d["stock"].pop()), "t1 has room for only"),
        ("pyramid:1", lambda d: d.update({"pass": 4}), "beyond the limit of 3"),
    ],
)
def test_faults_that_the_rules_see(code, spoil, cause):
    written = document(code)
    spoil(written)
    with pytest.raises(InputError, match=cause):
        read_position(written)
