"""Rewinding and redoing many moves. Time here is the game's own."""

import gc
import weakref
from random import Random

import pytest

from tests.rulesets.tables import dealt


def wandering(code, moves):
    game, chance = dealt(code), Random(1)
    while len(game.steps) < moves:
        game.play(chance.choice(game.rules.search_moves(game.position)))
    return game


@pytest.mark.parametrize("moves", [5, 30, 218, 2000])
def test_a_rewind_and_its_redo_are_over_in_two_seconds(sit, moves):
    player = sit(wandering("klondike:2", moves), animation="normal")
    player.settle()
    for act, left in ((lambda: player.manager.rewind(0), 0), (lambda: player.key("Ctrl+Y"), moves)):
        act()
        assert player.stage.moving
        player.wait(2)
        assert not player.stage.moving and len(player.game.steps) == left
        places = {card.id: (card.x, card.y, card.face) for card in player.stage.layout.placements}
        assert {pose.id: (pose.x, pose.y, pose.face) for pose in player.stage.poses()} == places
        assert player.stage.layout.view == player.game.view()


def test_pictures_of_an_old_size_go_without_waiting_for_a_collection(sit):
    player = sit("klondike:1")
    old = weakref.ref(player.stage.sprites)
    gc.disable()
    try:
        player.host.resize((700, 500))
        player.wait(0.1)
        assert old() is None
    finally:
        gc.enable()
