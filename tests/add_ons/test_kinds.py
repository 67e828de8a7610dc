"""Patiences and matches share one registry, code and save, and a reader takes only its kind."""

import pytest

from game.engine.errors import UnreadableError
from game.engine.game_info import GameInfo
from game.engine.kinds import NotPatienceError
from game.engine.match import Match
from game.engine.patience import Patience
from game.formats.saves import read_save
from game.rulesets.codes import parse_code
from game.rulesets.registry import GAMES, SHIPPED, load_add_ons, patiences, register


def save_of(game):
    return {"format": 1, "ruleset": game, "seed": 1, "actions": []}


def test_the_code_of_a_match_is_read_only_when_asked_for(fireworks):
    assert parse_code("fireworks:7,seats=4", GameInfo).rules.options == {"seats": 4}
    with pytest.raises(NotPatienceError):
        parse_code("fireworks:7")


def test_a_save_is_read_as_its_own_kind_and_refused_as_the_other(fireworks):
    assert type(read_save(save_of("fireworks"), None)) is Match
    assert type(read_save(save_of("golf"), None)) is Patience
    with pytest.raises(NotPatienceError):
        read_save(save_of("fireworks"))
    with pytest.raises(UnreadableError, match="the solitaire game Golf"):
        read_save(save_of("golf"), Match)


def test_matches_are_listed_after_a_patience_that_was_added_later(fireworks):
    load_add_ons()
    register(type("Links", (GAMES["golf"],), {"id": "links"}))
    assert list(GAMES) == [*SHIPPED, "links", "fireworks"]
    assert list(patiences()) == [*SHIPPED, "links"]
