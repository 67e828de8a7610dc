import json
import os
import signal
import subprocess
import sys
import time

import psutil
import pygame

from game.engine.actions import parse_action
from game.rulesets.registry import ruleset
from game.solver.budget import Budget
from game.solver.search import search
from tests.player import PAUSE, Player
from tests.processes import has_ended
from tests.rigs.virtual_display import picture_of, virtual_display

SIZE = (1100, 720)


def whiteness(picture):
    white = pygame.mask.from_threshold(picture, (250, 250, 250), (14, 14, 20, 255))
    return white.count() / (picture.width * picture.height)


def play_by_hand(program, twin, line):
    """The twin, off screen, knows where the cards lie."""
    for number, action in enumerate(line):
        if (
            action.target in twin.game.rules.foundations
            and number % 3 == 0
            and action.target
            == next(
                o.target
                for o in twin.table.controller.offers
                if o.home and o.source.pile == action.source
            )
        ):
            program.click(twin.point(action.source), *((3, 1) if number % 2 else (1, 2)))
        elif action.target and number % 3 == 1:
            time.sleep(PAUSE)
            program.click(twin.point(action.source, action.size))
            program.click(twin.point(action.target))
        elif action.target:
            program.drag(twin.point(action.source, action.size), twin.point(action.target))
        else:
            program.click(twin.point("s"))
        twin.manager.play([action])
        assert program.save_with(len(twin.actions))["actions"] == twin.actions


def test_a_game_is_won_by_hand_across_a_restart(launch, solver, tmp_path):
    (tmp_path / "data").mkdir(exist_ok=True)
    (tmp_path / "data" / "settings.json").write_text('{"one_tap": false}')
    rules = ruleset("klondike")
    seed, line = next(
        (seed, outcome.line)
        for seed in range(1, 50)
        if (outcome := search(rules, rules.deal(seed), Budget(500))).verdict == "win"
    )
    twin = Player(solver, None, f"klondike:{seed}", size=SIZE)

    program = launch(f"klondike:{seed}", "--size", "{}x{}".format(*SIZE))
    program.save_with(0)
    play_by_hand(program, twin, line[:40])
    program.key("ctrl+q")
    assert program.process.wait(60) == 0

    program = launch()
    assert program.size == SIZE
    play_by_hand(program, twin, line[40:])
    assert twin.game.won

    program.eventually(lambda: whiteness(program.picture()) > 0.12, "the cascade's trails")
    program.key("space")
    program.eventually(lambda: whiteness(program.picture()) < 0.1, "the cascade end")
    results = program.eventually(lambda: program.stored("statistics.json"), "statistics")["results"]
    assert [(result["seed"], result["won"]) for result in results] == [(seed, True)]


def test_shift_h_wins_the_first_deal_and_no_press_is_lost(launch):
    program = launch("golf")
    proof = program.save_with(0, "golf")["proof"]
    program.key(*["shift+h"] * len(proof))
    assert program.save_with(len(proof), "golf")["actions"] == proof
    rules, position = (
        ruleset("golf"),
        ruleset("golf").deal(program.stored("games/golf.json")["seed"]),
    )
    for text in proof:
        position = rules.apply(position, parse_action(text))
    assert rules.won(position)


def test_full_screen_and_size_are_remembered(launch):
    program = launch("freecell:1", "--size", "800x600")
    screen = tuple(map(int, program.xdotool("getdisplaygeometry").split()))
    program.key("F11")
    program.eventually(lambda: program.size == screen, "full screen")
    program.key("alt+Return")
    program.eventually(lambda: program.size == (800, 600), "the window again")
    program.xdotool("windowsize", program.window, 900, 500)
    program.eventually(
        lambda: program.stored("settings.json").get("window_size") == [900, 500], "the size"
    )
    program.key("F11")
    program.eventually(lambda: program.size == screen, "full screen")
    assert program.stop() == 0

    program = launch()
    program.eventually(lambda: program.size == screen, "full screen")
    program.key("F11")
    program.eventually(lambda: program.size == (900, 500), "the remembered size")


def test_it_fills_the_screen_even_with_no_window_manager(launch):
    with virtual_display(900, 700) as bare:
        program = launch("freecell:1", "--size", "500x400", "--fullscreen", on=bare)
        program.eventually(lambda: program.size == (900, 700), "full screen")
        program.eventually(lambda: picture_of(bare).get_at((1, 698))[:3] != (0, 0, 0), "a corner")
        program.key("F11")
        program.eventually(lambda: program.size == (500, 400), "the window again")
        assert program.stop() == 0
    assert program.stored("settings.json")["window_size"] == [500, 400]


def test_no_worker_outlives_a_killed_window(launch):
    program = launch("spider,suits=4")
    program.save_with(0, "spider")
    children = psutil.Process(program.process.pid).children()
    assert children
    program.stop(signal.SIGKILL)
    program.eventually(lambda: all(map(has_ended, children)), "the worker end")


def cascade(*arguments, **changes):
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")
    env = {name: value for name, value in os.environ.items() if name not in hidden} | changes
    return subprocess.run(
        [sys.executable, "-m", "game", *arguments],
        env=env,
        capture_output=True,
        text=True,
        timeout=120,
    )


def test_without_a_display_play_says_so(display, tmp_path):
    done = cascade("play", XDG_RUNTIME_DIR=str(tmp_path))
    assert done.returncode == 2
    assert done.stderr.count("\n") == 1 and "no display" in done.stderr
    assert not (tmp_path / "data").exists()


def test_a_screenshot_needs_no_display_and_shows_the_saved_position(tmp_path):
    save = tmp_path / "save.json"
    save.write_text(
        json.dumps({"format": 1, "ruleset": "klondike", "seed": 617, "actions": ["draw"]})
    )
    pictures = []
    for what in ("klondike:617", str(save)):
        done = cascade("screenshot", what, str(tmp_path / "out.png"), "--size", "900x600")
        assert (done.returncode, done.stdout, done.stderr) == (0, "", "")
        pictures.append(pygame.image.load(tmp_path / "out.png"))
    assert pictures[0].size == (900, 600)
    assert whiteness(pictures[1]) > whiteness(pictures[0]) > 0.05
    assert not (tmp_path / "data").exists()


def test_bad_screenshot_input_is_named(tmp_path):
    out = str(tmp_path / "out.png")
    for arguments, cause in (
        (("golf:1", out, "--style", "gothic"), "gothic"),
        (("golf:1", out, "--size", "10x10"), "10x10"),
        (("golf:1", str(tmp_path / "nowhere" / "out.png")), "nowhere"),
    ):
        done = cascade("screenshot", *arguments)
        assert done.returncode == 2
        assert done.stderr.count("\n") == 1 and cause in done.stderr
