"""The modern table's cascade is as good in every game, wherever the cards end up."""

import pytest

from game.render.cards.trails import PATTERNS
from game.rulesets.registry import GAMES
from tests.lines import play_out, winnable


@pytest.mark.thorough(keep=2)
@pytest.mark.parametrize("size", [(800, 480), (480, 800)], ids=["wide", "tall"])
@pytest.mark.parametrize("game", GAMES)
def test_it_reaches_the_top_of_the_table_and_ends_in_good_time(sit, game, size):
    code, line = winnable(game)
    player = sit(code, size=size, animation="fast")
    play_out(player, line)
    player.until(lambda: player.stage.cascade)
    cascade, began = player.stage.cascade, player.stage.time
    bounds, reached = player.chrome.cascade_bounds, []
    while player.stage.cascade:
        player.step(8)
        reached += [layer.rect for layer in cascade.layers()]
    assert all(bounds.contains(rect) for rect in reached)
    assert min(rect.top for rect in reached) < bounds.top + bounds.h / 5
    assert player.stage.time - began < 20


def test_trails_fade_and_each_pattern_differs(sit):
    code, line = winnable("klondike")
    player = sit(code, size=(800, 480), animation="fast")
    play_out(player, line)
    player.until(lambda: player.stage.cascade)
    bounds, flights = player.chrome.cascade_bounds, set()
    for seed in range(len(PATTERNS)):
        player.stage.start_cascade(bounds, seed)
        player.wait(7)
        flights.add((player.stage.cascade.gravity, player.stage.cascade.together))
        points = [
            (x, y)
            for x in range(bounds.x, bounds.right, 9)
            for y in range(bounds.y, bounds.bottom, 9)
        ]
        white = sum(min(player.host.surface.get_at(point)) > 235 for point in points)
        assert 0.02 < white / len(points) < 0.35
    assert len(flights) == len(PATTERNS)
