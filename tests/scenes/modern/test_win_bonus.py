"""What the win panel says of a bonus."""

import pytest

from game.engine.patience import Patience
from tests.rulesets.tables import table


@pytest.mark.parametrize(
    ("code", "piles", "bonus"),
    [
        ("golf", {"t1": "3S", "w": "2H", "s": "7D"}, "Stock bonus: 1 x 50."),
        ("tripeaks", {"t1": "3S", "w": "2H", "s": "7D 8D 9D"}, "Stock bonus: 3 x 50."),
        ("pyramid", {"t1": "KH"}, "Pass bonus: 2 x 100."),
    ],
)
def test_a_bonus_is_a_count_times_what_each_is_worth(sit, code, piles, bonus):
    game = table(code, **piles)
    player = sit(Patience.at(game.rules, game.position))
    player.manager.play([move for move in game.rules.moves(game.position) if move.source][:1])
    player.until(lambda: player.chrome.panel)
    assert player.words()["bonus"].endswith(bonus)
