"""`solve` says what it solved, and gives no verdict on a guess."""

import pytest

from game.engine.patience import Patience
from game.formats.saves import write_save
from tests.rulesets.tables import dealt


def test_solve_names_the_game_and_its_options(cascade):
    (solved,) = cascade("solve", "golf:3,wrap=true", "--json").objects
    assert (solved["game"], solved["options"]["wrap"]) == ("golf", True)
    assert ", as Klondike (Draw: three cards)\n" in cascade("solve", "2-3").out


@pytest.mark.parametrize("flags", [(), ("--fair",)])
def test_a_save_with_guessed_cards_is_refused(cascade, file, flags):
    deal = dealt("golf:3")
    game = Patience.at(deal.rules, deal.start, "typed")
    game.guessed = 16
    ran = cascade("solve", file(write_save(game)), *flags)
    assert (ran.status, ran.out) == (2, "") and "16 of this save's cards were hidden" in ran.err
