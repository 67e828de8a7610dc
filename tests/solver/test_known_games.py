"""The table of what the solver knows of each game."""

from importlib import import_module

import pytest

from game.rulesets.games import SHIPPED_GAMES
from game.rulesets.games.klondike import Klondike
from game.solver.accelerators import is_built, kernel_for
from game.solver.fair.players import player_for
from game.solver.grades.scales import SCALES
from game.solver.known_games import KNOWN


@pytest.mark.parametrize("game", SHIPPED_GAMES, ids=lambda game: game.id)
def test_every_shipped_game_has_a_kernel_wherever_its_file_lies(game, compiled, monkeypatch):
    monkeypatch.setattr(game, "__module__", "somewhere.else")
    assert kernel_for(game()) is not None


@pytest.mark.parametrize("game", KNOWN, ids=lambda game: game.id)
def test_what_the_table_says_of_a_game_is_there(game, compiled):
    known = KNOWN[game]
    assert known.graded == (game.id in SCALES)
    assert known.has_column_game == hasattr(kernel_for(game()), "column_game")
    if known.fair_player:
        assert is_built(known.fair_kernel) and import_module(known.fair_player).best_reveal


def test_a_wrong_module_name_is_an_error_and_not_a_missing_kernel():
    with pytest.raises(ModuleNotFoundError):
        is_built("game.solver.kernels.columns.nowhere")


@pytest.mark.parametrize(("gaps", "folder"), [("king", "klondike"), ("any", "described")])
def test_klondike_keeps_its_own_kernel_only_while_kings_alone_fill_gaps(gaps, folder, compiled):
    rules = Klondike({"gaps": gaps})
    assert kernel_for(rules).__name__ == f"game.solver.kernels.{folder}.kernel"
    assert (player_for(rules) is not None) == (gaps == "king")
