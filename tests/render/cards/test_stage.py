import gc
import weakref
from itertools import pairwise

import pytest

from game.engine.actions import parse_action
from game.render import art
from tests.lines import play_out, winnable


def test_a_moved_card_flies_above_the_rest_and_is_drawn_between_steps(sit):
    player = sit("freecell:1", animation="normal")
    player.settle()
    card = player.game.position["t8"][-1].id
    player.manager.play([parse_action("t8-c1")])
    player.wait(0.05)
    early, late = (player.stage.poses(blend)[-1] for blend in (0, 0.9))
    assert early.id == late.id == card
    assert late.x < early.x


def test_a_drawn_card_turns_over_and_undo_turns_it_back(sit):
    player = sit("klondike:1", animation="normal")
    player.settle()
    card = player.game.position["s"][-1]
    for key, faces in (("D", [None, card.name]), ("Ctrl+Z", [card.name, None])):
        player.key(key)
        poses = []
        while player.stage.moving:
            poses += [pose for pose in player.stage.poses() if pose.id == card.id]
            player.step()
        assert [poses[0].face, poses[-1].face] == faces
        assert min(pose.breadth for pose in poses) < 0.2


def repainted_after_a_second(player):
    """The loop does not say what it repaints, so the host's compositor catches up and is asked."""
    player.host.compositor.draw(player.host.surface, player.last_frame)
    player.step(80)
    return player.host.draw(player.program)


def test_an_idle_table_repaints_only_its_clock(sit):
    player = sit("klondike:1")
    player.key("D")
    player.stage.refine(everything=True)
    player.wait(0.1)
    player.look()
    assert player.table.frame(0) is None
    repainted = repainted_after_a_second(player)
    assert repainted and all(
        player.chrome.geometry.status.colliderect(area) and area.w * area.h < 150 * 130
        for area in repainted
    )


def test_an_animated_back_repaints_by_itself(sit):
    player = sit("klondike:1", back="robot", animation="normal")
    player.settle()
    player.stage.refine(everything=True)
    player.look()
    player.look()
    repainted = repainted_after_a_second(player)
    assert player.stage.layout.slots["s"].collidelist(repainted) >= 0
    assert not any(area.contains(player.host.surface.get_rect()) for area in repainted)


def test_the_cascade_takes_as_long_on_any_screen(sit):
    code, line = winnable("klondike")

    def steps(size, scale):
        player = sit(None, size=size, scale=scale)
        player.manager.open(
            type(player.game)(player.game.rules, int(code.split(":")[1]), str(scale))
        )
        play_out(player, line)
        player.stage.start_cascade(player.chrome.cascade_bounds, 1)
        return next(n for n in range(9000) if player.stage.step() or not player.stage.cascade)

    assert steps((500, 400), 0.5) == pytest.approx(steps((1000, 800), 1), rel=0.02)


def test_pictures_of_an_old_size_are_freed_without_the_collector(sit):
    player = sit("klondike:1")
    player.look()
    old = weakref.ref(player.stage.sprites)
    gc.disable()
    try:
        player.host.resize((600, 400))
        player.look()
        assert old() is None
    finally:
        gc.enable()


def test_a_deal_draws_its_faces_one_a_frame(sit, monkeypatch):
    drawn, face = [], art.face
    monkeypatch.setattr(art, "face", lambda name, *look: drawn.append(name) or face(name, *look))
    player = sit("spider:1,suits=4", animation="normal")
    counts = []
    while player.stage.moving:
        player.turn(1, painting=True)
        counts.append(len(drawn))
    assert counts[-1] > 5
    assert max(after - before for before, after in pairwise(counts)) == 1
