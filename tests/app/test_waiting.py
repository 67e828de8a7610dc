"""Left alone, the loop sleeps until its next deadline, and loses no time by it."""

import os
import shutil
import subprocess
import sys
from time import perf_counter

import pygame
import pytest

from game.app.loop import Loop
from game.app.pacing import WAKE, Pacer, wake
from game.render.motion import STEP
from game.rulesets.codes import Code
from game.rulesets.registry import ruleset
from game.worker.client import SolverClient
from game.worker.jobs import Hunt, Priority, Variant
from tests.rigs.virtual_display import virtual_display


def left_alone(player):
    """A loop over the program itself, once nothing is happening."""
    player.stage.refine(everything=True)
    player.settle()
    loop = Loop(player.host, player.program)
    for _ in range(100):
        loop.turn(0.25)
        if loop.plan_wait() and player.table.quiet_steps(80):
            return loop
    pytest.fail("the table never came to rest")


def doze(loop, turns):
    """Wait as long as the loop asks, and a moment more, as a real timer does."""
    waits = []
    for _ in range(turns):
        waits.append(loop.plan_wait() + 0.001)
        loop.turn(waits[-1])
    return waits


def test_it_wakes_once_for_each_second_and_the_clock_keeps_time(sit):
    player = sit("klondike:1")
    player.table.coach.stars.watching = False
    player.key("D")
    loop = left_alone(player)
    before = player.game.clock_ms
    waits = doze(loop, 30)
    assert player.game.clock_ms // 1000 == before // 1000 + 30
    assert player.game.clock_ms % 1000 < 2 * STEP * 1000
    assert player.game.clock_ms - before == pytest.approx(sum(waits) * 1000, abs=STEP * 1000 + 1)


def test_the_classic_clock_keeps_time_between_the_pictures_of_its_back(sit):
    player = sit("klondike:1", table="classic")
    player.manager.play([player.game.rules.search_moves(player.game.position)[0]])
    loop = left_alone(player)
    before = player.game.clock_ms
    waits = doze(loop, 30)
    assert sum(waits) > 10
    assert player.game.clock_ms - before == pytest.approx(sum(waits) * 1000, abs=STEP * 1000 + 1)


@pytest.mark.parametrize("table", ["modern", "classic"])
def test_a_resumed_game_lies_in_its_columns_at_once_and_a_new_one_is_dealt(sit, table):
    player = sit("klondike:1", animation="normal")
    player.program.lay(table)  # The classic table has a game of its own, and deals it now.
    player.program.lay(table)
    stage = player.stage
    assert not stage.moving and stage.pace
    assert {(p.id, p.x, p.y) for p in stage.poses()} == {
        (p.id, p.x, p.y) for p in stage.layout.placements
    }
    player.program.lay("modern", Code(ruleset("klondike"), 2))
    assert player.stage.moving


def test_a_wait_that_is_cut_short_adds_only_the_time_that_passed(sit):
    player = sit("klondike:1")
    player.key("D")
    loop = left_alone(player)
    doze(loop, 1)
    before = player.game.clock_ms
    loop.plan_wait()
    loop.turn(0.4)
    assert player.game.clock_ms - before == pytest.approx(400, abs=STEP * 1000 + 1)


def test_a_night_asleep_in_a_wait_adds_no_more_than_the_wait(sit):
    player = sit("klondike:1")
    player.key("D")
    loop = left_alone(player)
    before = player.game.clock_ms
    loop.plan_wait()
    loop.turn(8 * 3600)
    assert 0 < player.game.clock_ms - before <= 1265


def test_an_animated_back_shows_each_of_its_pictures(sit):
    player = sit("klondike:1", back="castle", animation="normal")
    loop, shown = left_alone(player), []
    for _ in range(8):
        doze(loop, 1)
        shown.append(player.stage.back_frame)
    assert shown == [(shown[0] + later) % 4 for later in range(8)]


def test_par_is_sought_after_ten_seconds_and_the_search_is_watched(sit):
    player = sit("klondike:1")
    player.key("D")
    loop = left_alone(player)
    while player.game.clock_ms < 10_000:
        assert not player.table.coach.stars.pending
        doze(loop, 1)
    assert player.table.coach.stars.pending
    assert loop.plan_wait() <= 1 / 8


def test_an_update_is_noticed_by_a_table_at_rest(sit):
    player = sit("klondike:1")
    loop = left_alone(player)
    player.program._updates._replaced = lambda: True
    doze(loop, 6)
    assert player.program._updates.arrived


def test_a_held_worker_starts_at_the_first_poll_and_its_answer_ends_the_wait(sit):
    sit("klondike:1")
    solver, answers = SolverClient(), []
    solver.wake = wake
    solver.hold()
    try:
        hunt = Hunt(Variant.of(ruleset("golf")), 1, None)
        solver.submit(hunt, Priority.ASKED, lambda outcome, seed: answers.append(seed))
        assert solver.pid is None
        pygame.event.clear()
        solver.poll()
        Pacer().wait(0, until=perf_counter() + 60)
        assert pygame.event.get(WAKE) and solver.poll() and answers
    finally:
        solver.close()


IN_A_WINDOW = """
import os, threading, time
import pygame
from game.app.pacing import WAKE, Pacer, wake
from game.app.window import Window, start_video
from game.storage.files.folder import Folder
from game.storage.settings import Preferences, Settings
from tests.rigs.virtual_display import picture_of

start_video()
window = Window(Preferences(Folder(None), Settings), (640, 480), fullscreen=True)
window.surface.fill("blue")
window.flip()
threading.Timer(0.3, wake).start()
while not pygame.event.get(WAKE):
    pygame.event.get(exclude=WAKE, pump=False)
    Pacer().wait(0, until=time.perf_counter() + 3600)
window.refresh()
window.surface.fill("blue")
window.flip()
window.surface.fill("red")
window.present([pygame.Rect(0, 0, 50, 64), pygame.Rect(600, 448, 100, 64)])
picture = picture_of(os.environ["DISPLAY"])
print(*(picture.get_at(at).r for at in ((49, 63), (639, 479), (50, 63), (300, 200))))
"""


@pytest.mark.system
@pytest.mark.skipif(not (shutil.which("Xvfb") and shutil.which("xwd")), reason="needs Xvfb and xwd")
def test_a_real_window_is_woken_by_a_thread_and_shows_only_what_was_repainted(pytestconfig):
    with virtual_display(640, 480) as display:
        env = {**os.environ, "DISPLAY": display, "SDL_VIDEODRIVER": "x11"}
        command = [sys.executable, "-c", IN_A_WINDOW]
        output = subprocess.check_output(
            command, cwd=pytestconfig.rootpath, env=env, text=True, timeout=60
        )
    assert output.splitlines()[-1] == "255 255 0 0"
