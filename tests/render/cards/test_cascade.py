"""The modern table's cascade is as good in every game, wherever the cards end up."""

import pygame
import pytest

from game.render.motion import STEP
from game.rulesets.registry import GAMES
from tests.lines import play_out, winnable


@pytest.mark.thorough(keep=2)
@pytest.mark.parametrize("size", [(800, 480), (480, 800)], ids=["wide", "tall"])
@pytest.mark.parametrize("game", GAMES)
def test_it_fills_the_table_to_the_top_and_ends_in_good_time(sit, game, size):
    code, line = winnable(game)
    player = sit(code, size=size, animation="fast")
    play_out(player, line)
    player.until(lambda: player.stage.cascade)
    cascade, began = player.stage.cascade, player.stage.time
    player.step(round(10 / STEP))
    trails = cascade.layer().image
    upper = trails.subsurface((0, 0, trails.width, trails.height // 2))
    assert pygame.mask.from_surface(upper).count() > 0.5 * upper.width * upper.height
    while player.stage.cascade:
        player.step()
    assert player.stage.time - began < 32
