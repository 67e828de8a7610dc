"""The whole program at one's own computer: drops, updates, and a laptop's habits."""

import json
import os

import pygame
import pytest

from game.app.offscreen import Offscreen
from game.render.compositor import Frame, Layer
from game.rulesets.codes import parse_code
from game.scenes.switching.desktop_switcher import DesktopSwitcher
from game.scenes.switching.profiles import PROFILES
from game.scenes.switching.switcher import Environment
from game.scenes.switching.updates import Updates
from game.storage.files.folder import Folder
from game.storage.settings import Preferences, Settings
from tests.player import Player

SAVE = {"format": 1, "ruleset": "golf", "seed": 9, "actions": ["draw", "draw"]}


@pytest.fixture
def start(solver, tmp_path):
    players = []

    def start(what, size=(900, 600), scale=1, replaced=lambda: False, **settings):
        host, folder = Offscreen(size, scale), Folder(tmp_path / "data")
        preferences = Preferences(folder, Settings)
        preferences.change(**{"deals": "random", "sound": False, "animation": "off", **settings})
        env, updates = Environment(host, solver), Updates(replaced)
        players.append(
            Player.at(host, DesktopSwitcher(env, folder, preferences, parse_code(what), updates))
        )
        return players[-1]

    yield start
    for player in players:
        player.close()


def said(player):
    player.look()
    chrome = player.chrome
    return chrome.footer.message if hasattr(chrome, "footer") else chrome.dialogue.words


def test_the_tables_lead_to_each_other_and_each_keeps_its_game(start):
    player = start("golf:3")
    player.key("D")
    player.press("menu")
    player.press("classic")
    assert player.game.rules.id == "klondike" and player.manager.settings.table == "classic"
    player.key("Alt+G")
    player.key("M")
    assert (player.game.rules.id, player.actions) == ("golf", ["draw"])


def test_a_dropped_save_opens_and_the_game_in_progress_is_set_aside(start, tmp_path):
    path = tmp_path / "a gâme.json"
    path.write_text(json.dumps(SAVE), "utf-16")
    player = start("golf:3")
    player.key("D")
    player.key("F1")
    player.send(pygame.DROPFILE, file=str(path))
    assert (player.game.seed, player.actions, player.chrome.panel) == (9, ["draw"] * 2, None)
    assert player.manager.aside[1].seed == 3


@pytest.mark.parametrize(
    ("kind", "details"),
    [
        (pygame.DROPTEXT, {"text": " cascade:freecell:617\n"}),
        (pygame.DROPFILE, {"file": "cascade:freecell:617"}),
    ],
    ids=["dragged from a browser", "clicked on macOS"],
)
@pytest.mark.parametrize("table", PROFILES)
def test_a_link_opens_its_deal_at_a_table_that_plays_it(start, table, kind, details):
    player = start("klondike:1", table=table)
    player.send(kind, **details)
    assert (player.game.rules.id, player.game.seed) == ("freecell", 617)


@pytest.mark.parametrize("table", PROFILES)
@pytest.mark.parametrize(
    ("content", "words"),
    [
        (json.dumps({**SAVE, "actions": ["t1-t2"]}), "action 1"),
        ("{<b>", "not valid JSON"),
        ("<b>{", "is not a card"),
        (None, "cannot be read"),
        ("folder", "not a save"),
        ("pipe", "not a save"),
    ],
)
def test_a_bad_drop_is_explained_and_changes_nothing(start, tmp_path, table, content, words):
    path = tmp_path / "thing"
    if content == "pipe" and hasattr(os, "mkfifo"):
        os.mkfifo(path)
    elif content in ("folder", "pipe"):
        path.mkdir()
    elif content:
        path.write_text(content)
    player = start("klondike:1", table=table)
    player.click(player.point("s"))
    player.send(pygame.DROPFILE, file=str(path))
    assert "thing was not opened" in said(player) and words in said(player)
    assert (player.game.seed, player.actions) == (1, ["draw"])


@pytest.mark.parametrize("table", PROFILES)
@pytest.mark.parametrize("answer", ["yes", "no"])
def test_a_newer_version_is_offered_once_and_never_in_mid_drag(start, table, answer):
    installed = []
    player = start("klondike:1", table=table, replaced=lambda: bool(installed))
    player.wait(6)
    assert not player.button("yes")
    installed.append("1.1")
    player.down(player.point("t1"))
    player.move((450, 500))
    player.wait(6)
    assert not player.button("yes")
    player.up((450, 500))
    player.until(lambda: player.button("yes"))
    player.press(answer)
    player.wait(12)
    assert player.host.restarting == (answer == "yes")
    assert player.host.closed or not player.button("yes")


@pytest.mark.parametrize("scale", [1, 1.5, 2])
def test_the_pointer_lands_on_the_right_card_and_button_at_any_scale(start, scale):
    player = start("freecell:1", size=(round(900 * scale), round(600 * scale)), scale=scale)
    for column, cell in (("t8", "c4"), ("t1", "c1"), ("t4", "c2")):
        player.drag(player.point(column), player.point(cell))
    player.press("undo")
    assert player.actions == ["t8-c4", "t1-c1"]


@pytest.mark.parametrize("scale", [1, 1.5, 2])
def test_so_it_does_on_the_classic_table(start, scale):
    size = round(900 * scale), round(600 * scale)
    player = start("klondike:1", size=size, scale=scale, table="classic")
    for pile in ("t1", "t4", "t7"):
        player.click(player.point(pile))
        assert player.table.controller.chosen == player.stage.layout.top_spot(pile)
        player.key("Esc")


def change_monitor(player):
    player.host.scale = 2
    player.host.resize((1600, 1200))
    player.send(pygame.WINDOWDISPLAYCHANGED, display_index=1)


@pytest.mark.parametrize(
    "upset",
    [
        lambda player: player.send(pygame.WINDOWFOCUSLOST),
        lambda player: (player.send(pygame.WINDOWMINIMIZED), player.send(pygame.WINDOWRESTORED)),
        change_monitor,
    ],
    ids=["focus", "minimised", "monitor"],
)
def test_an_upset_in_mid_drag_puts_the_card_back_and_play_goes_on(start, upset):
    player = start("freecell:1")
    player.drag(player.point("t1"), player.point("c1"))
    player.down(player.point("t2"))
    player.move(player.point("c2"))
    upset(player)
    player.up(player.point("c2"))
    assert player.actions == ["t1-c1"] and not player.table.controller.chosen
    player.drag(player.point("t3"), player.point("c3"))
    assert player.actions == ["t1-c1", "t3-c3"]


def test_left_alone_it_polls_less_and_less_until_the_next_input(start):
    player, rates = start("klondike:1"), []
    for seconds in (3, 8):
        player.stage.refine(everything=True)
        player.wait(seconds)
        rates.append(player.loop.rate)
    player.move((5, 5))
    assert [*rates, player.loop.rate] == [15, 8, 60]


def test_a_night_asleep_costs_no_time_and_no_score(start):
    player = start("klondike:1,timed=true")
    player.key("D")
    player.loop.turn(8 * 3600)
    assert 0 < player.game.clock_ms <= 250


@pytest.mark.parametrize("return_event", [pygame.WINDOWRESTORED, pygame.WINDOWFOCUSGAINED])
def test_minimised_it_neither_steps_nor_draws_even_in_a_demonstration(start, return_event):
    player = start("golf:1", animation="normal", deals="winnable")
    player.table.run("show_me")
    player.send(pygame.WINDOWMINIMIZED)
    time, picture = player.stage.time, pygame.image.tobytes(player.host.surface, "RGB")
    for _ in range(20):
        player.loop.turn(0.25)
    assert (player.stage.time, player.loop.rate) == (time, 4)
    assert pygame.image.tobytes(player.host.surface, "RGB") == picture
    player.send(return_event)
    player.loop.turn(0.25)
    assert player.stage.time > time and player.loop.rate == 60


def test_any_scene_can_be_switched_to_and_from(sit):
    class Blue:
        lively = hidden = closed = False
        front = None

        def __init__(self, host):
            self.host, self.picture = host, pygame.Surface(host.size)
            self.picture.fill("blue")

        def handle(self, event):
            if event.type == pygame.KEYUP:
                self.host.switch_table("modern")

        def frame(self, blend):
            return Frame([Layer(self.picture, 0, 0)])

        def close(self):
            self.closed = True

        def step(self): ...
        def invalidate(self): ...
        def tell(self, sentence): ...

    player = sit("klondike:1")
    player.key("D")
    player.program.show(blue := Blue(player.host))
    player.wait(0.1)
    assert player.host.surface.get_at((5, 5)) == pygame.Color("blue")
    player.key("X")
    assert blue.closed and player.actions == ["draw"]


def test_drawing_takes_no_answer_and_starts_no_search(sit):
    player = sit("freecell:617")
    player.manager.preferences.change(win_light=True)
    player.table.invalidate()
    player.look()
    assert player.manager.solver.idle
    player.step()
    assert not player.manager.solver.idle
